/** The options of Fresh's `Builder`. */
export default {
  // Old enough for cheap phones and smart TVs.
  target: ["chrome87", "safari15", "firefox100"],
  // The second is written by `tools/assets/` before each build.
  staticDir: ["static", ".generated"],
};

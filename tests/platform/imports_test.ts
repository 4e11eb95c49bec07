import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";

const LAYERS = ["lib", "components", "islands", "routes"];
const FOUNDATIONS = ["lib/platform", "lib/text", "lib/i18n", "lib/fresh"];

const imports = LAYERS.flatMap((layer) =>
  readdirSync(layer, { recursive: true }).map((path) => `${layer}/${path.replaceAll("\\", "/")}`)
).filter((file) => /\.tsx?$/.test(file)).flatMap((file) =>
  [...Deno.readTextFileSync(file).matchAll(/(?:from |import\()"(@\/|\.)([^"]*)"/g)].map((
    [, start, rest],
  ) => ({
    file,
    target: start === "." ? posix.join(posix.dirname(file), `.${rest}`) : rest,
  }))
);

const featureOf = (path) => path.split("/").slice(0, 2).join("/");
const layerOf = (path) => LAYERS.indexOf(path === "games.ts" ? "routes" : path.split("/")[0]);
const inLib = imports.filter(({ file, target }) => layerOf(file) === 0 && layerOf(target) === 0);

Deno.test("imports run from routes and islands, through components, to lib", () => {
  assert.ok(imports.length > 500);
  assert.deepEqual(imports.filter(({ file, target }) => layerOf(target) > layerOf(file)), []);
  assert.deepEqual(
    inLib.filter(({ file, target }) =>
      FOUNDATIONS.includes(featureOf(file)) && !FOUNDATIONS.includes(featureOf(target))
    ),
    [],
  );
});

Deno.test("features form no cycle", () => {
  const uses = Map.groupBy(inLib, ({ file }) => featureOf(file));
  const cleared = new Set();
  const visit = (feature, path) => {
    assert.ok(!path.includes(feature), [...path, feature].join(" → "));
    if (cleared.has(feature)) return;
    for (const next of new Set(uses.get(feature)?.map(({ target }) => featureOf(target)))) {
      if (next !== feature) visit(next, [...path, feature]);
    }
    cleared.add(feature);
  };
  for (const feature of uses.keys()) visit(feature, []);
});

Deno.test("the Fresh layer is reached only by its three names, and knows nothing of the app", () => {
  const crosses = ({ file, target }) =>
    file.startsWith("lib/fresh/") !== target.startsWith("lib/fresh/");
  assert.deepEqual(imports.filter(crosses), []);
});

Deno.test("a game's rules use no clock, randomness or I/O of their own", () => {
  for (
    const path of readdirSync("lib/games", { recursive: true }).filter((path) =>
      path.endsWith(".ts")
    )
  ) {
    assert.doesNotMatch(
      Deno.readTextFileSync(`lib/games/${path}`),
      /Date\.now|new Date|Math\.random|Deno\.|fetch\(|crypto\./,
      path,
    );
  }
});

/** By a result's mood. It is shown only later in a game, so `offline.ts` lists it. */
export const RESULT_ART = { record: "trophy", done: "glowing-star", over: "hourglass-done" };

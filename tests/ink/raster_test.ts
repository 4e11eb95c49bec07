import assert from "node:assert/strict";
import * as fc from "fast-check";
import { batchSchema } from "@/lib/ink/batch.ts";
import { COLOR_NAMES, SHEET, visibleMarks, WIDTHS } from "@/lib/ink/marks.ts";
import { pack } from "@/lib/ink/pack.ts";
import { pixelOf, Raster } from "@/lib/ink/raster.ts";
import { range } from "@/lib/platform/list.ts";
import { CLEAR, fill, line, UNDO } from "./support.ts";

function painted(marks, raster = new Raster()) {
  raster.show(visibleMarks(marks));
  return raster.pixels;
}

function colorsAt(marks, ...points) {
  const pixels = painted(marks);
  return points.map(([x, y]) =>
    COLOR_NAMES.find((name) => pixelOf(name) === pixels[y * SHEET.width + x])
  );
}

/** A drag as a pointer reports it: a dot, and then one short line for each move. */
const drag = (points, more) =>
  points.map((point, n) =>
    n === 0 ? line([point], more) : line([points[n - 1], point], { ...more, joins: true })
  );

const DIAMOND = [[400, 100], [600, 300], [400, 500], [200, 300], [400, 100]];

Deno.test("a line is as wide as its pen, and does not wrap round the sheet's edge", () => {
  const across = [line([[100, 100], [300, 100]], { width: 11 })];
  const edges = [[200, 94], [200, 95], [200, 105], [200, 106]];
  assert.deepEqual(colorsAt(across, ...edges), ["white", "black", "black", "white"]);
  const side = [line([[0, 0], [0, 599]], { width: 55 })];
  assert.deepEqual(colorsAt(side, [27, 599], [799, 300]), ["black", "white"]);
});

Deno.test("a fill stays inside the thinnest closed line, and escapes through a gap", () => {
  const probes = [[400, 110], [400, 100], [0, 0], [799, 599]];
  const filled = (outline) => colorsAt([line(outline), fill([400, 300])], ...probes);
  assert.deepEqual(filled(DIAMOND), ["red", "black", "white", "white"]);
  assert.deepEqual(filled(DIAMOND.slice(0, -1)), ["red", "black", "red", "red"]);
});

Deno.test("an undo takes back a whole drag, a fill or a clear", () => {
  const [first, second] = [drag(DIAMOND), drag([[1, 1], [9, 9], [20, 9]])];
  assert.deepEqual(visibleMarks([...first, ...second, UNDO]), first);
  assert.deepEqual(visibleMarks([...first, fill([0, 0]), UNDO]), first);
  assert.deepEqual(visibleMarks([...first, CLEAR, ...second]), second);
  assert.deepEqual(visibleMarks([...first, CLEAR, UNDO]), first);
  assert.deepEqual(visibleMarks([...first, UNDO, UNDO, ...second]), second);
});

Deno.test("a long wait's marks are packed into batches that the server takes", () => {
  const long = drag(range(1200).map((n) => [n % 800, 599]));
  for (let waiting = [...long, ...range(200).map(() => UNDO)]; waiting.length > 0;) {
    const { marks, taken } = pack(waiting);
    assert.ok(batchSchema.safeParse({ seq: 0, marks }).success);
    waiting = waiting.slice(taken);
  }
});

Deno.test("the drawer's picture, mark by mark, is the watcher's, however it was batched", async () => {
  const point = fc.tuple(fc.nat(SHEET.width - 1), fc.nat(SHEET.height - 1));
  const color = fc.constantFrom(...COLOR_NAMES);
  const pen = fc.record({ color, width: fc.constantFrom(...WIDTHS) });
  const gesture = fc.oneof(
    fc.tuple(fc.array(point, { minLength: 1, maxLength: 6 }), pen).map((args) => drag(...args)),
    fc.tuple(point, color).map((args) => [fill(...args)]),
    fc.constantFrom([UNDO], [UNDO], [CLEAR]),
  );
  const same = fc.property(fc.array(gesture), fc.integer({ min: 1, max: 9 }), (gestures, size) => {
    const marks = gestures.flat();
    const drawer = new Raster();
    marks.forEach((_, n) => painted(marks.slice(0, n + 1), drawer));
    const sent = [];
    for (let from = 0; from < marks.length; from += size) {
      sent.push(...pack(marks.slice(from, from + size)).marks);
    }
    return painted(sent).every((pixel, place) => pixel === drawer.pixels[place]);
  });
  await fc.assert(same, { seed: 1, numRuns: 15 });
});

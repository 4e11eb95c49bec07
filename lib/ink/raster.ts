// Paints marks in whole pixels. A canvas smooths its lines differently on every device, so a fill
// that read them back would leak on one phone and hold on the next.
import { type Color, COLORS, type Fill, type Line, PAPER, type Point, SHEET } from "./marks.ts";

const { width: WIDTH, height: HEIGHT } = SHEET;

/** A colour as one pixel, in this machine's byte order. */
export function pixelOf(color: Color): number {
  const bytes = `${COLORS[color]}ff`.match(/\w\w/g)?.map((pair) => parseInt(pair, 16)) ?? [];
  return new Uint32Array(Uint8Array.from(bytes).buffer)[0] ?? 0;
}

/** How far a round nib reaches to each side, for each of its rows. */
function nibOf(width: number): number[] {
  const radius = width >> 1;
  return Array.from(
    { length: width },
    (_, row) => Math.floor(Math.sqrt(radius * (radius + 1) - (row - radius) ** 2)),
  );
}

export class Raster {
  readonly pixels = new Uint32Array(WIDTH * HEIGHT).fill(pixelOf(PAPER));
  #painted: readonly (Line | Fill)[] = [];

  /** Makes the picture that of `marks`, painting only the new ones if the old are still there. */
  show(marks: readonly (Line | Fill)[]): void {
    const goesOn = this.#painted.every((mark, index) => mark === marks[index]);
    if (!goesOn) this.pixels.fill(pixelOf(PAPER));
    for (const mark of marks.slice(goesOn ? this.#painted.length : 0)) {
      if (mark.type === "fill") this.#fill(mark);
      else this.#line(mark);
    }
    this.#painted = marks;
  }

  #line({ color, width, points }: Line): void {
    const [pixel, nib] = [pixelOf(color), nibOf(width)];
    points.forEach((to, index) => this.#segment(points[index - 1] ?? to, to, nib, pixel));
  }

  /** A dragged nib covers one run of each row, so each row is painted once. */
  #segment([x0, y0]: Point, [x1, y1]: Point, nib: number[], pixel: number): void {
    const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
    const top = Math.min(y0, y1);
    const rows = Math.abs(y1 - y0) + nib.length;
    const [starts, ends] = [new Int16Array(rows).fill(WIDTH), new Int16Array(rows)];
    for (let step = 0; step <= steps; step++) {
      const x = x0 + Math.round((x1 - x0) * step / steps);
      const first = y0 + Math.round((y1 - y0) * step / steps) - top;
      nib.forEach((reach, index) => {
        starts[first + index] = Math.min(starts[first + index] ?? 0, Math.max(0, x - reach));
        ends[first + index] = Math.max(ends[first + index] ?? 0, Math.min(WIDTH, x + reach + 1));
      });
    }
    starts.forEach((start, row) => {
      const y = top + row - (nib.length >> 1);
      if (y < 0 || y >= HEIGHT) return;
      this.pixels.fill(pixel, y * WIDTH + start, y * WIDTH + (ends[row] ?? 0));
    });
  }

  #fill({ color, point: [x, y] }: Fill): void {
    const { pixels } = this;
    const seeds = [y * WIDTH + x];
    const [old, pixel] = [pixels[y * WIDTH + x], pixelOf(color)];
    if (old === pixel) return;
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (pixels[seed] !== old) continue;
      const rowStart = seed - seed % WIDTH;
      let [start, end] = [seed, seed];
      while (start > rowStart && pixels[start - 1] === old) start--;
      while (end < rowStart + WIDTH && pixels[end] === old) end++;
      pixels.fill(pixel, start, end);
      for (const shift of [-WIDTH, WIDTH]) {
        for (let place = start + shift; place < end + shift; place++) {
          const startsRun = place === start + shift || pixels[place - 1] !== old;
          if (startsRun && pixels[place] === old) seeds.push(place);
        }
      }
    }
  }
}

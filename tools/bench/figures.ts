import { at } from "@/lib/platform/list.ts";

export function median(values: number[]): number {
  return at(values.toSorted((a, b) => a - b), Math.floor(values.length / 2));
}

/** To three significant digits. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

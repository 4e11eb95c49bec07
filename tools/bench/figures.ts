import { at } from "@/lib/platform/list.ts";

export function median(values: number[]): number {
  return at(values.toSorted((a, b) => a - b), Math.floor(values.length / 2));
}

/** To three significant digits, or from 100 up to a whole number. */
export function rounded(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** The prime factors, smallest first, each as often as it divides. */
export function primeFactors(number: number): number[] {
  for (let factor = 2; factor * factor <= number; factor++) {
    if (number % factor === 0) return [factor, ...primeFactors(number / factor)];
  }
  return [number];
}

/** The sum of 1 to `last`. */
export function triangular(last: number): number {
  return last * (last + 1) / 2;
}

export type Span = readonly [least: number, most: number];

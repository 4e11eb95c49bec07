type Signs = [name: string, sign: RegExp][];

// In this order, since each browser also names those that it grew from.
const BROWSERS: Signs = [
  ["Telegram", /Telegram/],
  ["Edge", /Edg(A|iOS)?\//],
  ["Opera", /OPR\//],
  ["Samsung Internet", /SamsungBrowser/],
  ["Firefox", /Firefox|FxiOS/],
  ["Chrome", /Chrome|CriOS/],
  ["Safari", /Safari/],
];
const SYSTEMS: Signs = [
  ["TV", /Smart-?TV|Web0S|Tizen/i],
  ["iPhone", /iPhone/],
  ["iPad", /iPad/],
  ["Android", /Android/],
  ["Windows", /Windows/],
  ["ChromeOS", /CrOS/],
  ["Mac", /Macintosh/],
  ["Linux", /Linux/],
];

/** Enough of a User-Agent for its owner to know the device, and none of its own text. */
export function deviceLabel(userAgent: string | null): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((signs) => signs.find(([, sign]) => sign.test(userAgent ?? ""))?.[0] ?? [])
    .join(" · ");
}

type Kind = "font" | "art" | "icons" | "flags" | "maps" | "data" | "sounds" | "pictures" | "code";

/** Others' work that reaches players: what it is, its name, its terms and its home. */
export const CREDITS: [kind: Kind, name: string, terms: string, href: string][] = [
  ["font", "Cairo", "SIL OFL 1.1", "https://github.com/Gue3bara/Cairo"],
  ["font", "Vazirmatn", "SIL OFL 1.1", "https://github.com/rastikerdar/vazirmatn"],
  ["art", "Fluent Emoji, Microsoft", "MIT", "https://github.com/microsoft/fluentui-emoji"],
  ["icons", "Font Awesome Free, Fonticons", "CC BY 4.0", "https://fontawesome.com"],
  ["flags", "flag-icons", "MIT", "https://github.com/lipis/flag-icons"],
  ["maps", "Natural Earth", "Public domain", "https://www.naturalearthdata.com"],
  ["maps", "world-atlas", "ISC", "https://github.com/topojson/world-atlas"],
  ["code", "Preact", "MIT", "https://preactjs.com"],
  ["code", "Panzoom", "MIT", "https://github.com/timmywil/panzoom"],
];

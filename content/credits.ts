type Kind = "font" | "art" | "icons" | "flags" | "maps" | "data" | "sounds" | "pictures" | "code";

/** TMDB's terms ask for these words. */
export const TMDB_NOTICE =
  "This product uses the TMDB API but is not endorsed or certified by TMDB.";

/** Others' work that reaches players: what it is, its name, its terms and its home. */
export const CREDITS: [kind: Kind, name: string, terms: string, href: string][] = [
  ["font", "Cairo", "SIL OFL 1.1", "https://github.com/Gue3bara/Cairo"],
  ["font", "Vazirmatn", "SIL OFL 1.1", "https://github.com/rastikerdar/vazirmatn"],
  ["art", "Fluent Emoji, Microsoft", "MIT", "https://github.com/microsoft/fluentui-emoji"],
  ["icons", "Font Awesome Free, Fonticons", "CC BY 4.0", "https://fontawesome.com"],
  ["flags", "flag-icons", "MIT", "https://github.com/lipis/flag-icons"],
  ["maps", "Natural Earth", "Public domain", "https://www.naturalearthdata.com"],
  ["maps", "world-atlas", "ISC", "https://github.com/topojson/world-atlas"],
  ["pictures", "Wikipedia, Wikimedia Commons", "Free licences", "https://commons.wikimedia.org"],
  ["pictures", "Openverse", "Not endorsed or certified by Openverse", "https://openverse.org"],
  ["pictures", "TMDB", TMDB_NOTICE, "https://www.themoviedb.org"],
  ["icons", "Simple Icons", "CC0", "https://simpleicons.org"],
  ["sounds", "Islamic Network", "Quran recitations, streamed", "https://islamic.network"],
  [
    "sounds",
    "iTunes",
    "Song previews provided courtesy of iTunes",
    "https://www.apple.com/itunes/",
  ],
  [
    "sounds",
    "FluidR3Mono GM, by Frank Wen, Michael Cowgill and others",
    "MIT",
    "https://packages.debian.org/stable/fluidr3mono-gm-soundfont",
  ],
  [
    "data",
    "hunspell-ar (Ayaspell), by Mohamed Kebdani",
    "MPL 1.1",
    "https://sourceforge.net/projects/ayaspell/",
  ],
  ["code", "LibreTranslate", "Machine translation, where set up", "https://libretranslate.com"],
  ["code", "Preact", "MIT", "https://preactjs.com"],
  ["code", "idb-keyval", "Apache 2.0", "https://github.com/jakearchibald/idb-keyval"],
  ["code", "Panzoom", "MIT", "https://github.com/timmywil/panzoom"],
];

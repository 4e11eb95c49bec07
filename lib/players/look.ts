export const THEMES = ["emerald", "night", "sand", "navy", "purple", "burgundy", "grey"] as const;
export type Theme = typeof THEMES[number];
export const DEFAULT_THEME: Theme = "emerald";

export const TRACKS = ["majlis", "caravan", "pearls", "souk", "stars", "dabke", "breeze"] as const;
export type Track = typeof TRACKS[number];

/** What a device plays aloud. */
export interface SoundChoices {
  sound: boolean;
  /** Adds the laugh, the applause and the sad horn. */
  playful: boolean;
  music: boolean;
  track: Track;
}

/** Each theme's `--ground`, for the browser's own bars. */
export const THEME_COLOURS: Record<Theme, string> = {
  emerald: "#052a23",
  night: "#0a0c1b",
  sand: "#ecd5a4",
  navy: "#071d38",
  purple: "#1e0d3a",
  burgundy: "#300a18",
  grey: "#1b1e23",
};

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

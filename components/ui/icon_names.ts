/** The Font Awesome icons that the build puts in the sprite. */
export const ICONS = [
  "bars",
  "check",
  "eye",
  "flag-checkered",
  "forward-step",
  "gavel",
  "link",
  "lock",
  "minus",
  "music",
  "pause",
  "play",
  "plus",
  "right-left",
  "rotate-left",
  "tv",
  "volume-high",
  "xmark",
] as const;

export type IconName = typeof ICONS[number];

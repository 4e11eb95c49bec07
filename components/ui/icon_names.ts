/** The Font Awesome icons that the build puts in the sprite. */
export const ICONS = [
  "bars",
  "check",
  "eraser",
  "eye",
  "fill-drip",
  "flag-checkered",
  "forward-step",
  "gavel",
  "link",
  "lock",
  "minus",
  "music",
  "pause",
  "pen",
  "play",
  "plus",
  "right-left",
  "rotate-left",
  "trash-can",
  "tv",
  "user",
  "volume-high",
  "xmark",
] as const;

export type IconName = typeof ICONS[number];

import type { Help } from "@/lib/solo/attempt.ts";
import type { ModeName } from "@/lib/solo/mode.ts";

/** A picture, and the colours of a sky overhead and at the horizon. */
export interface Look {
  art: string;
  hue: number;
  glow: number;
}

export const LOOKS: Record<ModeName, Look> = {
  adventure: { art: "castle", hue: 262, glow: 310 },
  survival: { art: "volcano", hue: 345, glow: 18 },
  daily: { art: "sunrise-over-mountains", hue: 200, glow: 170 },
  practice: { art: "bullseye", hue: 160, glow: 195 },
};

export const HELP_ART: Record<Help, string> = {
  freeze: "snowflake",
  fifty: "scissors",
  time: "hourglass-not-done",
  skip: "kangaroo",
};

export function skyStyle({ hue, glow }: Look): string {
  return `--hue:${hue};--glow-hue:${glow}`;
}

import type { Help, Surprise } from "@/lib/games/board/numbers.ts";

export const HELP_ART: Record<Help, string> = {
  two_answers: "victory-hand",
  call: "telephone-receiver",
  steal_turn: "fishing-pole",
  search: "magnifying-glass-tilted-right",
  freeze: "snowflake",
  block: "no-entry",
  cut: "scissors",
  steal_points: "magnet",
};

export const SURPRISE_ART: Record<Surprise, string> = {
  trap: "mouse-trap",
  pit: "hole",
  bomb: "bomb",
  freeze: "ice",
  treasure: "gem-stone",
  double: "sparkles",
  quadruple: "rocket",
};

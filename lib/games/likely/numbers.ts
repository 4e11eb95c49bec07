import { SECOND } from "@/lib/platform/clock.ts";

export const SEATS = { min: 3, max: 20 };
export const QUESTIONS = { min: 6, max: 15, usual: 8, offered: [6, 8, 10, 12, 15] };
export const POINTS_FOR_BACKING_WINNER = 1;
export const PHASE_MS = { vote: 30 * SECOND, reveal: 10 * SECOND };

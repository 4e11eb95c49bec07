// Possible progress for every game. Small ranges make copies overlap, and long lists pass the bounds.
import * as fc from "fast-check";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { LAMHA } from "@/lib/mind/lamha/progress.ts";
import { mergeSessions, MOST_SESSIONS } from "@/lib/mind/merging.ts";

const between = (min, max) => fc.integer({ min, max });
const scores = (list) => list.map(([, score]) => score);

export const sessions = (score) =>
  fc.array(fc.tuple(between(0, 80), score), { maxLength: MOST_SESSIONS, size: "max" })
    .map((list) => mergeSessions(list, []));

const spans = sessions(fc.constantFrom(0, 3, 4, 5, 6, 7, 8, 9))
  .map((list) => ({ best: Math.max(0, ...scores(list)), sessions: list }));

const indexes = (length) =>
  fc.uniqueArray(between(0, length - 1)).map((list) => list.sort((a, b) => a - b));

const ladder = (marks) =>
  fc.record({ solved: fc.constantFrom(0, 1, 2, 399), marks, sessions: sessions(between(1, 99)) });

const plain = (arbitrary) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));

export const PROGRESS = {
  words: plain(
    fc.tuple(
      ladder(fc.record({ found: indexes(10), extra: indexes(999), hinted: indexes(72) })),
      fc.array(between(0, 72), { maxLength: 400, size: "max" }),
    ).map(([copy, counts]) => ({
      ...copy,
      bonuses: counts.slice(0, copy.solved + 1),
      hints: counts.slice(1, copy.solved),
    })),
  ),
  search: plain(ladder(fc.record({ found: indexes(12) }))),
  paper: plain(
    fc.record({
      issues: indexes(40).map((list) => list.map((n) => n + 1)),
      sessions: sessions(between(1, 3600)),
    }),
  ),
  lamha: fc.tuple(sessions(between(15, 1000)), between(0, 99)).map(([list, turn]) =>
    list.length ? { best: Math.min(...scores(list)), turn, sessions: list } : LAMHA.empty
  ),
  dots: fc.tuple(
    fc.array(between(0, 375), { maxLength: 400, size: "max" }),
    sessions(between(0, 750)),
  ).map(([points, list]) =>
    points.length ? { points, best: Math.max(0, ...scores(list)), sessions: list } : DOTS.empty
  ),
  squares: fc.tuple(spans, spans).map(([forwards, backwards]) => ({ forwards, backwards })),
};

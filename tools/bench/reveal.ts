import { setTimeout as pause } from "node:timers/promises";
import { at, range } from "@/lib/platform/list.ts";
import type { Child } from "./child.ts";
import { median } from "./figures.ts";
import {
  answerOf,
  checkReveal,
  fillColyseus,
  fillLamma,
  fillSocketIo,
  type Hall,
  openQuestion,
  type Shape,
} from "./hall.ts";
import { startProbed, startProbedLamma, usageOf } from "./probed.ts";
import type { Measure, Trial } from "./result.ts";

const RUNS = { full: { warmUps: 3, timed: 15 }, quick: { warmUps: 1, timed: 3 } };
/** Stands for reading the question, and lets one server go quiet before the next is timed. */
const READING_MS = 400;
const COLYSEUS = "tools/bench/colyseus";

interface Burst {
  ms: number;
  cpuMs: number;
  /** The mean size of a reveal, which shows that the payloads match. */
  bytes: number;
}

/** From "all answer at once" to "all see the reveal". Throws unless every answer was counted. */
async function timeBurst(server: Child, hall: Hall, round: number): Promise<Burst> {
  const phones = hall.flat();
  await pause(READING_MS);
  const acksBefore = phones.map(({ acks }) => acks);
  const before = await usageOf(server);
  const revealed = Promise.all(phones.map((phone) => phone.sees("reveal", round)));

  const started = performance.now();
  phones.forEach((phone, n) => phone.send(answerOf(round, n)));
  await revealed;
  const ms = performance.now() - started;

  await Promise.all(phones.map((phone, n) => phone.until(() => phone.acks > at(acksBefore, n))));
  checkReveal(hall);
  const bytes = new Blob(phones.map(({ frame }) => frame)).size / phones.length;
  return { ms, bytes, cpuMs: (await usageOf(server)).cpuMs - before.cpuMs };
}

/** Plays in a plain room the question that Lamma's `models` revealed. */
async function timePlain(
  server: Child,
  hall: Hall,
  models: unknown[],
  round: number,
): Promise<Burst> {
  hall.forEach((room, n) => at(room, 0).send({ type: "ask", model: models[n] }));
  await Promise.all(hall.flat().map((phone) => phone.sees("question", round)));
  return timeBurst(server, hall, round);
}

/** Plays the real quiz and the plain rooms in turns, on fresh servers. */
export async function benchReveal({ folder, isQuick }: Trial, shape: Shape): Promise<Measure[]> {
  const { warmUps, timed } = isQuick ? RUNS.quick : RUNS.full;
  await using lamma = await startProbedLamma(folder);
  await using socketIo = await startProbed("tools/bench/socket_io_server.ts");
  // Its first run downloads it. Without it the target can still be judged.
  await using colyseus = await startProbed(`${COLYSEUS}/server.ts`, {}, {
    flags: ["--quiet", "--config", `${COLYSEUS}/deno.json`],
  }).catch(() => null);
  const halls = {
    colyseus: colyseus ? await fillColyseus(colyseus.origin, shape) : [],
    socketIo: await fillSocketIo(socketIo.origin, shape),
    lamma: await fillLamma(lamma.origin, shape, 20),
  };

  const played = await Array.fromAsync(range(warmUps + timed), async (before) => {
    const round = before + 1;
    await openQuestion(halls.lamma, round);
    const ours = await timeBurst(lamma, halls.lamma, round);
    const models = halls.lamma.map((room) => at(room, 1).view);
    return {
      lamma: ours,
      socketIo: await timePlain(socketIo, halls.socketIo, models, round),
      colyseus: colyseus && await timePlain(colyseus, halls.colyseus, models, round),
    };
  });
  const medianOf = (side: keyof typeof halls, figure: keyof Burst): number =>
    median(played.slice(warmUps).map((run) => run[side]?.[figure] ?? NaN));
  const ratioOf = (figure: keyof Burst): number =>
    medianOf("lamma", figure) / medianOf("socketIo", figure);
  const players = shape.players.toLocaleString("en");
  return [{
    name: `reveal, ${
      shape.rooms === 1 ? `${players} players` : `${shape.rooms} rooms of ${players}`
    }`,
    unit: "ms",
    value: medianOf("lamma", "ms"),
    baseline: medianOf("socketIo", "ms"),
    target: 1,
    also: {
      "Colyseus, ms": colyseus && medianOf("colyseus", "ms"),
      "CPU ratio": ratioOf("cpuMs"),
      "size ratio": ratioOf("bytes"),
    },
    ...isQuick && { scaledDown: `${timed} questions` },
  }];
}

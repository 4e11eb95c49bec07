import assert from "node:assert/strict";
import type { Category } from "@/lib/bank/category.ts";
import type { QuestionLine } from "@/lib/bank/question.ts";
import { type Library, shippedLibrary } from "@/lib/bank/shipped.ts";
import { boardDealer } from "@/lib/board/dealer.ts";
import { board } from "@/lib/games/board/board.ts";
import type { BoardState } from "@/lib/games/board/state.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { parseSettings } from "@/lib/platform/settings.ts";
import type { Playable } from "@/lib/rooms/dealer.ts";
import type { Room } from "@/lib/rooms/room.ts";
import { openServices, type Services } from "@/lib/services.ts";
import { WatchedClock } from "./clock.ts";
import { type Service, StandIn } from "./stand_in.ts";

export const PICTURE_SERVICES: Service[] = ["ar", "en", "commons", "openverse"];
const LEVELS = ["very_easy", "easy", "medium_easy", "medium", "hard", "very_hard"] as const;
const GAMES = new Map([["board", { rules: board, dealer: boardDealer } as Playable]]);
const HOST = { playerId: "host", address: "127.0.0.1" };

export function category(id: string, more: Partial<Category> = {}): Category {
  const look = { name: [id, id, id] satisfies Category["name"], art: "lion", hue: 30 };
  return { id, ...look, group: "nature", subject: "nature", origin: "written", ...more };
}

/** One Arabic question for each of a column's six cards. */
export function column(id: string, more: Partial<QuestionLine> = {}): QuestionLine[] {
  return LEVELS.map((difficulty, n) => ({
    id: `${id}-${n}`,
    fact: `${id}-${n}`,
    difficulty,
    ar: { text: `من ملك الغابة ${id} ${n}؟`, answer: "الأسد", wrong: ["النمر", "الفيل", "الذئب"] },
    ...more,
  }));
}

/** Religious, so that no picture is sought for them. */
export const QUIET = ["q1", "q2", "q3", "q4", "q5"];

/** `animals`, five quiet categories to fill a round with, and the shipped streamed ones. */
export function smallLibrary(animals = column("animals", { iq: "Savanna" })): Library {
  const shipped = shippedLibrary();
  const streamed = shipped.categories.filter(({ id }) => ["reciters", "singers"].includes(id));
  const quiet = QUIET.map((id) => category(id, { subject: "religion" }));
  const wording = { text: "Which?", answer: "This", wrong: [] };
  return {
    categories: [category("animals"), ...quiet, ...streamed],
    read(wanted: Category): QuestionLine[] {
      if (streamed.includes(wanted)) return shipped.read(wanted);
      return wanted.id === "animals" ? animals : column(wanted.id, { en: wording, fa: wording });
    },
  };
}

export interface World extends AsyncDisposable {
  services: Services;
  standIn: StandIn;
  clock: WatchedClock;
  /** The events logged as errors. */
  logged: string[];
}

/** Real services on a real store, with a stand-in behind each of `used` and all else off. */
export async function openWorld(
  used: Service[],
  given: { library?: Library; settings?: Record<string, string> } = {},
): Promise<World> {
  const standIn = new StandIn();
  const clock = new WatchedClock();
  const logged: string[] = [];
  const kv = await Deno.openKv(":memory:");
  const settings = parseSettings({ ...standIn.settings(used), ...given.settings });
  const services = await openServices(settings, GAMES, {
    kv,
    clock,
    random: seededRandom(1),
    library: given.library ?? smallLibrary(),
    log: { error: (event) => void logged.push(event) },
  });
  const dispose = async (): Promise<void> => {
    await services.close();
    kv.close();
    await standIn[Symbol.asyncDispose]();
  };
  return { services, standIn, clock, logged, [Symbol.asyncDispose]: dispose };
}

export interface Round {
  act(action: Record<string, unknown>): Promise<void>;
  state(): Promise<BoardState>;
  view(lang: Lang): Promise<BoardView>;
}

function accepted(outcome: Room | Refusal): Room {
  assert(!(outcome instanceof Refusal), outcome instanceof Refusal ? outcome.code : "");
  return outcome;
}

/** Starts a board whose first column is `first`. Throws, naming the refusal, if there is one. */
export async function startRound({ rooms }: Services, first: string, lang: Lang): Promise<Round> {
  const settings = { categories: [first, ...QUIET] };
  const { code } = accepted(
    await rooms.create(HOST, { game: "board", name: "Huda", lang, settings }),
  );
  const room = async (): Promise<Room> => accepted(await rooms.find(code, HOST));
  const round: Round = {
    act: async (action) =>
      void accepted(await rooms.act(code, HOST.playerId, { id: newSecret(), ...action })),
    state: async () => (await room()).play?.state as BoardState,
    view: async (lang) =>
      rooms.view(await room(), { playerId: null, lang }) as unknown as BoardView,
  };
  await round.act({ type: "start" });
  return round;
}

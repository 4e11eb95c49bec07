import { TEAM_NAMES } from "@/content/i18n/teams.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import { type CategoryFace, faceOf } from "@/lib/bank/category.ts";
import { Picker } from "@/lib/bank/picker.ts";
import { BANK_DECK, loadRecency } from "@/lib/bank/seen.ts";
import { isTitle, suitsAnyone } from "@/lib/bank/shelf.ts";
import { categoryRange, type Preset, TEAMS } from "@/lib/games/board/numbers.ts";
import { checkLineUp } from "@/lib/games/board/line_up.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import type { BoardDeck, Card } from "@/lib/games/board/state.ts";
import { stockFrom } from "@/lib/games/board/stock.ts";
import { scatterSurprises } from "@/lib/games/board/surprises.ts";
import { inLang, type Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Order } from "@/lib/rooms/dealer.ts";
import { tidy } from "@/lib/text/fold.ts";
import { drawColumns, drawExtras, type Drawing, redraw } from "./cards.ts";
import { findRoundLink, keepRoundLink } from "./round_link.ts";
import { ownedHelps } from "./shop.ts";

type Dealt = Pick<BoardDeck, "cards" | "extras"> | Refusal;

export function defaultTeamNames(count: number, lang: Lang): string[] {
  return TEAM_NAMES.slice(0, count).map((name) => inLang(name, lang));
}

/** Fills a choice of categories up to a full round, from as many groups as it can. */
export async function completeChoice(
  { bank, random }: BankServices,
  chosen: string[],
  round: { preset: Preset; teams: number; lang: Lang },
): Promise<string[]> {
  const { min, max } = categoryRange(round.preset, round.teams);
  const isSeries = round.preset === "series";
  const candidates = random.shuffle(
    (await bank.offered(round.lang)).filter(isSeries ? isTitle : suitsAnyone),
  );
  const byGroup = [...Map.groupBy(candidates, ({ category }) => category.group).values()];
  const spread = byGroup.flatMap((shelves) =>
    shelves.map(({ category }, turn) => ({ id: category.id, turn }))
  )
    .sort((a, b) => a.turn - b.turn);
  const wanted = Math.min(max, Math.max(chosen.length, isSeries ? max : min));
  return [...new Set([...chosen, ...spread.map(({ id }) => id)])].slice(0, wanted);
}

async function dealNew(
  services: BankServices,
  drawing: Drawing,
  settings: BoardSettings,
): Promise<Dealt> {
  const { bank, random } = services;
  const { preset, mode } = settings;
  const { lang } = drawing;
  const teams = settings.teams?.length ?? TEAMS[preset].min;
  const ids = settings.categories ?? await completeChoice(services, [], { preset, teams, lang });
  const shelves = (await Promise.all(ids.map((id) => bank.shelf(id)))).filter((shelf) =>
    shelf !== null
  );
  if (shelves.length < ids.length) return refuse("no_category");
  const cards = drawColumns(drawing, shelves, preset);
  if (cards instanceof Refusal) return cards;
  if (preset === "series") return { cards, extras: [] };

  const outside = (await bank.offered(lang)).filter((s) =>
    suitsAnyone(s) && !ids.includes(s.category.id)
  );
  const surprises = mode === "surprises" ? scatterSurprises(cards.length, random) : [];
  return {
    cards: cards.map((card, index) =>
      surprises[index] ? { ...card, surprise: surprises[index] } : card
    ),
    extras: drawExtras(drawing, outside, cards.length, random),
  };
}

async function dealLinked(
  { kv, bank }: BankServices,
  drawing: Drawing,
  id: string,
): Promise<Dealt> {
  const link = await findRoundLink(kv, id);
  if (!link) return refuse("no_round_link");
  await keepRoundLink(kv, id, link);
  const all = await redraw(drawing, bank, [...link.cards, ...link.extras]);
  if (all instanceof Refusal) return all;
  return { cards: all.slice(0, link.cards.length), extras: all.slice(link.cards.length) };
}

async function facesOf({ bank }: BankServices, cards: Card[]): Promise<CategoryFace[]> {
  const ids = [...new Set(cards.map(({ prompt }) => prompt.category))];
  const shelves = await Promise.all(ids.map((id) => bank.shelf(id)));
  return shelves.flatMap((shelf) => shelf ? [faceOf(shelf.category)] : []);
}

/** Deals a round that prefers what nobody in the room has seen. */
export async function dealBoard(
  services: BankServices,
  order: Order<BoardSettings>,
): Promise<BoardDeck | Refusal> {
  const { kv, random } = services;
  const { settings, lang, hostId } = order;
  const refusal = checkLineUp(settings);
  if (refusal) return refusal;
  const drawing = {
    lang,
    players: order.playerIds(),
    picker: new Picker(random, await loadRecency(kv, BANK_DECK, order.playerIds())),
  };
  const dealt = settings.link === null
    ? await dealNew(services, drawing, settings)
    : await dealLinked(services, drawing, settings.link);
  if (dealt instanceof Refusal) return dealt;
  return {
    ...dealt,
    teamNames: settings.teams?.map(tidy) ?? defaultTeamNames(TEAMS[settings.preset].min, lang),
    columns: await facesOf(services, dealt.cards),
    outside: await facesOf(services, dealt.extras),
    stock: settings.preset === "series"
      ? {}
      : stockFrom(await ownedHelps(kv, hostId), settings.helpsOff),
  };
}

// Deals downloads. What is dealt counts as seen, and is never a question kept for scored play.
import { currentStage } from "@/lib/adventure/journey.ts";
import { journeyOf } from "@/lib/adventure/progress.ts";
import { stageTable } from "@/lib/adventure/stage_table.ts";
import type { Stage } from "@/lib/adventure/stages.ts";
import type { BankServices } from "@/lib/bank/bank.ts";
import { faceOf } from "@/lib/bank/category.ts";
import { Picker } from "@/lib/bank/picker.ts";
import type { Prompt } from "@/lib/bank/prompt.ts";
import type { Question } from "@/lib/bank/question.ts";
import { BANK_DECK, loadRecency, recordSeen } from "@/lib/bank/seen.ts";
import { type Shelf, suitsAnyone } from "@/lib/bank/shelf.ts";
import { findUnseen, withNeighbours } from "@/lib/bank/windows/draw.ts";
import { History } from "@/lib/bank/windows/history.ts";
import { type Card, extendTrail, type Trail } from "@/lib/bank/windows/mix.ts";
import { drawColumns } from "@/lib/board/cards.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { isStreamed } from "@/lib/listening/streams.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";
import { searchFor } from "@/lib/pictures/search.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { dealtFrom } from "@/lib/solo/show.ts";
import { hash32 } from "@/lib/text/hash.ts";
import { filesOf } from "./files.ts";
import {
  type CategoryPack,
  COLUMNS_PER_PACK,
  type Offered,
  type Pack,
  promptsOf,
  type StagePack,
  STAGES_AHEAD,
} from "./packs.ts";
import { planTicket, type Ticket, ticketKey, withoutAnswers } from "./tickets.ts";

const TICKET_BYTES = 9;
const SEEDS = 2 ** 30;

export interface Asker {
  player: string;
  lang: Lang;
}

/** A charade's actor needs a second device, and a stream needs its service. */
function travels({ category }: Shelf): boolean {
  return category.kind !== "charades" && !isStreamed(category.id);
}

function needsNetwork({ media = {} }: Question): boolean {
  return !!media.youtube || !!media.video || filesOf(media).some((src) => !/^\/[^/]/.test(src));
}

function offerOf(shelf: Shelf): Offered {
  return { ...faceOf(shelf.category), group: shelf.category.group, isGeneral: suitsAnyone(shelf) };
}

export async function offeredTo(
  { bank }: BankServices,
  { player, lang }: Asker,
): Promise<Offered[]> {
  return (await bank.offered(lang, player)).filter(travels).map(offerOf);
}

async function issue(
  { kv }: BankServices,
  player: string,
  pack: Pack,
  ticket: Ticket,
): Promise<void> {
  const facts = promptsOf(pack).map(({ fact }) => fact);
  await retrying(async () => {
    const commit = kv.atomic();
    planTicket(commit, ticketKey(player, pack.ticket), withoutAnswers(ticket), pack.issuedAt);
    const history = await History.load(kv, player);
    history.record(commit, facts.map((fact) => hash32(fact)), pack.issuedAt);
    return (await commit.commit()).ok || CONFLICT;
  });
  await recordSeen(kv, BANK_DECK, [player], facts);
}

/** Adds the pictures that earlier rounds have found. A download starts no search. */
async function withKnownPictures(
  { outside: { pictures } }: OutsideServices,
  shelf: Shelf,
  prompt: Prompt,
): Promise<Prompt> {
  const question = shelf.find(prompt.id);
  const media = { ...prompt.media };
  for (const slot of ["picture", "answerPicture"] as const) {
    const search = !media[slot] && question && searchFor(question, shelf.category, slot);
    const known = search && await pictures?.recall(search);
    if (known) media[slot] = known;
  }
  return { ...prompt, media };
}

export async function handOutCategory(
  services: OutsideServices,
  { player, lang }: Asker,
  id: string,
): Promise<CategoryPack | Refusal> {
  const { kv, bank, random, clock } = services;
  const shelf = (await bank.offered(lang, player)).find(({ category }) => category.id === id);
  if (!shelf) return refuse("no_category");
  if (!travels(shelf)) return refuse("not_downloadable");
  const picker = new Picker(random, await loadRecency(kv, BANK_DECK, [player]));
  picker.exclude(shelf.questions.filter(needsNetwork).map(({ fact }) => fact));
  const drawn: Prompt[] = [];
  for (let count = 0; count < COLUMNS_PER_PACK; count++) {
    const column = drawColumns({ picker, lang, players: [player] }, [shelf], "classic");
    if (!(column instanceof Refusal)) drawn.push(...column.map(({ prompt }) => prompt));
    else if (count === 0) return column;
  }
  const pack: CategoryPack = {
    kind: "category",
    ticket: newSecret(TICKET_BYTES),
    issuedAt: clock.now(),
    category: offerOf(shelf),
    prompts: await Promise.all(drawn.map((prompt) => withKnownPictures(services, shelf, prompt))),
  };
  await issue(services, player, pack, { ...pack, paid: [], rounds: 0 });
  return pack;
}

/** `null` when the player has seen too many of the stage's questions in the last 30 days. */
async function drawStage(
  { kv, bank, random, clock }: BankServices,
  { player, lang }: Asker,
  row: Stage,
  count: number,
): Promise<Card[] | null> {
  const [shelves, history] = await Promise.all([bank.shelves(), History.load(kv, player)]);
  const now = clock.now();
  const cards = new Map<string, Card>();
  const suits = (question: Question): boolean =>
    question.author !== player && !cards.has(question.fact) && !needsNetwork(question);
  const difficulties = withNeighbours(row.difficulty);
  for (let trail: Trail = []; cards.size < count;) {
    const wish = { lang, difficulties, trail, suits };
    const card = findUnseen({ shelves, history, now }, wish, random);
    if (!card || history.returnsAt(card.hash) > now) return null;
    cards.set(card.question.fact, card);
    trail = extendTrail(trail, card.question);
  }
  return [...cards.values()];
}

export async function handOutStage(
  services: BankServices,
  asker: Asker,
  stage: number,
): Promise<StagePack | Refusal> {
  const { kv, random, clock } = services;
  const [{ rows }, journey] = await Promise.all([stageTable(kv), journeyOf(kv, asker.player)]);
  const row = rows[stage - 1];
  if (!row) return refuse("not_found");
  const furthest = currentStage(journey) + STAGES_AHEAD - 1;
  if (stage > furthest) return refuse("stage_too_far", { stage: furthest });
  const cards = await drawStage(services, asker, row, row.questions + journey.helps.skip);
  if (!cards) return refuse("no_unseen_questions");
  const pack: StagePack = {
    kind: "stage",
    ticket: newSecret(TICKET_BYTES),
    issuedAt: clock.now(),
    row,
    seed: random.int(SEEDS),
    cards: cards.map(dealtFrom),
  };
  await issue(services, asker.player, pack, { ...pack, helps: journey.helps, isSettled: false });
  return pack;
}

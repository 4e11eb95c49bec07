// Opening a duel, and taking its second seat.
import type { BankServices } from "@/lib/bank/bank.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import { newSecret } from "@/lib/platform/secret.ts";
import { carryOn } from "./deal.ts";
import { type Duel, isWaitingForRival, other, sideOf } from "./duel.ts";
import { changeDuel, readDuel } from "./engine.ts";
import { alreadyEntered, enter, type Entrant } from "./entry.ts";
import { keptFor, save } from "./save.ts";
import { keys } from "./store.ts";
import { concede, openDuel, type Opening, seatRival } from "./turns.ts";

const ID_BYTES = 12;

/** Opens a duel in the given commit, and gives its id. */
export async function create(
  services: BankServices,
  commit: Deno.AtomicOperation,
  entrant: Entrant,
  opening: Omit<Opening, "id">,
  alongside?: (id: string) => void,
): Promise<string | Refusal | typeof CONFLICT> {
  const duel = openDuel({ ...opening, id: newSecret(ID_BYTES) }, entrant, services.clock.now());
  const refusal = await enter(services, commit, entrant, duel);
  if (refusal) return refusal;
  alongside?.(duel.id);
  const after = await carryOn(services, { duel, cards: [] });
  const saved = await save(services, commit, { before: null, after, actor: entrant.player });
  return saved ? duel.id : CONFLICT;
}

export function startCasual(
  services: BankServices,
  entrant: Entrant,
  kind: "friend" | "bot",
): Promise<string | Refusal> {
  const { kv } = services;
  return retrying<string | Refusal>(async () =>
    await alreadyEntered(kv, entrant) ?? await create(services, kv.atomic(), entrant, { kind })
  );
}

/** Why a player cannot take up an invitation, if they cannot. */
export function whyNotInvited(duel: Duel, player: string): Refusal | null {
  if (duel.kind !== "friend" || (duel.invited && duel.invited.player !== player)) {
    return refuse("no_duel");
  }
  if (isWaitingForRival(duel)) return null;
  return refuse(duel.seats.length > 1 ? "invitation_taken" : "invitation_closed");
}

/** Takes the second seat, unless `whyNot` objects. A player who already has a seat keeps it. */
export async function takeSeat(
  services: BankServices,
  entrant: Entrant,
  id: string,
  whyNot: (duel: Duel, player: string) => Promise<Refusal | null> | Refusal | null = whyNotInvited,
): Promise<string | Refusal> {
  const { player } = entrant;
  const joined = await changeDuel(services, id, player, async (match, commit, now) => {
    const { duel } = match;
    if (sideOf(duel, player) !== null) return match;
    const refusal = await whyNot(duel, player) ?? await enter(services, commit, entrant, duel);
    if (refusal) return refusal;
    // An offer drawn for one language may hold nothing that the newcomer can read.
    const isStale = duel.step.phase === "choose" && entrant.lang !== duel.seats[0].lang;
    const step = isStale ? { phase: "choose" as const, offer: [] } : duel.step;
    return { ...match, duel: seatRival({ ...duel, step }, entrant, now) };
  });
  return joined instanceof Refusal ? joined : id;
}

export async function declineRematch(
  services: BankServices,
  id: string,
  player: string,
): Promise<Refusal | null> {
  const declined = await changeDuel(
    services,
    id,
    player,
    (match, _, now) =>
      match.duel.invited?.player === player
        ? { ...match, duel: concede(match.duel, 1, "resigned", now) }
        : refuse("invitation_closed"),
  );
  return declined instanceof Refusal ? declined : null;
}

/** A finished duel has one rematch: the first to ask opens it, and the second joins it. */
export function rematch(
  services: BankServices,
  entrant: Entrant,
  id: string,
): Promise<string | Refusal> {
  return retrying<string | Refusal>(async () => {
    const stored = await readDuel(services, id);
    if (stored instanceof Refusal) return stored;
    const { duel, versionstamp } = stored;
    const side = sideOf(duel, entrant.player);
    if (side === null) return refuse("no_duel");
    if (!duel.ending) return refuse("wrong_phase");
    if (duel.rematch) return takeSeat(services, entrant, duel.rematch);
    const { player, name = "" } = duel.seats[other(side)] ?? {};
    if (!player && duel.kind !== "bot") return refuse("no_rival");
    const commit = services.kv.atomic().check({ key: keys.duel(id), versionstamp });
    const expireIn = keptFor(duel.ending, services.clock.now());
    return create(
      services,
      commit,
      entrant,
      player ? { kind: "friend", invited: { player, name } } : { kind: "bot" },
      (next) => commit.set(keys.duel(id), { ...duel, rematch: next }, { expireIn }),
    );
  });
}

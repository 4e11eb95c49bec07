import type { GameState } from "@/lib/games/game.ts";
import { enqueueLetter } from "@/lib/outbox/outbox.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { CONFLICT, retrying } from "@/lib/platform/kv.ts";
import type { Playable, Progress } from "@/lib/rooms/dealer.ts";
import { resultText } from "./messages.ts";
import { type GroupQuiz, keys } from "./store.ts";

/** The group's record goes in the commit that posts the result, so it is posted once. */
function postResult(
  { kv, clock }: Basics,
  { rules }: Playable,
  { code, playId, state }: Progress<GameState>,
): Promise<boolean> {
  return retrying(async () => {
    const stored = await kv.get<GroupQuiz>(keys.quiz(code));
    if (!stored.value) return false;
    const { chat, thread, lang } = stored.value;
    const names = state.players.map(({ name }) => name);
    const text = resultText(rules.standings(state) ?? [], names, lang);
    const commit = kv.atomic().check(stored).delete(stored.key);
    enqueueLetter(commit, { kind: "letter", chat, thread, text, key: playId }, clock.now());
    return (await commit.commit()).ok || CONFLICT;
  });
}

/** The same games, with a quiz that tells the group that opened it how it ended. */
export function withGroupResults(
  games: ReadonlyMap<string, Playable>,
  onPosted: () => void,
): ReadonlyMap<string, Playable> {
  const quiz = games.get("quiz");
  if (!quiz) return games;
  const dealer: Playable["dealer"] = {
    ...quiz.dealer,
    async follow(services, progress): Promise<void> {
      const hasEnded = progress.state.phase === "finished";
      if (hasEnded && await postResult(services, quiz, progress)) onPosted();
      await quiz.dealer.follow?.(services, progress);
    },
  };
  return new Map(games).set("quiz", { ...quiz, dealer });
}

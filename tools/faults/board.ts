import assert from "node:assert/strict";
import { historyOf } from "@/lib/board/history.ts";
import { COLUMN_VALUES, HOST_CARDS } from "@/lib/games/board/numbers.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import { balanceOf } from "@/lib/ledger/ledger.ts";
import { at } from "@/lib/platform/list.ts";
import type { Line } from "./line.ts";
import { Seat } from "./seat.ts";

const SETTINGS = { preset: "series", teams: ["Reds", "Blues"], categories: ["space"], seconds: 0 };
const PERCENT_BONUS = 40;

/** A host rules on six cards, then moves the room on at once. */
export async function playBoard(line: Line): Promise<void> {
  using host = await Seat.host<BoardView>(line, "board");
  const must = async (action: Parameters<typeof host.act>[0]): Promise<void> =>
    assert.equal(await host.act(action), null, `room ${host.code}: ${JSON.stringify(action)}`);
  const scores = [0, 0];
  let rightCards = 0;
  const leaveWheel = async (): Promise<void> => {
    for (;;) {
      const { phase, teams } = await host.view();
      assert.deepEqual(teams.map(({ score }) => score), scores, `room ${host.code}: wrong scores`);
      if (phase !== "wheel") return;
      await must({ type: "skip_wheel" });
    }
  };

  await must({ type: "start", settings: SETTINGS });
  await must({ type: "join_team", team: 0 });
  for (const [card, value] of COLUMN_VALUES.series.entries()) {
    // Nothing but its id tells this command from a second one.
    if (line.chance(PERCENT_BONUS)) {
      await must({ type: "host_card", team: 0, card: "plus" });
      scores[0] = at(scores, 0) + HOST_CARDS.plus;
      await leaveWheel();
    }
    const team = line.random.pick([0, 1, null]);
    await must({ type: "open", card });
    await must({ type: "reveal", question: card + 1 });
    await must({ type: "award", question: card + 1, team });
    if (team !== null) [scores[team], rightCards] = [at(scores, team) + value, rightCards + 1];
    await leaveWheel();
  }
  await must({ type: "switch", game: "quiz" });
  assert.equal((await host.view()).night?.gamesPlayed, 1, `room ${host.code}: wrong medals`);

  const { counts, store: { kv } } = line.trial;
  counts.boardRounds++;
  line.trial.afterwards(async () => {
    const points = await balanceOf(kv, host.playerId, "shop");
    assert.equal(points, rightCards, `room ${host.code}: ${points} shop points for ${rightCards}`);
    const kept = (await historyOf(kv, host.playerId)).rounds
      .map(({ teams }) => teams.toSorted((a, b) => a.team - b.team).map(({ score }) => score));
    assert.deepEqual(kept, [scores], `room ${host.code}: its result is not kept once`);
  });
}

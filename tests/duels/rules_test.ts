import assert from "node:assert/strict";
import * as fc from "fast-check";
import { extended } from "@/lib/daily/streak.ts";
import { nearest } from "@/lib/duels/matchmaking.ts";
import { BOT_SKILL, TURN_MS } from "@/lib/duels/numbers.ts";
import { botAnswer, sharesOf, show } from "@/lib/duels/question.ts";
import { rewardFor } from "@/lib/duels/rewards.ts";
import { beginRound, concede, openDuel, record, seatRival, settle } from "@/lib/duels/turns.ts";
import { duelView } from "@/lib/duels/view.ts";
import { energyOf, giftOn, NEW_WALLET, spendEnergy } from "@/lib/duels/wallet.ts";
import { MINUTE } from "@/lib/platform/clock.ts";
import { range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";

const SEEDED = { seed: 1, numRuns: 60 };
const who = (player) => ({ player, name: player, lang: "fa" });
const opened = (kind = "ranked") =>
  seatRival(openDuel({ id: "d", kind }, who("ava"), 0), who("bob"), 0);
const begun = (duel, now = 0) =>
  duel.step.phase === "choose" ? beginRound({ duel, cards: [] }, { id: "c" }, [], now).duel : duel;
const after = (rights, kind) =>
  rights.reduce((duel, isRight) => record(begun(duel), { option: 0, isRight }, 0), opened(kind));
const all = (count, isRight = true) => range(count).map(() => isRight);
const paid = (duel, side, { cups = 100, tally = NEW_WALLET.tally } = {}) =>
  rewardFor(duel, duel.ending, side, { cups, tally });

Deno.test("players alternate choosing six rounds, and the higher score wins", async () => {
  const choosers = range(36).map((n) => after(all(n))).filter(({ step }) =>
    step.phase === "choose"
  );
  assert.deepEqual(choosers.map(({ turn }) => turn), [0, 1, 0, 1, 0, 1]);
  await fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }), (rights) => {
      const { seats, ending } = after(rights);
      const [a, b] = seats.map(({ answers }) => answers.filter(({ isRight }) => isRight).length);
      assert.deepEqual(seats.map(({ answers }) => answers.length), [18, 18]);
      assert.equal(ending.winner, a === b ? null : a > b ? 0 : 1);
    }),
    SEEDED,
  );
});

Deno.test("a rival's answers change nothing that a player sees before their own", () => {
  assert.deepEqual(duelView(after(all(3)), 1), duelView(after(all(3, false)), 1));
  const { marks, score } = duelView(after(all(4)), 1).rival;
  assert.deepEqual([marks.slice(0, 4), score], [["right", "hidden", "hidden", "open"], 1]);
});

Deno.test("a question has 15 seconds and at most one more for the network", () => {
  for (const [fetchedAt, lastMoment] of [[300, 15_600], [9000, 25_000]]) {
    const asked = show(begun(opened()), 0, fetchedAt);
    assert.equal(show(asked, 0, fetchedAt + 5000), asked);
    assert.equal(settle(asked, lastMoment), asked);
    assert.deepEqual(settle(asked, lastMoment + 1).seats[0].answers, [{
      option: null,
      isRight: false,
    }]);
  }
});

Deno.test("a round's last question that times out passes the turn, however late it is noticed", () => {
  const asked = show({ ...after(all(2)), step: { phase: "ready", since: 0 } }, 0, 0);
  const { turn, ending, endsAt } = settle(asked, 2 * TURN_MS);
  assert.deepEqual([turn, ending, endsAt], [1, null, 3 * TURN_MS]);
});

Deno.test("a turn is forfeit after 48 hours, and not at them", () => {
  assert.equal(settle(opened(), TURN_MS).ending, null);
  const { reason, winner } = settle(opened(), TURN_MS + 1).ending;
  assert.deepEqual([reason, winner], ["forfeit", 1]);
});

Deno.test("a win, a draw and a loss pay their prizes, and cups stop at 0", () => {
  const figures = (...given) => [paid(...given).reward.coins, paid(...given).reward.cups];
  const won = after([true, ...all(35, false)]);
  assert.deepEqual([figures(won, 0), figures(won, 1), figures(won, 1, { cups: 7 })], [[40, 25], [
    5,
    -12,
  ], [5, -7]]);
  assert.deepEqual(figures(after(all(36, false)), 0), [15, 5]);
  assert.deepEqual(figures(after(all(36)), 0), [45, 5]);
  assert.deepEqual(figures(after(all(36, false), "friend"), 0), [15, 0]);
});

Deno.test("a win by resignation pays from round 3, and resigning never does", () => {
  const rewards = (count) =>
    [0, 1].map((side) => paid(concede(after(all(count)), 1, "resigned", 0), side).reward).map((
      { coins, cups },
    ) => [coins, cups]);
  assert.deepEqual(rewards(12), [[0, 0], [0, -12]]);
  assert.deepEqual(rewards(13), [[40, 25], [0, -12]]);
});

Deno.test("friendly duels pay 100 coins a day in all", () => {
  const won = after([true, ...all(35, false)], "friend");
  let { tally } = NEW_WALLET;
  const coins = range(4).map(() => {
    const next = paid(won, 0, { tally });
    tally = next.tally;
    return next.reward.coins;
  });
  assert.deepEqual(coins, [40, 40, 20, 0]);
});

Deno.test("energy comes back one every 30 minutes, up to 5", () => {
  const empty = range(5).reduce((wallet) => spendEnergy(wallet, 0), NEW_WALLET);
  const amounts = [0, 29, 30, 149, 150, 999].map((minutes) =>
    energyOf(empty, minutes * MINUTE).amount
  );
  assert.deepEqual(amounts, [0, 0, 1, 4, 5, 5]);
  assert.equal(energyOf(spendEnergy(empty, 40 * MINUTE), 40 * MINUTE).nextAt, 60 * MINUTE);
});

Deno.test("the login streak climbs for a week, and starts again after it or after a missed day", () => {
  let wallet = NEW_WALLET;
  const coins = [10, 11, 12, 13, 14, 15, 16, 17, 18, 20].map((date) => {
    const day = `2027-01-${date}`;
    const gift = giftOn(wallet, day);
    wallet = { ...wallet, streak: extended(wallet.streak, day) };
    assert.deepEqual(giftOn(wallet, day), { ...gift, isTaken: true });
    return gift.coins;
  });
  assert.deepEqual(coins, [20, 30, 40, 50, 60, 80, 150, 20, 30, 20]);
});

Deno.test("percentages need ten picks, add up to 100 and stay within 1 of the truth", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(9), { minLength: 4, maxLength: 4 }), (counts) => {
      const [total, shares] = [counts.reduce((a, b) => a + b), sharesOf(counts)];
      if (total < 10) return assert.equal(shares, null);
      assert.equal(shares.reduce((a, b) => a + b), 100);
      assert.ok(shares.every((share, n) => Math.abs(share - 100 * counts[n] / total) < 1));
    }),
    SEEDED,
  );
});

Deno.test("the bot is right less often as questions get harder", () => {
  const random = seededRandom(1);
  const rights = Object.keys(BOT_SKILL).map((difficulty) =>
    range(4000).filter(() => botAnswer({ difficulty, order: [2, 0, 1, 3] }, random).option === 1)
      .length
  );
  assert.deepEqual(rights, rights.toSorted((a, b) => b - a));
  assert.ok(rights[0] > 3400 && rights.at(-1) < 1300);
});

Deno.test("a search takes the nearest in cups, and a far one only after it has waited", () => {
  const tickets = [600, 90, 40].map((cups) => ({ cups, since: 0 }));
  assert.equal(nearest(tickets, 0, 0).cups, 40);
  assert.equal(nearest(tickets, 1000, 5 * MINUTE), undefined);
  assert.equal(nearest(tickets, 1000, 6 * MINUTE).cups, 600);
});

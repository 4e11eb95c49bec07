import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { HttpError } from "fresh";
import { GAMES } from "@/games.ts";
import { readQuestions } from "@/lib/bank/import/read.ts";
import { findRoundLink } from "@/lib/board/round_link.ts";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { range } from "@/lib/platform/list.ts";
import {
  DEFAULT_PREFERENCES,
  readPreferences,
  writePreferences,
} from "@/lib/players/preferences.ts";
import { roomActionSchema } from "@/lib/rooms/actions.ts";
import { serveSocket } from "@/lib/rooms/socket.ts";
import { answerSync, ownerTag } from "@/lib/sync/apply.ts";
import { readMultipart } from "@/lib/web/multipart.ts";
import { SYNC } from "@/sync.ts";
import { workbook } from "../bank/import_support.ts";
import { openTestServices } from "../support/site.ts";
import { damaged, junk, near, runs, text } from "./inputs.ts";

const READER = { lang: "en", latinDigits: true };
const SHEET = [
  ["Question", "Answer", "Wrong 1", "Wrong 2", "Difficulty", "Category"],
  ["What is 2 + 2?", 4, "5", "3", "easy", "Sums"],
  ["ما عاصمة مصر؟", "القاهرة", "الرياض", "عمّان", "hard", "Cities"],
];
const TEXTS = {
  CSV: [
    SHEET.map((row) => row.map((cell) => `"${cell}"`).join(",")).join("\r\n"),
    "Question Text;Question Type;Option 1;Option 2;Correct Answer\nWhich?;Multiple Choice;a;b;2\n",
  ],
  Aiken: [
    "Which is red?\nA. Mars\nB) Venus\nANSWER: A\n\nWhich is hot?\nA. Ice\nB. Fire\nANSWER: B\n",
  ],
  GIFT: [
    "// note\n::One:: Which is red\\? { =Mars#yes ~Venus ~%50%Pluto }\n\nIce is hot. {F}\n\nPi? {#3.14:0.01}",
  ],
  JSON: [JSON.stringify({
    results: [{
      type: "multiple",
      difficulty: "easy",
      category: "Space",
      question: "Which is &quot;red&quot;?",
      correct_answer: "Mars",
      incorrect_answers: ["Venus", "Pluto"],
    }],
  })],
};

/** Checks that each file is read or refused with a message, and that some are still read. */
async function readsOrRefuses(files, count) {
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      const reading = await readQuestions(bytes);
      if (reading instanceof Refusal) return assert.ok(explain(reading, READER).message);
      for (const { text, answer, wrong } of reading.accepted) {
        assert.ok([text, answer, ...wrong].every((part) => typeof part === "string") && answer);
      }
      accepted += reading.accepted.length;
    }),
    runs(count),
  );
  assert.ok(accepted > 0);
}

for (const [format, samples] of Object.entries(TEXTS)) {
  Deno.test(`a damaged ${format} file is read or refused`, () =>
    readsOrRefuses(damaged(...samples), 300));
}

Deno.test("JSON with any value in any field is read or refused", () => {
  const [sound] = JSON.parse(TEXTS.JSON).results;
  const names = fc.constantFrom(...Object.keys(sound), "text", "answer", "wrong", "media", "ar");
  const spoiled = fc.dictionary(names, junk, { maxKeys: 2 })
    .map((fields) => new TextEncoder().encode(JSON.stringify([{ ...sound, ...fields }])));
  return readsOrRefuses(spoiled, 300);
});

Deno.test("a workbook damaged outside or inside is read or refused", async () => {
  const whole = await workbook(SHEET);
  const parts = unzipSync(whole);
  const inside = Object.entries(parts).filter(([name]) => /\.(xml|rels)$/.test(name))
    .map(([name, bytes]) => damaged(bytes).map((part) => zipSync({ ...parts, [name]: part })));
  await readsOrRefuses(fc.oneof(damaged(whole), ...inside), 100);
});

Deno.test("a damaged multipart body is read, or is a bad request", async () => {
  const part = (head, body) => `--b\r\nContent-Disposition: form-data; ${head}\r\n\r\n${body}\r\n`;
  const whole = part('name="text"', "سؤال") +
    part(`name="file"; filename*=UTF-8''a%20b.csv\r\nContent-Type: text/csv`, "a,b") + "--b--\r\n";
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(damaged(whole), async (body) => {
      const headers = { "content-type": "multipart/form-data; boundary=b" };
      const request = new Request("http://lamma.test/", { method: "POST", headers, body });
      const form = await readMultipart(request, { files: 1, fileBytes: 100 }).catch((error) =>
        error
      );
      outcomes.add(form instanceof HttpError ? form.status : form.fields.constructor.name);
    }),
    runs(300),
  );
  assert.deepEqual([...outcomes].sort(), [400, "URLSearchParams"]);
});

Deno.test("any cookie gives preferences that can be written and read again", async () => {
  const fields = fc.array(fc.tuple(fc.constantFrom(...Object.keys(DEFAULT_PREFERENCES)), text));
  const cookie = fc.oneof(
    fields.map((pairs) => new URLSearchParams(pairs).toString()),
    damaged("lang=fa&theme=night&seconds=80&favourites=a%2Cb&name=%D8%B3").map((bytes) =>
      new TextDecoder().decode(bytes)
    ),
  );
  const read = (text) => ({
    ...DEFAULT_PREFERENCES,
    ...readPreferences(new URLSearchParams(text)),
  });
  await fc.assert(
    fc.property(cookie, (text) => assert.deepEqual(read(writePreferences(read(text))), read(text))),
    runs(300),
  );
});

Deno.test("a made-up round link deals nothing", async () => {
  await using services = await openTestServices();
  const host = { playerId: "host", address: "test" };
  const { code } = await services.rooms.create(host, { game: "board", name: "Host", lang: "en" });
  const ids = fc.oneof(text, fc.stringMatching(/^[\w-]{12}$/)).filter(Boolean);
  await fc.assert(
    fc.asyncProperty(ids, async (link) => {
      services.clock.jump(1000);
      assert.equal(await findRoundLink(services.kv, link), null);
      const refusal = await services.rooms.act(code, "host", {
        id: 1,
        type: "start",
        settings: { link },
      });
      assert.match(refusal.code, /^(no_round_link|bad_settings)$/);
    }),
    runs(100),
  );
});

/** Sends a frame over a stand-in socket, and gives the answer to it. */
function senderOf(services, code, playerId) {
  let answer;
  const send = (frame) => {
    const message = JSON.parse(frame);
    if ("ack" in message || message.pong) answer(message);
  };
  const socket = { readyState: WebSocket.OPEN, bufferedAmount: 0, send, close() {} };
  serveSocket(services, socket, { code, playerId, reader: READER });
  socket.onopen();
  return (data) => new Promise((resolve) => (answer = resolve, socket.onmessage({ data })));
}

for (const [game, { rules }] of GAMES) {
  if (rules.isForCircles) continue;
  Deno.test(`every socket message in ${game} is answered, and none is a fault`, async () => {
    await using services = await openTestServices();
    const { rooms, clock } = services;
    const players = range(4).map((n) => ({ playerId: `p${n}`, address: "test" }));
    const sound = JSON.stringify({ id: "a", type: "configure", settings: { seconds: 60 } });
    const message = fc.oneof(
      { arbitrary: near(rules.action), weight: 12 },
      { arbitrary: fc.constant({ type: "skip" }), weight: 2 },
      near(rules.settings).map((settings) => ({ type: "start", settings })),
      near(roomActionSchema),
      damaged(sound).map((bytes) => new TextDecoder().decode(bytes)),
    );
    const frames = fc.array(fc.tuple(fc.constantFrom(0, 0, 1, 2, 3), message), {
      minLength: 60,
      maxLength: 60,
    });
    let accepted = 0;
    for (const sequence of await fc.sample(frames, runs(3))) {
      const { code } = await rooms.create(players[0], { game, name: "Host", lang: "ar" });
      for (const one of players.slice(1)) await rooms.join(code, one, one.playerId);
      const senders = players.map(({ playerId }) => senderOf(services, code, playerId));
      assert.deepEqual(await senders[0]('{"id":"go","type":"start"}'), { ack: "go" });
      for (const [id, [seat, sent]] of sequence.entries()) {
        clock.jump(500);
        const frame = typeof sent === "string" ? sent : JSON.stringify({ ...sent, id });
        const { error } = await senders[seat](frame);
        assert.notEqual(error, "server_error", `${frame} ${services.faults}`);
        accepted += Number(!error);
      }
      await rooms.close();
    }
    assert.ok(accepted > 0);
  });
}

Deno.test("every kind of sync item is applied or refused, and what is stored can be read", async () => {
  await using services = await openTestServices();
  let [sent, applied] = [0, 0];
  for (const [kind, { schema }] of Object.entries(SYNC.kinds)) {
    await fc.assert(
      fc.asyncProperty(schema ? near(schema) : junk, async (payload) => {
        const player = `player-${++sent % 3}`;
        const request = {
          owner: ownerTag(player),
          items: [{ id: `item-id-${sent}`, kind, payload: JSON.parse(JSON.stringify(payload)) }],
          reads: sent % 10 === 0 ? Object.keys(SYNC.reads) : [],
        };
        const { outcomes: [outcome] } = await answerSync(
          SYNC,
          { services, player },
          request,
          READER,
        );
        assert.ok("result" in outcome || outcome.refused.message);
        applied += Number("result" in outcome);
      }),
      runs(40),
    );
  }
  assert.ok(applied > 0);
});

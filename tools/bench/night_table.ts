// Six phones and a TV in one room, who play whatever its game is.
import { setTimeout as pause } from "node:timers/promises";
import { REST_MS } from "@/components/draw/use_ink.ts";
import { GAMES } from "@/games.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import type { GameState } from "@/lib/games/game.ts";
import { InkClient } from "@/lib/ink/client.ts";
import { at, range } from "@/lib/platform/list.ts";
import { seededRandom } from "@/lib/platform/random.ts";
import { HEARTBEAT_MS } from "@/lib/rooms/protocol.ts";
import { Browser } from "./browser.ts";
import { LAMMA } from "./framing.ts";
import { Phone } from "./phone.ts";

export const PLAYERS = 6;

const random = seededRandom(1);

export class Table {
  moves = 0;
  #phones: Phone<BoardView & { round?: number }>[];

  private constructor(readonly code: string, readonly browsers: Browser[]) {
    const live = `${at(browsers, 0).origin.replace("http", "ws")}/api/rooms/${code}/live`;
    this.#phones = browsers.map(({ headers }, n) =>
      new Phone(n < PLAYERS ? `${live}?as=me` : live, LAMMA, headers)
    );
    setInterval(() => this.#phones.forEach((one) => one.send({ type: "ping" })), HEARTBEAT_MS);
  }

  /** The host starts a board round, the others join it by its page, and the last is the TV. */
  static async gather(origin: string): Promise<Table> {
    const browsers = range(PLAYERS + 1).map(() => new Browser(origin));
    for (const browser of browsers) await browser.open("/");
    const code = await at(browsers, 0).startBoard();
    for (const [n, guest] of browsers.slice(1, PLAYERS).entries()) {
      await guest.open(`/r/${code}`);
      await guest.open(`/r/${code}`, new URLSearchParams({ name: `Guest ${n + 1}` }));
    }
    await at(browsers, PLAYERS).open(`/tv/${code}`);
    const table = new Table(code, browsers);
    await Promise.all(table.#phones.map((phone) => phone.until(() => phone.view !== null)));
    return table;
  }

  async playBoard(): Promise<void> {
    const host = at(this.#phones, 0);
    for (const player of range(PLAYERS)) {
      await this.#act(player, { type: "join_team", team: player % 2 });
    }
    for (const card of range(host.view?.cards.length ?? 0)) {
      await this.#act(0, { type: "open", card });
      await this.#act(0, { type: "reveal", question: card + 1 });
      await this.#act(0, { type: "award", question: card + 1, team: card % 2 });
      while (host.view?.phase === "wheel") await this.#act(0, { type: "skip_wheel" });
    }
  }

  /** Everyone loads the game's page, and makes a bot's moves. Where none has one, the host skips. */
  async playParty(
    game: string,
    peek: () => Promise<GameState>,
    beforeMove?: (state: GameState) => Promise<void>,
  ): Promise<void> {
    await this.#act(0, { type: "switch", game });
    for (const [n, browser] of this.browsers.entries()) {
      await browser.open(`/${n < PLAYERS ? "r" : "tv"}/${this.code}`);
    }
    await this.#act(0, { type: "start" });
    if (game === "draw") { for (const n of range(PLAYERS)) await this.#act(n, { type: "ready" }); }
    for (let state = await peek(); state.phase !== "finished"; state = await peek()) {
      await beforeMove?.(state);
      const asBots = { ...state, players: state.players.map((one) => ({ ...one, bot: true })) };
      const moves = range(PLAYERS).map((n) => GAMES.get(game)?.rules.botMove?.(asBots, n, random));
      const mover = moves.findIndex(Boolean);
      await this.#act(Math.max(0, mover), moves[mover] ?? { type: "skip" });
    }
  }

  /** The drawer's pen is down for half of `ms`, and the rest follow with the browser's own client. */
  async draw(turn: number, drawer: number, ms: number): Promise<void> {
    const clients = this.browsers.map((browser, n) =>
      new InkClient(
        `${browser.origin}/api/rooms/${this.code}/ink/${turn}?${n < PLAYERS ? "as=me" : "tv"}`,
        { onMarks() {} },
        (url, init) => browser.fetch(url, init),
      )
    );
    const following = clients.map((client, n) => n === drawer || client.follow(REST_MS.player));
    for (const endsAt = Date.now() + ms / 2; Date.now() < endsAt; await pause(1000 / 60)) {
      const x = random.int(700);
      at(clients, drawer).add({
        type: "line",
        color: "black",
        width: 5,
        points: [[x, 9], [x + 5, 9]],
        joins: true,
      });
    }
    await pause(ms / 2);
    for (const client of clients) client.stop();
    await Promise.all(following);
  }

  #act(player: number, action: object): Promise<void> {
    return at(this.#phones, player).act({ type: "", id: ++this.moves, ...action });
  }
}

import type { Cancel, Clock } from "@/lib/platform/clock.ts";
import { COALESCE_MS } from "./limits.ts";
import { CLOSE } from "./protocol.ts";
import type { Onlooker } from "./view.ts";

export interface Connection extends Onlooker {
  send(message: string): void;
  close(code: number): void;
}

/** The live connections to one room in this process. */
export class Audience {
  readonly connections = new Set<Connection>();
  #byPlayer = new Map<string, Connection>();
  #cancelPush: Cancel | null = null;

  /** `render` gives the current view as JSON, for any onlooker. */
  constructor(private clock: Clock, private render: () => (who: Onlooker) => string) {}

  /** A device's new connection replaces its old one, which may be dead without knowing it. */
  add(connection: Connection): void {
    if (connection.playerId !== null) {
      const older = this.#byPlayer.get(connection.playerId);
      if (older) this.connections.delete(older);
      older?.close(CLOSE.replaced);
      this.#byPlayer.set(connection.playerId, connection);
    }
    this.connections.add(connection);
    connection.send(this.render()(connection));
  }

  remove(connection: Connection): void {
    const wasCurrent = this.connections.delete(connection);
    if (wasCurrent && connection.playerId !== null) this.#byPlayer.delete(connection.playerId);
  }

  pushNow(): void {
    this.#cancelPush?.();
    this.#cancelPush = null;
    if (this.connections.size === 0) return;
    const viewFor = this.render();
    for (const connection of this.connections) connection.send(viewFor(connection));
  }

  /** Sends one view a little later, however many changes come first. */
  pushSoon(): void {
    if (this.connections.size === 0) return;
    this.#cancelPush ??= this.clock.after(COALESCE_MS, () => this.pushNow());
  }

  closeAll(code: number): void {
    this.#cancelPush?.();
    for (const connection of this.connections) connection.close(code);
    this.connections.clear();
    this.#byPlayer.clear();
  }
}

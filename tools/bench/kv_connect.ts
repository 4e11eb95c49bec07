// A stand-in for a KV Connect server, in memory, which counts operations as Deno Deploy bills them.
import { Buffer } from "node:buffer";
import protobuf from "protobufjs";

/** The fields that a client uses, by their numbers on the wire. */
const { root } = protobuf.parse(`syntax = "proto3";
  message Range { bytes start = 1; bytes end = 2; int32 limit = 3; bool reverse = 4; }
  message Entry { bytes key = 1; bytes value = 2; int32 encoding = 3; bytes version = 4; }
  message Read { repeated Range ranges = 1; }
  message Page { repeated Entry entries = 1; }
  message Pages { repeated Page pages = 1; bool strong = 4; int32 status = 8; }
  message Check { bytes key = 1; bytes version = 2; }
  message Value { bytes data = 1; int32 encoding = 2; }
  message Change { bytes key = 1; Value value = 2; int32 kind = 3; }
  message Write { repeated Check checks = 1; repeated Change changes = 2; }
  message Written { int32 status = 1; bytes version = 2; }
  message Watch { repeated Check keys = 1; }
  message Seen { bool changed = 1; Entry entry = 2; }
  message Watched { int32 status = 1; repeated Seen keys = 2; }`);

const [SUCCESS, CHECK_FAILED] = [1, 2];
const [DELETE, SUM] = [2, 3];
const UNIT_BYTES = { read: 4096, write: 1024 };

type Bytes = Uint8Array;
type Entry = { key: Bytes; value: Bytes; encoding: number; version: Bytes };
type Range = { start: Bytes; end: Bytes; limit: number; reverse: boolean };
type Check = { key: Bytes; version: Bytes };
type Change = { key: Bytes; value?: { data: Bytes; encoding: number }; kind: number };

const hex = (bytes: Bytes): string => Buffer.from(bytes).toString("hex");

function encode(type: string, message: object): Bytes {
  return root.lookupType(type).encode(message).finish();
}

function decode<Message>(type: string, bytes: Bytes): Message {
  const reader = root.lookupType(type);
  return reader.toObject(reader.decode(bytes), { defaults: true }) as Message;
}

export class KvConnectStandIn {
  units = { read: 0, write: 0 };
  /** While set, every call is answered with a 503, which a client retries for ever. */
  isDown = false;
  #entries = new Map<string, Entry>();
  #sorted: string[] | null = [];
  #commits = 0n;
  #watchers = new Set<{ keys: string[]; tell(): void; end(): void }>();
  #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (req) => this.#answer(req),
  );

  /** The environment that points Lamma at it. */
  get env(): Record<string, string> {
    return {
      LAMMA_KV_URL: `http://127.0.0.1:${this.#server.addr.port}`,
      DENO_KV_ACCESS_TOKEN: "t",
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const watcher of this.#watchers) watcher.end();
    await this.#server.shutdown();
  }

  async #answer(req: Request): Promise<Response> {
    const [{ pathname }, body] = [new URL(req.url), await req.bytes()];
    if (this.isDown) return new Response(null, { status: 503 });
    if (pathname === "/") {
      return Response.json({
        version: 3,
        databaseId: "00000000-0000-4000-8000-000000000000",
        endpoints: [{ url: "/data", consistency: "strong" }],
        token: "t",
        expiresAt: "2099-01-01T00:00:00Z",
      });
    }
    if (pathname === "/data/watch") {
      return this.#watch(decode<{ keys: Check[] }>("Watch", body).keys);
    }
    const reply = pathname === "/data/snapshot_read"
      ? encode("Pages", this.#read(decode<{ ranges: Range[] }>("Read", body).ranges))
      : encode("Written", this.#write(decode("Write", body)));
    return new Response(new Uint8Array(reply), {
      headers: { "content-type": "application/x-protobuf" },
    });
  }

  #bill(entries: (Entry | undefined)[]): void {
    const bytes = entries.reduce(
      (sum, one) => sum + (one ? one.key.length + one.value.length : 0),
      0,
    );
    this.units.read += Math.max(1, Math.ceil(bytes / UNIT_BYTES.read));
  }

  #read(ranges: Range[]): object {
    const pages = ranges.map(({ start, end, limit, reverse }) => {
      const [from, to] = [hex(start), hex(end)];
      const within = to === `${from}00`
        ? [from]
        : (this.#sorted ??= [...this.#entries.keys()].sort()).filter((key) =>
          key >= from && key < to
        );
      const entries = (reverse ? within.reverse() : within).slice(0, limit)
        .flatMap((key) => this.#entries.get(key) ?? []);
      this.#bill(entries);
      return { entries };
    });
    return { pages, strong: true, status: SUCCESS };
  }

  #write({ checks, changes }: { checks: Check[]; changes: Change[] }): object {
    const bytes = changes.reduce(
      (sum, { key, value }) => sum + key.length + (value?.data.length ?? 0),
      0,
    );
    this.units.write += Math.max(1, Math.ceil(bytes / UNIT_BYTES.write));
    const stands = ({ key, version }: Check): boolean =>
      hex(this.#entries.get(hex(key))?.version ?? new Uint8Array()) === hex(version);
    if (!checks.every(stands)) return { status: CHECK_FAILED };
    const version = Buffer.alloc(10);
    version.writeBigUInt64BE(++this.#commits);
    for (const { key, value: given, kind } of changes) {
      const { data = new Uint8Array(), encoding = 0 } = given ?? {};
      const before = this.#entries.get(hex(key));
      if (!before || kind === DELETE) this.#sorted = null;
      const value = Buffer.from(data);
      if (kind === SUM && before) {
        const sum = value.readBigUInt64LE() + Buffer.from(before.value).readBigUInt64LE();
        value.writeBigUInt64LE(BigInt.asUintN(64, sum));
      }
      if (kind === DELETE) this.#entries.delete(hex(key));
      else this.#entries.set(hex(key), { key, value, encoding, version });
    }
    const changed = changes.map(({ key }) => hex(key));
    for (const { keys, tell } of this.#watchers) {
      if (keys.some((key) => changed.includes(key))) tell();
    }
    return { status: SUCCESS, version };
  }

  #watch(watched: Check[]): Response {
    const keys = watched.map(({ key }) => hex(key));
    const { readable, writable } = new TransformStream<Bytes, Bytes>();
    const writer = writable.getWriter();
    const forget = (): unknown => this.#watchers.delete(watcher);
    const tell = (): void => {
      const entries = keys.map((key) => this.#entries.get(key));
      this.#bill(entries);
      const frame = encode("Watched", {
        status: SUCCESS,
        keys: entries.map((entry) => ({ changed: true, entry })),
      });
      const length = Buffer.alloc(4);
      length.writeUInt32LE(frame.length);
      writer.write(new Uint8Array(Buffer.concat([length, frame]))).catch(forget);
    };
    const watcher = { keys, tell, end: (): unknown => writer.close().catch(forget) };
    this.#watchers.add(watcher);
    tell();
    return new Response(readable, { headers: { "content-type": "application/octet-stream" } });
  }
}

// Requests one address over and over. `fetch` would cost as much as the server, and so hide it.
import { at, range, sum } from "@/lib/platform/list.ts";

const CONNECTIONS = 16;
const HEAD_BYTES = 2048;

async function repeat(url: URL, request: () => Uint8Array, endsAt: number): Promise<number> {
  using connection = await Deno.connect({ hostname: url.hostname, port: Number(url.port) });
  const [buffer, decoder] = [new Uint8Array(1 << 18), new TextDecoder("latin1")];
  let served = 0;
  for (; performance.now() < endsAt; served++) {
    await connection.write(request());
    for (let [got, whole] = [0, Infinity]; got < whole;) {
      const count = await connection.read(buffer.subarray(got));
      if (!count) throw new Error(`${url} closed the connection`);
      got += count;
      if (whole < Infinity) continue;
      const head = decoder.decode(buffer.subarray(0, Math.min(got, HEAD_BYTES)));
      const end = head.indexOf("\r\n\r\n");
      if (end < 0 && got < HEAD_BYTES) continue;
      const length = head.match(/^HTTP\/1\.1 200 .*content-length: (\d+)/s)?.[1];
      if (end < 0 || !length) throw new Error(`${url} answered ${head.slice(0, 200)}`);
      whole = end + "\r\n\r\n".length + Number(length);
    }
  }
  return served;
}

/** How many whole replies came in `ms`, to sets of headers in turn. Throws unless each is a 200. */
export async function countServed(
  url: URL,
  kinds: Record<string, string>[],
  ms: number,
): Promise<number> {
  const requests = kinds.map((headers) => {
    const lines = Object.entries({ host: url.host, ...headers }).map((pair) => pair.join(": "));
    return new TextEncoder().encode(
      [`GET ${url.pathname} HTTP/1.1`, ...lines, "", ""].join("\r\n"),
    );
  });
  let sent = 0;
  const request = (): Uint8Array => at(requests, sent++ % requests.length);
  const endsAt = performance.now() + ms;
  return sum(await Promise.all(range(CONNECTIONS).map(() => repeat(url, request, endsAt))));
}

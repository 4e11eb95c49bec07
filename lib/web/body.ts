import { HttpError } from "fresh";
import { type Clock, MINUTE, SECOND, systemClock } from "@/lib/platform/clock.ts";
import { parseJson } from "@/lib/platform/json.ts";

export const MAX_BODY_BYTES = 32 * 1024;
/** A body has `firstMs`, and more for each byte that arrives, up to `mostMs`. */
export const BODY_TIME = { firstMs: 30 * SECOND, msPerByte: SECOND / 8192, mostMs: 30 * MINUTE };

/** A body as it arrives. Throws a 413 once it passes `maxBytes`, and a 408 once it is overdue. */
export async function* bodyChunks(
  request: Request,
  maxBytes: number,
  clock: Clock = systemClock,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  if (Number(request.headers.get("content-length")) > maxBytes) throw new HttpError(413);
  const reader = request.body?.getReader();
  if (!reader) return;
  const { firstMs, msPerByte, mostMs } = BODY_TIME;
  const began = clock.now();
  let [size, isOverdue] = [0, false];
  const giveUp = (): Promise<void> => reader.cancel().catch(() => {});
  const look = (): void => {
    const leftMs = began + Math.min(mostMs, firstMs + size * msPerByte) - clock.now();
    isOverdue = leftMs <= 0;
    if (isOverdue) giveUp();
    else stopLooking = clock.after(leftMs, look);
  };
  let stopLooking = clock.after(firstMs, look);
  try {
    for (;;) {
      // A client that hangs up half way is no fault of ours.
      const next = await reader.read().catch(() => null);
      if (isOverdue || !next) throw new HttpError(isOverdue ? 408 : 400);
      if (next.done) return;
      if ((size += next.value.length) > maxBytes) throw new HttpError(413);
      yield next.value;
    }
  } finally {
    stopLooking();
    giveUp();
  }
}

export async function readBytes(
  request: Request,
  maxBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks = await Array.fromAsync(bodyChunks(request, maxBytes));
  const [only] = chunks;
  return only && chunks.length === 1 ? only : new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function readText(request: Request): Promise<string> {
  return new TextDecoder().decode(await readBytes(request, MAX_BODY_BYTES));
}

const formTexts = new WeakMap<Request, string>();

/** Can be called again, so a middleware and its handler see the same form. */
export async function readForm(request: Request): Promise<URLSearchParams> {
  if (!formTexts.has(request)) formTexts.set(request, await readText(request));
  return new URLSearchParams(formTexts.get(request));
}

/** `undefined` for a body that is not JSON. */
export async function readJson(request: Request): Promise<unknown> {
  return parseJson(await readText(request));
}

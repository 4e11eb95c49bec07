// JSON that is too large for one KV value: compressed, and cut into chunks under a prefix.
import { readChunks, toChunks } from "./kv.ts";

async function piped(bytes: BlobPart, through: GenericTransformStream): Promise<Uint8Array> {
  return await new Response(new Blob([bytes]).stream().pipeThrough(through)).bytes();
}

export async function putPacked(
  kv: Deno.Kv,
  prefix: Deno.KvKey,
  value: unknown,
  expireIn: number,
): Promise<void> {
  const packed = await piped(JSON.stringify(value), new CompressionStream("gzip"));
  for (const [index, chunk] of toChunks(packed).entries()) {
    await kv.set([...prefix, index], chunk, { expireIn });
  }
}

/** `null` when any chunk is gone. */
export async function getPacked<T>(kv: Deno.Kv, prefix: Deno.KvKey): Promise<T | null> {
  const packed = await readChunks(kv, prefix);
  const json = packed && await piped(packed, new DecompressionStream("gzip")).catch(() => null);
  return json?.length ? JSON.parse(new TextDecoder().decode(json)) : null;
}

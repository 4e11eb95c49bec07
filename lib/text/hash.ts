/** FNV-1a: a stable 32-bit fingerprint. It spreads values; it keeps no secret. */
export function hash32(text: string, basis = 0x811c9dc5): number {
  let hash = basis;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** A 52-bit fingerprint, for sets large enough that 32 bits would collide. */
export function hash52(text: string): number {
  return hash32(text) * 2 ** 20 + (hash32(text, 0x9e3779b9) >>> 12);
}

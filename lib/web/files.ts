import { HttpError } from "fresh";

/** A file to save. `name` may be anything that a person typed. */
export function download(body: BodyInit, type: string, name: string, extension: string): Response {
  const safe = name.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "").trim() || "lamma";
  const disposition = `attachment; filename="lamma.${extension}"; ` +
    `filename*=UTF-8''${encodeURIComponent(safe)}.${extension}`;
  return new Response(body, {
    headers: { "content-type": type, "content-disposition": disposition },
  });
}

/** A stored picture, whose address is a secret. Ends the request if there is none. */
export function pictureResponse(bytes: BodyInit | null, type: string | null): Response {
  if (!bytes || !type) throw new HttpError(404);
  const headers = { "content-type": type, "cache-control": "private, max-age=86400, immutable" };
  return new Response(bytes, { headers });
}

import { HttpError } from "fresh";
import { define } from "@/lib/web/define.ts";

/** Brings an unknown path under the API's middleware, so that its error is JSON too. */
export const handler = define.handlers(() => {
  throw new HttpError(404);
});

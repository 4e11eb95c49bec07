import { parse } from "hono/utils/cookie";
import { memoByObject } from "@/lib/platform/memo.ts";

/** Parsed once for all the middleware. */
export const cookiesOf = memoByObject(({ headers }: Request) => parse(headers.get("cookie") ?? ""));

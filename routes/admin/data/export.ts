import { z } from "zod";
import { exportStream, FORMATS } from "@/lib/content/export.ts";
import { define } from "@/lib/web/define.ts";
import { download } from "@/lib/web/files.ts";

const TYPES = { jsonl: "application/x-ndjson", csv: "text/csv" };

export const handler = define.handlers({
  async GET(ctx) {
    const format = z.enum(FORMATS).catch("jsonl").parse(ctx.url.searchParams.get("format"));
    const body = exportStream(await ctx.state.services.bank.everyShelf(), format);
    return download(body, `${TYPES[format]}; charset=utf-8`, "lamma-questions", format);
  },
});

import { exportLines } from "@/lib/bank/export.ts";
import { sheetRows, toCsv } from "@/lib/bank/mine/sheet.ts";
import { define } from "@/lib/web/define.ts";
import { download } from "@/lib/web/files.ts";
import { ownShelf } from "@/lib/web/mine.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { shelf: { questions, category: { name: [name] } } } = await ownShelf(ctx);
    if (ctx.url.searchParams.get("format") === "jsonl") {
      // By name, since the id would let whoever gets the file play the category as it changes.
      const lines = questions.flatMap((question) => exportLines({ ...question, category: name }));
      return download(`${lines.join("\n")}\n`, "application/jsonl; charset=utf-8", name, "jsonl");
    }
    const csv = toCsv(sheetRows(questions, ctx.state.reader.lang));
    return download(csv, "text/csv; charset=utf-8", name, "csv");
  },
});

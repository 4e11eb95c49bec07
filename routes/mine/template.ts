import { templateRows, templateWorkbook, toCsv } from "@/lib/bank/mine/sheet.ts";
import { define } from "@/lib/web/define.ts";
import { download } from "@/lib/web/files.ts";

const NAME = "lamma-template";
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export const handler = define.handlers({
  async GET({ url, state: { reader: { lang } } }) {
    return url.searchParams.get("format") === "xlsx"
      ? download(await templateWorkbook(lang), XLSX, NAME, "xlsx")
      : download(toCsv(templateRows(lang)), "text/csv; charset=utf-8", NAME, "csv");
  },
});

import { MIND_PAPER } from "@/content/i18n/mind_paper.ts";
import MindPaper from "@/islands/mind_paper.tsx";
import { sheetOf } from "@/lib/mind/paper/issues.ts";
import { PAPER } from "@/lib/mind/paper/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(PAPER, MIND_PAPER));

export default define.page<typeof handler>(({ data }) => (
  <MindPaper {...data} trial={data.jump === null ? null : sheetOf(data.jump)} />
));

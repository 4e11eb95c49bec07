import { MIND_LAMHA } from "@/content/i18n/mind_lamha.ts";
import MindLamha from "@/islands/mind_lamha.tsx";
import { LAMHA } from "@/lib/mind/lamha/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(LAMHA, MIND_LAMHA));

export default define.page<typeof handler>(({ data }) => <MindLamha {...data} />);

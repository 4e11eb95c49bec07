import { MIND_DOTS } from "@/content/i18n/mind_dots.ts";
import MindDots from "@/islands/mind_dots.tsx";
import { DOTS } from "@/lib/mind/dots/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(DOTS, MIND_DOTS));

export default define.page<typeof handler>(({ data }) => <MindDots {...data} />);

import { MIND_WORDS } from "@/content/i18n/mind_words.ts";
import MindWords from "@/islands/mind_words.tsx";
import { WORDS } from "@/lib/mind/words/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(WORDS, MIND_WORDS));

export default define.page<typeof handler>(({ data }) => <MindWords {...data} />);

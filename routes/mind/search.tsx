import { MIND_SEARCH } from "@/content/i18n/mind_search.ts";
import MindSearch from "@/islands/mind_search.tsx";
import { SEARCH } from "@/lib/mind/search/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(SEARCH, MIND_SEARCH));

export default define.page<typeof handler>(({ data }) => <MindSearch {...data} />);

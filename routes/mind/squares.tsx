import { MIND_SQUARES } from "@/content/i18n/mind_squares.ts";
import MindSquares from "@/islands/mind_squares.tsx";
import { SQUARES } from "@/lib/mind/squares/progress.ts";
import { define } from "@/lib/web/define.ts";
import { mindHandlers } from "../(_shared)/mind_page.ts";

export const handler = define.handlers(mindHandlers(SQUARES, MIND_SQUARES));

export default define.page<typeof handler>(({ data }) => <MindSquares {...data} />);

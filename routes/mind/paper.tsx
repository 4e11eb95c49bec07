import { page } from "fresh";
import { MIND_PAPER } from "@/content/i18n/mind_paper.ts";
import MindPaper from "@/islands/mind_paper.tsx";
import { sheetOf } from "@/lib/mind/paper/issues.ts";
import { PAPER } from "@/lib/mind/paper/progress.ts";
import { notePreview } from "@/lib/mind/paper/runs.ts";
import { define } from "@/lib/web/define.ts";
import { mindProps } from "../(_shared)/mind_page.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const props = await mindProps(ctx, PAPER, MIND_PAPER);
    const { jump } = props;
    if (jump !== null) await notePreview(ctx.state.services, ctx.state.playerId, jump);
    return page({ ...props, trial: jump === null ? null : sheetOf(jump) });
  },
});

export default define.page<typeof handler>(({ data }) => <MindPaper {...data} />);

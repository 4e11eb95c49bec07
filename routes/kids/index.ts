import { define } from "@/lib/web/define.ts";
import { forChild, pupilOf } from "@/lib/web/kids.ts";
import { kidsIntro } from "../(_shared)/kids_intro.tsx";
import { postToWorld, worldHome } from "../(_shared)/world_home.tsx";

export const handler = define.handlers({
  GET(ctx) {
    const pupil = pupilOf(ctx);
    return pupil ? worldHome(ctx, pupil) : kidsIntro(ctx);
  },
  POST: forChild(postToWorld),
});

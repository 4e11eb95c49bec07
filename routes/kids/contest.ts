import { childRelative } from "@/lib/web/contest.ts";
import { type Ctx, define } from "@/lib/web/define.ts";
import { forChild, type Pupil } from "@/lib/web/kids.ts";
import { postToContest, type Setting, showContest } from "@/routes/(_shared)/contest_page.tsx";
import { readingFor, worldPage } from "@/routes/(_shared)/world_page.tsx";

function ownWorld(ctx: Ctx, pupil: Pupil): Setting {
  return {
    reading: readingFor(ctx, pupil),
    frame: (title, content, status) => worldPage(ctx, pupil, { title, status }, content),
  };
}

export const handler = define.handlers({
  GET: forChild((ctx, pupil) => showContest(ctx, childRelative(pupil), ownWorld(ctx, pupil))),
  POST: forChild((ctx, pupil) => postToContest(ctx, childRelative(pupil), ownWorld(ctx, pupil))),
});

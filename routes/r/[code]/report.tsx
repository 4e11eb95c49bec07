import { page } from "fresh";
import { z } from "zod";
import { Empty, Heading, Page } from "@/components/ui/page.tsx";
import { ROOM_REPORT } from "@/content/i18n/room_report.ts";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import { GAMES } from "@/games.ts";
import { type Prompt, wordingFor } from "@/lib/bank/prompt.ts";
import { isOwnId } from "@/lib/bank/stored.ts";
import { direction } from "@/lib/i18n/lang.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { REASONS, reasonsFor } from "@/lib/reports/reasons.ts";
import { aboutPrompt, fileReport, hasReported } from "@/lib/reports/reports.ts";
import { seatOf } from "@/lib/rooms/room.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther } from "@/lib/web/define.ts";
import { orRefuse, Refused } from "@/lib/web/problems.ts";

const reportSchema = z.object({ question: z.string(), reason: z.enum(REASONS) });

/** What a seated player has seen the answer to. A host's own questions are the host's to mend. */
async function reportable(ctx: Ctx): Promise<{ code: string; prompts: Prompt[] }> {
  const room = orRefuse(await ctx.state.services.rooms.find(ctx.params.code ?? "", ctx.state));
  if (seatOf(room, ctx.state.playerId) === null) throw new Refused(refuse("no_seat"));
  const revealed = room.play && GAMES.get(room.game)?.dealer.revealed?.(room.play.state);
  return { code: room.code, prompts: revealed?.filter(({ category }) => !isOwnId(category)) ?? [] };
}

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { kv }, playerId, reader } = ctx.state;
    const { code, prompts } = await reportable(ctx);
    const reported = await Promise.all(prompts.map(({ id }) => hasReported(kv, playerId, id)));
    dress(ctx, translator(ROOM_REPORT, reader)("title"), "room_report");
    return page({ code, prompts, reported });
  },

  async POST(ctx) {
    const { services, playerId: player, address, reader } = ctx.state;
    const { code, prompts } = await reportable(ctx);
    const { data } = reportSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
    const { question, reason } = orRefuse(data ?? refuse("bad_request"));
    const prompt = orRefuse(prompts.find(({ id }) => id === question) ?? refuse("wrong_phase"));
    const refusal = await fileReport(
      services,
      { player, address },
      aboutPrompt(prompt, reader.lang, reason),
    );
    if (refusal?.code !== "already_reported") orRefuse(refusal);
    return seeOther(ctx, `/r/${code}/report#q-${prompt.id}`);
  },
});

export default define.page<typeof handler>(({ data, state: { reader }, url }) => {
  const { code, prompts, reported } = data;
  const t = translator(ROOM_REPORT, reader);
  const play = translator(SOLO_PLAY, reader);
  return (
    <Page reader={reader} url={url} width="reading">
      <Heading art="triangular-flag" title={t("title")} lead={t("lead")} />
      {prompts.length === 0 && (
        <Empty art="hourglass-not-done">
          <p>{t("none")}</p>
        </Empty>
      )}
      {prompts.map((prompt, n) => {
        const { lang, text, answer } = wordingFor(prompt, reader.lang);
        return (
          <form key={prompt.id} id={`q-${prompt.id}`} class="panel stack" method="post">
            <input type="hidden" name="question" value={prompt.id} />
            <p lang={lang} dir={direction(lang)}>
              <b>{t.digits(text, lang)}</b>
              <br />
              <span class="muted">{t.digits(answer, lang)}</span>
            </p>
            {reported[n]
              ? <p class="notice" role="status">{play("reported")}</p>
              : (
                <div class="row reasons">
                  {reasonsFor(prompt.media).map((reason) => (
                    <button key={reason} type="submit" class="button" name="reason" value={reason}>
                      {play(`reason_${reason}`)}
                    </button>
                  ))}
                </div>
              )}
          </form>
        );
      })}
      <a class="button primary way-back" href={`/r/${code}`}>{t("back")}</a>
    </Page>
  );
});

import type { VNode } from "preact";
import { Rounds, Versus } from "@/components/duels/board.tsx";
import { Invitation } from "@/components/duels/invitation.tsx";
import { NextStep, Resign } from "@/components/duels/next_step.tsx";
import type { DuelPlayView } from "@/components/duels/question.tsx";
import type { Scene } from "@/components/solo/use_play.ts";
import { Problem } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { CONDUCT } from "@/content/i18n/conduct.ts";
import { DUEL_PLAY } from "@/content/i18n/duel_play.ts";
import { DUELS } from "@/content/i18n/duels.ts";
import DuelPlay from "@/islands/duel_play.tsx";
import DuelWatch from "@/islands/duel_watch.tsx";
import { isWaitingForRival, type Match, type Side, sideOf } from "@/lib/duels/duel.ts";
import { mergedInto } from "@/lib/duels/merge.ts";
import { lookAt } from "@/lib/duels/play.ts";
import { sharesOf } from "@/lib/duels/question.ts";
import { picksOf } from "@/lib/duels/store.ts";
import { duelView, questionView, recapsOf, stampOf } from "@/lib/duels/view.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator, wordsFor } from "@/lib/i18n/translate.ts";
import { coinsOf } from "@/lib/ledger/coins.ts";
import { at } from "@/lib/platform/list.ts";
import { hasReported } from "@/lib/reports/reports.ts";
import { reachableOrigin } from "@/lib/web/address.ts";
import { type Ctx, dress, seeOther } from "@/lib/web/define.ts";
import { formProblem, orRefuse, Refused } from "@/lib/web/problems.ts";
import { stageQuestion, wantsScene } from "./question_page.ts";

/** With script off, a waiting page loads again after this long. */
const WAITING_REFRESH_SECONDS = 60;

async function sceneOf(
  ctx: Ctx,
  match: Match,
  side: Side,
  problem?: string,
): Promise<Scene<DuelPlayView> | null> {
  const { services: { kv, clock, site }, playerId, reader } = ctx.state;
  const view = questionView(match, side, reader.lang, clock.now(), site.flairs);
  if (!view) return null;
  const card = at(match.cards, view.turn);
  const [coins, picks, isReported] = await Promise.all([
    coinsOf(kv, playerId),
    picksOf(kv, card),
    view.reveal !== null && hasReported(kv, playerId, card.prompt.id),
  ]);
  return { view: { ...view, coins, hasCrowd: sharesOf(picks) !== null }, isReported, problem };
}

function questionScreen(ctx: Ctx, scene: Scene<DuelPlayView>): VNode {
  const { reader } = ctx.state;
  const title = translator(DUELS, reader)("round", { round: scene.view.round + 1 });
  const words = wordsFor(DUEL_PLAY, reader);
  dress(ctx, title, "duel_play");
  return <DuelPlay {...stageQuestion(ctx, scene)} {...{ title, words }} exit="/duels" />;
}

function boardScreen(ctx: Ctx, match: Match, side: Side, problem?: string): VNode {
  const { reader, services: { clock, settings, site } } = ctx.state;
  const { duel } = match;
  const path = `/duels/${duel.id}`;
  const [t, view] = [translator(DUELS, reader), duelView(duel, side, site.flairs)];
  const isWaiting = view.state === "their_turn" || view.state === "no_rival";
  const invites = duel.kind === "friend" && isWaitingForRival(duel) && !duel.invited;
  const invitation = invites && (
    <Invitation origin={reachableOrigin(ctx, settings)} invite={duel.id} reader={reader} />
  );
  dress(ctx, t("title"), "duels");
  if (isWaiting && !invites) ctx.state.refresh = { seconds: WAITING_REFRESH_SECONDS, path };
  return (
    <Page reader={reader} url={ctx.url}>
      <Versus view={view} t={t} />
      <Problem message={problem} />
      <div class="duel-columns" data-duel={view.state}>
        <div class="stack">
          {isWaiting && invitation}
          <NextStep view={view} t={t} now={clock.now()} />
          {!isWaiting && invitation}
        </div>
        <Rounds view={view} t={t} recaps={recapsOf(match, side, reader.lang)} />
      </div>
      <div class="row centre duel-foot">
        {!isWaiting && !view.result && <a class="button" href="/duels">{t("all_duels")}</a>}
        {!view.result && <Resign view={view} t={t} />}
        {view.rival.is === "player" && (
          <a class="link" href={`/report-name?duel=${duel.id}`}>
            {translator(CONDUCT, reader)("report_name")}
          </a>
        )}
      </div>
      {(isWaiting || invites) && (
        <DuelWatch path={path} version={stampOf(duel)} copied={t("copied")} />
      )}
    </Page>
  );
}

/** Shows a player where they are in a duel. The question's script asks for the same as JSON. */
export async function showDuel(ctx: Ctx, id: string, refusal?: Refusal): Promise<Response> {
  const { services, playerId } = ctx.state;
  const found = await lookAt(services, id, playerId);
  const merged = found instanceof Refusal && await mergedInto(services.kv, playerId, id);
  if (merged) return seeOther(ctx, `/duels/${merged}`);
  const match = orRefuse(found);
  const side = sideOf(match.duel, playerId);
  if (side === null) {
    if (match.duel.kind !== "friend" || refusal) throw new Refused(refuse("no_duel"));
    return seeOther(ctx, `/duels/join/${id}`);
  }
  ctx.state.playing = { game: "duels", name: match.duel.seats[side]?.name };
  const { problem, status } = formProblem(ctx, refusal);
  const scene = await sceneOf(ctx, match, side, problem);
  if (wantsScene(ctx)) return Response.json(scene, { status });
  return ctx.render(
    scene ? questionScreen(ctx, scene) : boardScreen(ctx, match, side, problem),
    { status },
  );
}

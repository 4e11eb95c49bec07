import type { VNode } from "preact";
import { FairPlayNotice } from "@/components/fairplay/case.tsx";
import { DryCard, type LobbyProps } from "@/components/solo/card.tsx";
import type { Look } from "@/components/solo/looks.ts";
import type { Scene } from "@/components/solo/use_play.ts";
import { Problem } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { SOLO_PLAY } from "@/content/i18n/solo_play.ts";
import SoloPlay from "@/islands/solo_play.tsx";
import { caseOf } from "@/lib/fairplay/case.ts";
import { type Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { wordsFor } from "@/lib/i18n/translate.ts";
import { nextDayAt } from "@/lib/platform/days.ts";
import { hasReported } from "@/lib/reports/reports.ts";
import { actionSchema } from "@/lib/solo/action.ts";
import { act, look } from "@/lib/solo/engine.ts";
import { spendMove } from "@/lib/solo/limits.ts";
import { gameOfMode } from "@/lib/solo/metrics.ts";
import type { Mode } from "@/lib/solo/mode.ts";
import type { Position } from "@/lib/solo/moves.ts";
import { reportQuestion, reportSchema } from "@/lib/solo/report.ts";
import { playView } from "@/lib/solo/view.ts";
import { readForm } from "@/lib/web/body.ts";
import { requireOpen } from "@/lib/web/closed_games.ts";
import { type Ctx, dress, seeOther } from "@/lib/web/define.ts";
import { formProblem } from "@/lib/web/problems.ts";
import { stageQuestion, wantsScene } from "./question_page.ts";

/** One address at which a solo mode is played. */
export interface Venue<Progress> {
  mode: Mode<Progress>;
  title: string;
  look: Look;
  exit: string;
  /** The page for when no question is on the screen. */
  Lobby(props: LobbyProps<Progress>): VNode;
}

const postSchema = actionSchema.or(reportSchema);

async function sceneOf<Progress>(
  { state: { services, playerId, reader } }: Ctx,
  position: Position<Progress>,
  problem?: string,
): Promise<Scene | null> {
  const view = playView(position, reader.lang);
  const step = position.attempt?.step;
  const isReported = step?.phase === "reveal" &&
    await hasReported(services.kv, playerId, step.open.prompt.id);
  return view && { view, isReported, problem };
}

function playScreen<Progress>(ctx: Ctx, venue: Venue<Progress>, scene: Scene): VNode {
  const { title, look, exit } = venue;
  const words = wordsFor(SOLO_PLAY, ctx.state.reader);
  dress(ctx, title, "solo_play");
  return <SoloPlay {...stageQuestion(ctx, scene)} {...{ exit, title, look, words }} />;
}

async function lobbyScreen<Progress>(
  ctx: Ctx,
  { title, look, Lobby }: Venue<Progress>,
  position: Position<Progress>,
  problem?: string,
): Promise<VNode> {
  const { reader, playerId, services: { kv, settings } } = ctx.state;
  const { attempt, standing: { now } } = position;
  const dry = attempt?.step.phase === "paused" ? attempt.step.dry : undefined;
  dress(ctx, title, "solo");
  return (
    <Page reader={reader} url={ctx.url} width="narrow">
      <Problem message={problem} />
      <FairPlayNotice known={await caseOf(kv, playerId, now)} now={now} reader={reader} />
      {dry && (dry.returnsAt ?? Infinity) > now
        ? <DryCard {...{ reader, look, now, ...dry }} path={ctx.url.pathname} />
        : <Lobby {...position} reader={reader} look={look} nextDayAt={nextDayAt(now, settings)} />}
    </Page>
  );
}

/** Shows where the player is. The play screen's script asks for the same as JSON. */
async function showVenue<Progress>(
  ctx: Ctx,
  venue: Venue<Progress>,
  refusal?: Refusal,
): Promise<Response> {
  const { services, playerId, reader } = ctx.state;
  const position = await look(services, playerId, venue.mode, reader.lang);
  const { problem, status } = formProblem(ctx, refusal);
  const scene = await sceneOf(ctx, position, problem);
  if (wantsScene(ctx)) return Response.json(scene, { status });
  if (!scene) requireOpen(ctx, gameOfMode(venue.mode.name));
  return ctx.render(
    scene ? playScreen(ctx, venue, scene) : await lobbyScreen(ctx, venue, position, problem),
    { status },
  );
}

/** Makes a move and redirects. How long the redirect takes is the measure of the network's delay. */
async function postToVenue<Progress>(ctx: Ctx, venue: Venue<Progress>): Promise<Response> {
  const { services, playerId: player, address, reader: { lang } } = ctx.state;
  const { data } = postSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
  if (!data) return showVenue(ctx, venue, refuse("bad_request"));
  if (data.type === "start") requireOpen(ctx, gameOfMode(venue.mode.name));
  const refusal = spendMove(services.clock, player, address) ??
    await (data.type === "report"
      ? reportQuestion(services, { player, address, lang }, venue.mode, data)
      : act(services, player, venue.mode, data));
  return refusal ? showVenue(ctx, venue, refusal) : seeOther(ctx, ctx.url.pathname);
}

/** The whole of a solo mode's route. */
export function venueHandlers<Progress>(
  venueOf: (ctx: Ctx) => Venue<Progress> | Promise<Venue<Progress>>,
): Record<"GET" | "POST", (ctx: Ctx) => Promise<Response>> {
  return {
    GET: async (ctx) => showVenue(ctx, await venueOf(ctx)),
    POST: async (ctx) => postToVenue(ctx, await venueOf(ctx)),
  };
}

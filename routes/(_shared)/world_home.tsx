import { z } from "zod";
import {
  AlbumLink,
  Call,
  DeviceChoices,
  faceOf,
  Games,
  Pastimes,
  Subjects,
} from "@/components/kids/home.tsx";
import { StartForm, Tile } from "@/components/kids/world.tsx";
import { Art } from "@/components/ui/art.tsx";
import { CHILD_SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { familyRoom } from "@/lib/contests/family_room.ts";
import { refuse } from "@/lib/i18n/refusal.ts";
import type { Choice } from "@/lib/kids/activity.ts";
import { activityOf, begin } from "@/lib/kids/engine.ts";
import { totalsOf } from "@/lib/kids/progress.ts";
import { GAMES_OF } from "@/lib/kids/puzzles/games.ts";
import { trailsOf } from "@/lib/kids/trail.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, remember, seeOther } from "@/lib/web/define.ts";
import { hasChallenges, type Pupil } from "@/lib/web/kids.ts";
import { Refused } from "@/lib/web/problems.ts";
import { readingFor, voiceFor, worldPage, worldWords } from "./world_page.tsx";

const formSchema = z.union([
  z.object({ sound: z.stringbool() }),
  z.object({ start: z.string(), voiced: z.stringbool().default(false) }),
]);

export async function worldHome(ctx: Ctx, pupil: Pupil): Promise<Response> {
  const { services, preferences, childDevice } = ctx.state;
  const { band, child } = pupil;
  const t = worldWords(ctx);
  const [{ stars }, trails, activity, room] = await Promise.all([
    totalsOf(services.kv, pupil.id),
    trailsOf(services.kv, pupil, CHILD_SUBJECTS),
    activityOf(services.kv, pupil),
    familyRoom(services, child.family),
  ]);
  // Babys go on by tapping the same picture, which checks again whether there is a voice.
  const canResume = band !== "babys" && activity?.lang === pupil.lang &&
    !activity.result && activity.moves > 0 &&
    (activity.choice.kind !== "challenge" || hasChallenges(pupil));
  const unfinished = canResume && faceOf(activity.choice, t);
  const corner = (childDevice?.children.length ?? 0) > 1
    ? (
      <a class="knob" href="/kids/pick">
        <Art name={child.avatar} alt={t("who_plays")} />
      </a>
    )
    : (
      <span class="knob still">
        <Art name={child.avatar} />
      </span>
    );
  return worldPage(
    ctx,
    pupil,
    { title: t("hello", { name: child.nickname }), corner },
    <>
      <StartForm />
      <div class="row centre">
        {band === "babys" && voiceFor(ctx, pupil, t("pick_picture"))}
        <AlbumLink stars={stars} t={t} />
      </div>
      {room && <Call href="/kids/contest" art="party-popper" text={t("contest_call")} />}
      {unfinished && (
        <Call href="/kids/play" art={unfinished.art} text={`${t("go_on")}: ${unfinished.name}`} />
      )}
      <Subjects band={band} levels={trails.map(({ level }) => level)} t={t} />
      <Games band={band} t={t} />
      <section class="shelf extras">
        <h2>{t("more")}</h2>
        {hasChallenges(pupil) && (
          <Tile {...faceOf({ kind: "challenge" }, t)} href="/kids/challenge" />
        )}
        <Tile art="open-book" hue={320} name={t("album")} href="/kids/album" />
        <Pastimes band={band} hasTasks={child.settings.realWorldTasks} t={t} />
      </section>
      <DeviceChoices sound={preferences.sound} t={t} />
    </>,
  );
}

/** For when the bank has nothing that this child may be shown. */
export function nothingYetPage(ctx: Ctx, pupil: Pupil): Promise<Response> {
  const t = worldWords(ctx);
  return worldPage(
    ctx,
    pupil,
    { title: t(`world_${pupil.band}`) },
    <>
      <StartForm />
      <section class="card scene-card">
        <Art name="hatching-chick" />
        <div class="asking">
          {voiceFor(ctx, pupil, t("not_approved"))}
          <h2>{t("not_approved")}</h2>
        </div>
        {pupil.approvedOnly && <small>{t("not_approved_parent")}</small>}
      </section>
      <Games band={pupil.band} t={t} />
    </>,
  );
}

function choiceNamed(name: string, pupil: Pupil, voiced: boolean): Choice | null {
  const subject = CHILD_SUBJECTS.find((subject) => subject === name);
  if (subject) return { kind: "lesson", subject, voiced };
  const game = GAMES_OF[pupil.band].find((game) => game === name);
  if (game) return { kind: "game", game };
  return name === "challenge" && hasChallenges(pupil) ? { kind: "challenge" } : null;
}

export async function postToWorld(ctx: Ctx, pupil: Pupil): Promise<Response> {
  const { data: form } = formSchema.safeParse(Object.fromEntries(await readForm(ctx.req)));
  if (!form) throw new Refused(refuse("bad_request"));
  if ("sound" in form) {
    remember(ctx, form);
    return seeOther(ctx, "/kids");
  }
  const choice = choiceNamed(
    form.start,
    pupil,
    form.voiced && readingFor(ctx, pupil) === "at_once",
  );
  if (!choice) throw new Refused(refuse("bad_choice"));
  const outcome = await begin(ctx.state.services, pupil, choice);
  if (outcome === "nothing_to_ask") return nothingYetPage(ctx, pupil);
  return seeOther(ctx, outcome === "begun" ? "/kids/play" : "/kids/challenge");
}

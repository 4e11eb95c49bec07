// The pieces of the pages around the questions: an opening, a pause and a result.
import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { type Badge, BADGES } from "@/content/badges.ts";
import { SOLO } from "@/content/i18n/solo.ts";
import { whenWillBe } from "@/lib/i18n/dates.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import type { Position } from "@/lib/solo/moves.ts";
import type { Look } from "./looks.ts";
import { Card } from "./sky_card.tsx";

/** What a mode's page is given when no question is on the screen. */
export interface LobbyProps<Progress> extends Position<Progress> {
  reader: Reader;
  look: Look;
  nextDayAt: number;
}

export function Figures({ children }: { children: ComponentChildren }): VNode {
  return <ul class="figures">{children}</ul>;
}

export function Figure(
  { art, name, children }: { art: string; name: string; children: ComponentChildren },
): VNode {
  return (
    <li>
      <Art name={art} />
      <b>{children}</b>
      <span>{name}</span>
    </li>
  );
}

/** Begins an attempt, or takes one up again. The next page is its question. */
export function Start(
  { path, isMain = true, children }: { path: string; isMain?: boolean; children: string },
): VNode {
  return (
    <form method="post" action={path} class={classes("start", isMain && "is-main")}>
      <button
        type="submit"
        name="type"
        value="start"
        class={classes("button", isMain && "primary big")}
      >
        {children}
      </button>
    </form>
  );
}

export function NewBadges({ badges, reader }: { badges: Badge[]; reader: Reader }): VNode {
  const t = translator(SOLO, reader);
  return (
    <>
      {badges.map((badge) => (
        <p key={badge} class="chip new-badge">
          <Art name={BADGES[badge].art} />
          {t("new_badge", { name: inLang(BADGES[badge].name, reader.lang) })}
        </p>
      ))}
    </>
  );
}

interface GoalsProps {
  reader: Reader;
  /** By the count that earns each. */
  badges: Record<number, Badge>;
  reached: number;
  goal: "run_goal" | "streak_goal";
}

/** A mode's badges, won and still to win. */
export function Goals({ reader, badges, reached, goal }: GoalsProps): VNode {
  const t = translator(SOLO, reader);
  return (
    <section class="stack">
      <h2>{t("badges")}</h2>
      <ul class="figures goals">
        {Object.entries(badges).map(([count, badge]) => (
          <li key={badge} class={classes(reached >= Number(count) && "is-won")}>
            <Art name={BADGES[badge].art} alt={reached >= Number(count) ? t("badge_won") : ""} />
            <b>{inLang(BADGES[badge].name, reader.lang)}</b>
            <span>{t(goal, { count: Number(count) })}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface DryProps extends Pick<LobbyProps<unknown>, "reader" | "look"> {
  path: string;
  returnsAt: number | null;
  now: number;
}

export function DryCard({ reader, look, path, returnsAt, now }: DryProps): VNode {
  const t = translator(SOLO, reader);
  const lead = returnsAt === null
    ? t("dry_bank")
    : t("dry_until", { when: whenWillBe(returnsAt, now, reader) });
  return (
    <Card look={look} emblem={<Art name="hourglass-done" />} title={t("dry")} lead={lead}>
      <Start path="/adventure/practice">{t("practice")}</Start>
      <Start path={path} isMain={false}>{t("try_again")}</Start>
    </Card>
  );
}

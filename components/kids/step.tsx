import type { ComponentChildren, VNode } from "preact";
import { Art, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { PlayKey } from "@/content/i18n/kids_play.ts";
import { GAP, type Item, type Scene, type ShownStep } from "@/lib/games/steps/step.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import type { Cue } from "@/lib/sound/effects.ts";
import { type Reading, Voice } from "./voice.tsx";

type T = Translate<PlayKey>;

const PRAISE = ["right_1", "right_2", "right_3"] as const;

interface Props {
  step: ShownStep;
  t: T;
  reading: Reading;
  /** Counts the steps, so that each is drawn afresh. */
  number: number;
  /** What the form `#move` is sent for an option, and for having studied. */
  moveFor(option: number | "studied"): string;
  /** An answer is in, and whether it is right is not known yet. */
  isHeld?: boolean;
  /** What follows a finished step. */
  children?: ComponentChildren;
}

function isSolved({ answer, tried }: ShownStep): boolean {
  return answer !== undefined && tried.includes(answer);
}

/** A wrong tap gets a soft click, never a buzzer. */
export function stepCue(step?: ShownStep, before?: ShownStep): Cue | null {
  if (!step || !before) return null;
  if (isSolved(step) && !isSolved(before)) return "right";
  return step.tried.length > before.tried.length ? "tap" : null;
}

export function Thing({ item, t }: { item: Item; t: T }): VNode {
  // The art set's number keys have Latin digits only.
  if (item.art?.startsWith("keycap-")) return <b class="numeral">{t.digits(item.text)}</b>;
  return item.art ? <Art name={item.art} alt={item.text} /> : <bdi>{t.digits(item.text)}</bdi>;
}

/** `found` is the answer, once it is known: it takes its place in the gap. */
function Pictures({ scene, found, t }: { scene: Scene; found?: Item; t: T }): VNode {
  const { items, columns, shadow } = scene;
  const isHidden = shadow && !found;
  // Persian, unlike Arabic, writes a sum from the left.
  const isPersianSum = t.lang === "fa" && items.some(({ text }) => text === "=");
  const shown = (item: Item): Item =>
    isHidden
      ? { ...item, text: t("shadow", { name: item.text }) }
      : item.art === GAP && found || item;
  return (
    <div
      class={classes("pictures", isHidden && "shadow")}
      dir={isPersianSum ? "ltr" : undefined}
      style={`--columns:${columns};--rows:${Math.ceil(items.length / columns)}`}
    >
      {items.map((item, n) => (
        <span key={n} class={item.art === GAP ? "gap" : undefined}>
          <Thing item={shown(item)} t={t} />
        </span>
      ))}
    </div>
  );
}

export function Onward({ label, value }: { label: string; value: string }): VNode {
  return (
    <button type="submit" form="move" name="move" value={value} class="go" data-focus>
      <span>{label}</span>
      <Icon name="play" />
    </button>
  );
}

function Answers({ step, t, moveFor, isHeld }: Props): VNode {
  const { options, columns, answer, tried } = step;
  const kind = columns ? "field" : options.every(({ art }) => art) ? "pictured" : "worded";
  const isShort = options.every(({ text }) => text.length <= 8);
  return (
    <div
      class={classes("answers", kind, isShort && "short")}
      style={`--columns:${columns ?? options.length};--rows:${options.length / (columns ?? 1)}`}
    >
      {options.map((option, n) => {
        const mark = n === answer ? "right" : !tried.includes(n) ? null : isHeld ? "held" : "tried";
        return (
          <button
            key={n}
            type="submit"
            form="move"
            name="move"
            value={moveFor(n)}
            class={classes("answer", !columns && tone(n), mark)}
            disabled={isHeld || answer !== undefined || tried.includes(n)}
          >
            {/* Beside a number, a small shape would pass for an Arabic zero. */}
            {kind === "worded" && !isShort && <Shape />}
            <Thing item={option} t={t} />
            {mark === "right" && <Icon name="check" />}
          </button>
        );
      })}
    </div>
  );
}

function remarkOn({ step, t, number, isHeld }: Props): string {
  const { answer, options, tried } = step;
  if (answer === undefined) return tried.length > 0 && !isHeld ? t("try_again") : "";
  if (isSolved(step)) return t(PRAISE[number % PRAISE.length] ?? "right_1");
  return t("answer_is", { answer: t.digits(options[answer]?.text ?? "") });
}

/** One question or puzzle, from the pictures to remember through to its explanation. */
export function StepScreen(props: Props): VNode {
  const { step, t, reading, number, moveFor, isHeld, children } = props;
  const { study, scene, options, answer, explanation = "", lang, tried } = step;
  const text = study ? t("study") : t.digits(step.text);
  const remark = remarkOn(props);
  const worded = options.flatMap((option) => option.art ? [] : [option.text]);
  const spoken = answer === undefined ? [remark, text, ...worded] : [remark, explanation];
  const shown = study
    ? { items: study, columns: study.length > 4 ? Math.ceil(study.length / 2) : study.length }
    : scene;
  return (
    <section
      key={`${number} ${!study}`}
      class={classes(
        "step",
        shown && "with-pictures",
        study && "studying",
        answer !== undefined && "over",
      )}
      lang={lang}
    >
      <div class="card ask">
        <div class="asking">
          <Voice
            text={spoken.filter(Boolean).join(". ")}
            lang={lang}
            reading={reading}
            label={t("listen")}
            moment={`${number} ${tried.length}`}
          />
          {study && <Art name="eyes" />}
          <h2 tabIndex={-1} data-focus={!study && answer === undefined ? "" : undefined}>{text}</h2>
          {scene?.target && (
            <span class="target">
              <Thing item={scene.target} t={t} />
            </span>
          )}
        </div>
        {shown && <Pictures scene={shown} found={options[answer ?? -1]} t={t} />}
      </div>
      {!study && <Answers {...props} />}
      <div class={classes("remark", (!!remark || !!study || isHeld) && "shown")}>
        <div role="status" class="grow">
          {remark && (
            <>
              <Art
                name={isSolved(step)
                  ? "star-struck"
                  : answer === undefined
                  ? "thinking-face"
                  : "light-bulb"}
              />
              <p>
                <b>{remark}</b> {t.digits(explanation)}
              </p>
            </>
          )}
        </div>
        {study ? <Onward label={t("ready")} value={moveFor("studied")} /> : children}
      </div>
    </section>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "@/components/ui/classes.ts";
import type { LamhaKey } from "@/content/i18n/mind_lamha.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { present, type Screen } from "@/lib/mind/lamha/frames.ts";
import {
  afterShowing,
  chooseCar,
  chooseStar,
  type Sitting,
  TRIALS,
} from "@/lib/mind/lamha/rules.ts";
import { at, range } from "@/lib/platform/list.ts";
import { cue } from "../sound.ts";
import { digitOf, useKeys } from "../use_keys.ts";
import { Car, type Pair } from "./cars.tsx";
import { Mask, placeOf, ScenePicture, Spark } from "./scene.tsx";

/** Clockwise from the top, each with its key on a number pad. */
const COMPASS = [
  ["n", 8],
  ["ne", 9],
  ["e", 6],
  ["se", 3],
  ["s", 2],
  ["sw", 1],
  ["w", 4],
  ["nw", 7],
] as const;

interface Props {
  sitting: Sitting;
  pair: Pair;
  t: Translate<LamhaKey>;
  onChange(change: (sitting: Sitting) => Sitting): void;
  onResume(): void;
}

/** The layers are all drawn beforehand, so a frame changes one attribute and waits for no render. */
function screenOf(board: HTMLElement): Screen {
  return {
    nextFrame(callback): () => void {
      const request = requestAnimationFrame(callback);
      return () => cancelAnimationFrame(request);
    },
    show: (layer) => board.setAttribute("data-show", layer),
  };
}

function Verdict(
  { sitting: { scene, step }, pair }: Pick<Props, "sitting" | "pair">,
): VNode | null {
  if (step.name !== "verdict") return null;
  const { car, star } = step.answer;
  return (
    <div class="layer">
      <span class={classes("middle", car === scene.car ? "is-right" : "is-wrong")}>
        <Car name={at(pair, scene.car)} />
      </span>
      <span
        class={classes("spot", star === scene.star ? "is-right" : "is-missed")}
        style={placeOf(scene.star)}
      >
        <Spark />
      </span>
      {star !== scene.star && <span class="spot is-wrong" style={placeOf(star)}>✕</span>}
    </div>
  );
}

export function LamhaTrial({ sitting, pair, t, onChange, onResume }: Props): VNode {
  const { step, scene, trials, targetMs } = sitting;
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    // From the board, Tab leads straight to the answers, and none of them looks favoured.
    const target = element.querySelector<HTMLElement>(".primary") ?? element;
    if (!document.querySelector("dialog[open]")) target.focus({ preventScroll: true });
    if (step.name !== "showing") return;
    const cancel = present(
      screenOf(element),
      targetMs,
      (exposure) => onChange((now) => afterShowing(now, exposure)),
    );
    return () => {
      cancel();
      element.removeAttribute("data-show");
    };
  }, [step]);

  const pickCar = (car: number): void => {
    cue("tap");
    onChange((now) => chooseCar(now, car));
  };
  const pickStar = (star: number): void => onChange((now) => chooseStar(now, star));
  useKeys((event) => {
    const digit = digitOf(event);
    const car = Math.max(
      [1, 2].indexOf(digit ?? 0),
      ["ArrowLeft", "ArrowRight"].indexOf(event.key),
    );
    const star = COMPASS.findIndex(([, key]) => key === digit);
    if (step.name === "car" && car >= 0) pickCar(car);
    else if (step.name === "star" && star >= 0) pickStar(star);
    else return false;
    return true;
  });

  const said = step.name !== "verdict" ? step.name : step.isRight ? "right" : "wrong";
  const place = trials.length + (step.name === "verdict" ? 0 : 1);
  return (
    <div class="mind-play lamha" data-step={step.name} data-trial={place}>
      <div class="row spread">
        <span class="chip">{t("trial_of", { place, count: TRIALS })}</span>
        <span class="chip">{t("ms", { count: Math.round(targetMs) })}</span>
      </div>
      <p class="mind-say" role="status">{t(`say_${said}`)}</p>
      <div ref={board} class="mind-board lamha-board" dir="ltr" tabIndex={-1}>
        {step.name === "showing" && (
          <>
            <i class="fixation" />
            <ScenePicture scene={scene} pair={pair} />
            <Mask />
          </>
        )}
        {step.name === "car" && (
          <div class="layer lamha-cars">
            {pair.map((name, car) => (
              <button
                key={name}
                type="button"
                data-pick={name}
                onClick={() => pickCar(car)}
              >
                <Car name={name} />
                <span>
                  <kbd>{t.number(car + 1)}</kbd> {t(name)}
                </span>
              </button>
            ))}
          </div>
        )}
        {step.name === "star" && (
          <div class="layer">
            <span class="middle">
              <Car name={at(pair, step.car)} />
            </span>
            {COMPASS.map(([name, key], star) => (
              <button
                key={name}
                type="button"
                class="spot"
                style={placeOf(star)}
                data-direction={star}
                aria-label={`${t(name)} ${t.number(key)}`}
                onClick={() => pickStar(star)}
              >
                <kbd>{t.number(key)}</kbd>
              </button>
            ))}
          </div>
        )}
        <Verdict sitting={sitting} pair={pair} />
        {step.name === "paused" && (
          <div class="layer lamha-pause">
            <p dir="auto">{t("not_counted")}</p>
            <button type="button" class="button primary big" onClick={onResume}>
              {t("resume")}
            </button>
          </div>
        )}
      </div>
      <div class="lamha-track" aria-hidden="true">
        {range(TRIALS).map((n) => (
          <i key={n} class={trials[n] && (trials[n].isRight ? "hit" : "miss")} />
        ))}
      </div>
    </div>
  );
}

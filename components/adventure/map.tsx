import type { VNode } from "preact";
import { Art, Shape } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { MAP } from "@/content/i18n/map.ts";
import { STAGES_PER_WORLD, worldIndexOf, WORLDS } from "@/content/worlds.ts";
import { MOST_STARS } from "@/lib/adventure/stars.ts";
import { inLang } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { at, range, sum } from "@/lib/platform/list.ts";
import { type Layout, TALL, WIDE } from "./layouts.ts";
import { stagePath } from "./onward.tsx";
import { Scenery } from "./scenery.tsx";

interface Props {
  reader: Reader;
  /** The first unfinished stage, counted from 1. */
  current: number;
  /** The best stars of each stage, the first stage's first. */
  stars: readonly number[];
  /** The world to show. Without it, the current stage's. */
  world?: number;
}

function placeIn({ name, width, height, stages }: Layout, step: number): string {
  const [x, y] = at(stages, step);
  return `--${name}-x:${(100 * x / width).toFixed(1)}%;--${name}-y:${
    (100 * y / height).toFixed(2)
  }%`;
}

function Stage({ reader, current, stars, stage }: Props & { stage: number }): VNode {
  const t = translator(MAP, reader);
  const count = stars[stage - 1] ?? 0;
  if (stage > current) {
    return (
      <span class="stage-gem is-locked" role="img" aria-label={t("stage_locked", { stage })}>
        {t.number(stage)}
      </span>
    );
  }
  const isNext = stage === current;
  return (
    <a
      class={classes("stage-gem", isNext && "is-next")}
      href={stagePath(stage)}
      aria-label={t(isNext ? "stage_next" : "stage_done", { stage, count })}
    >
      {t.number(stage)}
      {!isNext && (
        <span class="stage-stars tone-4">
          {range(MOST_STARS).map((star) => (
            <span key={star} class={classes(star < count && "is-won")}>
              <Shape />
            </span>
          ))}
        </span>
      )}
    </a>
  );
}

/** One world of the adventure, drawn once for a phone and once for a desktop. */
export function AdventureMap(props: Props): VNode {
  const { reader, current, stars } = props;
  const t = translator(MAP, reader);
  const shown = props.world !== undefined && WORLDS[props.world]
    ? props.world
    : worldIndexOf(current);
  const world = at(WORLDS, shown);
  const before = shown * STAGES_PER_WORLD;
  const won = sum(stars.slice(before, before + STAGES_PER_WORLD));
  return (
    <section class="stack world" id="map" style={`--hue:${world.hue};--glow-hue:${world.glow}`}>
      <div class="row spread">
        <div>
          <h2>{inLang(world.name, reader.lang)}</h2>
          <p class="muted">
            {t("stages", { first: before + 1, last: before + STAGES_PER_WORLD })}.{" "}
            {t("stars", { count: won, all: MOST_STARS * STAGES_PER_WORLD })}
          </p>
        </div>
        <nav class="worlds" aria-label={t("worlds")}>
          {WORLDS.map(({ name, art }, index) => (
            <a
              key={art}
              class={classes("button", index > worldIndexOf(current) && "is-ahead")}
              href={`/adventure?world=${index}#map`}
              aria-current={index === shown || undefined}
            >
              <Art name={art} alt={inLang(name, reader.lang)} />
            </a>
          ))}
        </nav>
      </div>
      <div class="world-map">
        {[TALL, WIDE].map((layout) => (
          <Scenery
            key={layout.name}
            world={world}
            layout={layout}
            reached={Math.max(0, current - before)}
          />
        ))}
        <ol>
          {range(STAGES_PER_WORLD).map((step) => (
            <li key={step} style={`${placeIn(TALL, step)};${placeIn(WIDE, step)}`}>
              <Stage {...props} stage={before + step + 1} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

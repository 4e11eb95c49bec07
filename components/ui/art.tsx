import { asset } from "fresh/runtime";
import type { VNode } from "preact";
import type { IconName } from "./icon_names.ts";

const TONES = 6;

/** A Fluent Emoji picture, sized by `--art`. Without `alt` it is decoration. */
export function Art(
  { name, alt = "", lazy }: { name: string; alt?: string; lazy?: boolean },
): VNode {
  const src = asset(`/art/${name}.svg`);
  return (
    <img
      class="art"
      loading={lazy ? "lazy" : undefined}
      src={src}
      alt={alt}
      width={32}
      height={32}
    />
  );
}

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={`${asset("/icons.svg")}#${name}`} />
    </svg>
  );
}

/** The class that gives a team, a player or an option its colour and shape. */
export function tone(index: number): string {
  return `tone-${index % TONES}`;
}

/** The shape of the nearest tone. */
export function Shape(): VNode {
  return <i class="shape" />;
}

/** The style that colours a `hued` element. */
export function hueStyle(hue: number): string {
  return `--hue:${hue}`;
}

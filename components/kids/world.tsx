import type { ComponentChildren, VNode } from "preact";
import { Art, hueStyle, Icon } from "@/components/ui/art.tsx";
import type { WorldKey } from "@/content/i18n/kids_worlds.ts";
import type { ChildBand } from "@/lib/bank/taxonomy.ts";
import type { Translate } from "@/lib/i18n/translate.ts";

export type T = Translate<WorldKey>;

const SCENERY: Record<ChildBand, string[]> = {
  babys: ["sun-with-face", "cloud", "tulip", "sunflower"],
  kids: ["sun", "cloud", "palm-tree", "sailboat"],
  juniors: ["ringed-planet", "comet", "satellite", "rocket"],
};

interface Props {
  band: ChildBand;
  t: T;
  title: string;
  /** Stands in place of the way home. */
  corner?: VNode;
  children: ComponentChildren;
}

/** The frame of a child's page. Its one way out is the parent's gate. */
export function World({ band, t, title, corner, children }: Props): VNode {
  return (
    <div class={`world world-${band}`}>
      <div class="scenery">{SCENERY[band].map((name) => <Art key={name} name={name} lazy />)}</div>
      <header>
        {corner ?? (
          <a class="knob" href="/kids">
            <Art name="house" alt={t("home")} />
          </a>
        )}
        <h1>{title}</h1>
        <a class="door" href="/kids/gate" aria-label={t("grown_ups")} title={t("grown_ups")}>
          <Icon name="lock" />
        </a>
      </header>
      <main>{children}</main>
    </div>
  );
}

export interface TileProps {
  art: string;
  hue: number;
  name: string;
  /** A page to go to. With none, the tile sends `start` through the `StartForm`. */
  href?: string;
  start?: string;
  children?: ComponentChildren;
}

export function Tile({ art, hue, name, href, start, children }: TileProps): VNode {
  const face = (
    <>
      <span class="face">
        <Art name={art} />
      </span>
      <span class="caption">
        <b>{name}</b>
        {children}
      </span>
    </>
  );
  const look = { class: "tile", style: hueStyle(hue) };
  return href
    ? <a {...look} href={href}>{face}</a>
    : <button {...look} type="submit" form="start" name="start" value={start}>{face}</button>;
}

export function StartForm(): VNode {
  return <form id="start" method="post" action="/kids" hidden />;
}

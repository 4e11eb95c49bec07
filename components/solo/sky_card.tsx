import type { ComponentChildren, VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { type Look, skyStyle } from "./looks.ts";

interface CardProps {
  look: Look;
  /** Stands above the title, in place of the look's picture. */
  emblem?: VNode;
  title: string;
  lead?: string;
  children: ComponentChildren;
}

/** Offline stages show it too, so it imports no catalog. */
export function Card({ look, emblem, title, lead, children }: CardProps): VNode {
  return (
    <section class="solo-card sky stack centre" style={skyStyle(look)}>
      <div class="emblem">{emblem ?? <Art name={look.art} />}</div>
      <div>
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

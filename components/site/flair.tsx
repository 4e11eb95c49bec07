import type { VNode } from "preact";
import type { Flair } from "@/lib/site/tags.ts";

export function Portrait({ flair }: { flair?: Flair }): VNode | null {
  return flair?.portrait ? <img class="portrait" src={flair.portrait} alt="" /> : null;
}

export function NameTag({ flair }: { flair?: Flair }): VNode | null {
  if (!flair?.tag) return null;
  return <bdi class={flair.isOwner ? "name-tag is-owner" : "name-tag"}>{flair.tag}</bdi>;
}

/** A player's name, between the picture and the tag that the owner gave them. */
export function Flaired({ name, flair }: { name: string; flair?: Flair }): VNode {
  return (
    <>
      <Portrait flair={flair} />
      <bdi>{name}</bdi>
      {flair?.tag && " "}
      <NameTag flair={flair} />
    </>
  );
}

import type { VNode } from "preact";
import { Move, type Props, Tag } from "./parts.tsx";

/** Among bots: what each has said of the word so far. */
export function Clues({ view: { said }, t }: Props): VNode | null {
  if (!said) return null;
  return (
    <ul class="clues" aria-label={t("clues")}>
      {said.map((who, index) => (
        <li key={index}>
          <Tag who={who} />
          <bdi>{who.text}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function Replies({ view: { replies = [], round }, turn }: Props & { turn: number }): VNode {
  return (
    <div class="stack replies">
      {replies.map((text, reply) => (
        <Move key={text} action={{ type: "asked", round, turn, reply }} class="option">
          <bdi>{text}</bdi>
        </Move>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import type { Picture } from "@/lib/bank/question.ts";

/** The caption of a picture or a clip. A view holds a credit only from the reveal on. */
export function Credit({ credit }: Pick<Picture, "credit">): VNode | null {
  if (!credit) return null;
  const { text, href } = credit;
  return (
    <figcaption dir="auto">
      {href ? <a href={href} target="_blank" rel="noreferrer">{text}</a> : text}
    </figcaption>
  );
}

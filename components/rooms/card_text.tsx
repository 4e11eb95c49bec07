import type { VNode } from "preact";
import { Art } from "@/components/ui/art.tsx";
import { direction, type Lang } from "@/lib/i18n/lang.ts";
import { useRoom } from "./screen.ts";

interface Props {
  text: string;
  /** The deck's language, which need not be the reader's. */
  lang: Lang;
}

/** Words from a deck, or typed in answer to it, in their own direction. */
export function CardText({ text, lang }: Props): VNode {
  return <bdi lang={lang}>{useRoom().r.digits(text, lang)}</bdi>;
}

/** A deck's question. With `art` it leads the screen; without, it is a strip above the action. */
export function CardQuestion({ text, lang, art }: Props & { art?: string }): VNode {
  const { r } = useRoom();
  return (
    <div class={art ? "prompt" : "prompt is-strip"}>
      {art && <Art name={art} />}
      <div class="prompt-words">
        <h2 lang={lang} dir={direction(lang)}>{r.digits(text, lang)}</h2>
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { optionsClass, OptionText } from "@/components/bank/options.tsx";
import { Art, Icon, Shape, tone } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import { HELPS } from "@/lib/solo/attempt.ts";
import { HELP_ART } from "./looks.ts";
import { MoveForm, type PlayProps } from "./parts.tsx";

function Mark({ view: { reveal }, t, index }: PlayProps & { index: number }): VNode {
  const isCorrect = index === reveal?.correct;
  if (!isCorrect && index !== reveal?.chosen) return <Shape />;
  return (
    <>
      <Icon name={isCorrect ? "check" : "xmark"} />
      <span class="unseen">{t(isCorrect ? "the_answer" : "your_answer")}</span>
    </>
  );
}

interface OptionsProps extends PlayProps {
  /** The option that is on its way to the server. */
  sent?: string | null;
  /** A few words beside each option. */
  tags?: (string | null)[];
}

export function Options({ view, t, sent, tags }: OptionsProps): VNode {
  const { options, removed, reveal, prompt: { lang, media } } = view;
  const lookOf = (index: number): string | false => {
    if (!reveal) return removed.includes(index) ? "is-faded" : sent === `${index}` && "is-chosen";
    if (index === reveal.correct) return "is-right";
    return index === reveal.chosen ? "is-wrong" : "is-faded";
  };
  return (
    <MoveForm view={view} type="answer" class={optionsClass(options, media)}>
      {options.map((text, index) => (
        <button
          key={index}
          type="submit"
          name="option"
          value={index}
          class={classes("option", tone(index), lookOf(index))}
          data-key={`Digit${index + 1}`}
          aria-keyshortcuts={`${index + 1}`}
          disabled={reveal !== null || removed.includes(index)}
        >
          <Mark view={view} t={t} index={index} />
          <OptionText text={text} lang={lang} t={t} />
          {tags?.[index] && (
            <span class="option-tag">
              <bdi>{tags[index]}</bdi>
            </span>
          )}
          {!reveal && <kbd aria-hidden="true">{t.number(index + 1)}</kbd>}
        </button>
      ))}
    </MoveForm>
  );
}

/** Shown only to a player who has a help, or has just used their last. */
export function Helps({ view, t }: PlayProps): VNode | null {
  const { helps, usedHelps } = view;
  if (!helps || (usedHelps.length === 0 && HELPS.every((help) => helps[help] === 0))) return null;
  return (
    <MoveForm view={view} type="help" class="solo-helps">
      {HELPS.map((help) => (
        <button
          key={help}
          type="submit"
          name="help"
          value={help}
          class="button"
          disabled={helps[help] === 0 || usedHelps.includes(help)}
        >
          <Art name={HELP_ART[help]} />
          <span>{t(`help_${help}`)}</span>
          <b class="count">{t.number(helps[help])}</b>
        </button>
      ))}
    </MoveForm>
  );
}

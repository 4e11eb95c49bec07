import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { say, type Values } from "./phrase.ts";

/** One way of asking, with `{slots}`. The explanation may also use `{answer}`. */
export interface Template {
  id: string;
  text: Trio;
  explanation: Trio;
}

export type Filling = Omit<Draft, "template" | "text" | "explanation"> & { values: Values };

export function ask(template: Template, { values, ...rest }: Filling): Draft {
  return {
    ...rest,
    template: template.id,
    text: say(template.text, values),
    explanation: say(template.explanation, { ...values, answer: rest.answer }),
  };
}

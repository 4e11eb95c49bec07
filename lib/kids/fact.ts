import type { BankServices } from "@/lib/bank/bank.ts";
import type { ChildSubject } from "@/lib/bank/taxonomy.ts";
import type { Learner } from "./learner.ts";
import { askable } from "./questions.ts";

/** The subjects whose questions are about the world, and so stand without their options. */
const KNOWLEDGE: ChildSubject[] = ["animals", "explorer", "art"];

export interface Fact {
  question: string;
  answer: string;
  explanation: string;
}

/** Something to learn with nothing at stake. `null` if the child may be shown none. */
export async function someFact(
  { bank, random }: BankServices,
  learner: Learner,
): Promise<Fact | null> {
  for (const subject of random.shuffle(KNOWLEDGE)) {
    const facts = askable(await bank.childShelf(learner.band, subject), learner)
      .flatMap((question) => {
        const { text = "", answer = "", explanation } = question[learner.lang] ?? {};
        const standsAlone = explanation && !question.media?.pictures;
        return standsAlone ? [{ question: text, answer, explanation }] : [];
      });
    if (facts.length > 0) return random.pick(facts);
  }
  return null;
}

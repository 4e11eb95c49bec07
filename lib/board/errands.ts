import { type Prompt, promptOf } from "@/lib/bank/prompt.ts";
import type { Picture, Question } from "@/lib/bank/question.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { type Lang, LANGS } from "@/lib/i18n/lang.ts";
import { isStreamed } from "@/lib/listening/streams.ts";
import type { OutsideServices } from "@/lib/outside/outside.ts";
import { searchFor, type Slot } from "@/lib/pictures/search.ts";
import { type Reply, UNAVAILABLE } from "@/lib/platform/remote.ts";

/** How many other clips are tried in place of one that its service does not have. */
const MOST_STAND_INS = 6;

export type Edit = (prompt: Prompt) => Prompt;

/** One thing to fetch for one question of a round. */
export interface Errand {
  promptId: string;
  run(): Promise<Reply<Edit>>;
}

function errand<T>(
  { id }: Prompt,
  fetch: () => Promise<Reply<T>>,
  apply: (prompt: Prompt, found: T) => Prompt,
): Errand {
  return {
    promptId: id,
    async run(): Promise<Reply<Edit>> {
      const found = await fetch();
      if (found === UNAVAILABLE) return UNAVAILABLE;
      return found === null ? null : (prompt) => apply(prompt, found);
    },
  };
}

/** The room's language first; then the others, since each phone has its own. */
export function translationErrands(
  { outside: { translator } }: OutsideServices,
  prompts: Prompt[],
  roomLang: Lang,
): Errand[] {
  if (!translator) return [];
  return [...new Set([roomLang, ...LANGS])].flatMap((lang) =>
    prompts.flatMap((prompt) => {
      const { ar, [lang]: own } = prompt.wordings;
      if (own || !ar) return [];
      return errand(prompt, () => translator.translate(ar, lang), (to, translation) => ({
        ...to,
        wordings: { ...to.wordings, [lang]: translation },
      }));
    })
  );
}

/** The cache for every slot first, so that what is known never waits behind a search. */
export async function pictureErrands(
  { bank, outside: { pictures } }: OutsideServices,
  prompts: Prompt[],
): Promise<Errand[]> {
  if (!pictures) return [];
  const known: Errand[] = [];
  const searches: Errand[] = [];
  for (const slot of ["picture", "answerPicture"] satisfies Slot[]) {
    for (const prompt of prompts.filter(({ media }) => !media[slot])) {
      const shelf = await bank.shelf(prompt.category);
      const question = shelf?.find(prompt.id);
      const search = shelf && question && searchFor(question, shelf.category, slot);
      if (!search) continue;
      const apply = (to: Prompt, picture: Picture): Prompt => ({
        ...to,
        media: { ...to.media, [slot]: picture },
      });
      const isKnown = await pictures.recall(search) !== null;
      (isKnown ? known : searches).push(errand(prompt, () => pictures.find(search), apply));
    }
  }
  return [...known, ...searches];
}

/** Gets each streamed clip ready, with its credit. One that is gone gives way to another. */
export function clipErrands(
  { bank, random, outside: { streams } }: OutsideServices,
  prompts: Prompt[],
): Errand[] {
  const taken = new Set(prompts.map(({ id }) => id));
  const ready = async (prompt: Prompt): Promise<Reply<Prompt>> => {
    const { audio } = prompt.media;
    const sound = audio ? await streams.sound(audio.src) : null;
    if (sound === UNAVAILABLE) return sound;
    if (!audio || !sound) return null;
    if (!("credit" in sound)) return prompt;
    return { ...prompt, media: { audio: { ...audio, credit: sound.credit } } };
  };
  const standIn = async ({ id, category }: Prompt): Promise<Reply<Prompt>> => {
    const shelf = await bank.shelf(category);
    const questions = shelf?.questions.filter((question) => shelf.deals(question)) ?? [];
    const gone = shelf?.find(id);
    const level = (of?: Question): number => DIFFICULTIES.indexOf(of?.difficulty ?? "medium");
    const distance = (question: Question): number => Math.abs(level(question) - level(gone));
    const nearest = random.shuffle(questions.filter((question) => !taken.has(question.id)))
      .sort((a, b) => distance(a) - distance(b));
    for (const question of nearest.slice(0, MOST_STAND_INS)) {
      const prompt = await ready(promptOf(question));
      if (prompt === null) continue;
      taken.add(question.id);
      return prompt;
    }
    return null;
  };
  return prompts.filter(({ category }) => isStreamed(category)).map((prompt) =>
    errand(prompt, async () => await ready(prompt) ?? standIn(prompt), (_, playable) => playable)
  );
}

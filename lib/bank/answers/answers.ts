import type { Bank } from "@/lib/bank/bank.ts";
import { type Prompt, wordingFor } from "@/lib/bank/prompt.ts";
import type { Question } from "@/lib/bank/question.ts";
import { keys } from "@/lib/bank/store.ts";
import { isOwnId } from "@/lib/bank/stored.ts";
import type { Lang } from "@/lib/i18n/lang.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { type Cancel, HOUR, MINUTE } from "@/lib/platform/clock.ts";
import { CONFLICT, getAll, retrying } from "@/lib/platform/kv.ts";
import { runs } from "@/lib/platform/list.ts";
import { pickKey, reconsider } from "./doubts.ts";

export const FLUSH_MS = MINUTE;
const SUMS_PER_COMMIT = 300;
const EVENTS_PER_COMMIT = 100;

/** An option is known by its text, since a game may have shuffled it or the question be edited. */
interface Noted extends Many {
  category: string;
  id: string;
  lang: Lang;
  text: string;
  picked: string;
}

interface Many {
  count: number;
  event?: string;
}

interface Sum {
  question: Question;
  option: number;
  count: number;
}

/** Counts which options players pick. A move only touches memory; the sums are stored later. */
export class Answers {
  #noted = new Map<string, Noted>();
  #cancel: Cancel | null = null;
  #flushing: Promise<void> = Promise.resolve();

  constructor(private services: Basics & { bank: Bank }) {}

  /**
   * `option` is 0 for the prompt's answer, and n for its nth wrong option. Picks that several
   * processes may see name their `event`, and only the first process's are counted.
   */
  note(prompt: Prompt, option: number, { count, event }: Many = { count: 1 }): void {
    const { id, category } = prompt;
    const { lang, text, answer, wrong } = wordingFor(prompt, "ar");
    const picked = option === 0 ? answer : wrong[option - 1];
    if (picked === undefined || isOwnId(category)) return;
    // An event names one showing of one question, and a short key is far quicker to look up.
    const key = event ? `${event} ${option}` : `${id}\n${text}\n${picked}`;
    const before = this.#noted.get(key)?.count ?? 0;
    this.#noted.set(key, { category, id, lang, text, picked, event, count: before + count });
    this.#cancel ??= this.services.clock.after(FLUSH_MS, () => this.flush());
  }

  /** Stores what was noted. It never rejects: a failure is logged, and those counts are lost. */
  flush(): Promise<void> {
    this.#cancel?.();
    this.#cancel = null;
    const noted = [...this.#noted.values()];
    this.#noted.clear();
    return this.#flushing = this.#flushing.then(() => this.#store(noted))
      .catch((error) => this.services.log.error("answers_not_stored", error));
  }

  /** Leaves out the events that another process has counted. */
  async #uncounted(noted: Noted[]): Promise<Noted[]> {
    const { kv } = this.services;
    const ours = new Set<Deno.KvKeyPart | undefined>([undefined]);
    const events = [...new Set(noted.flatMap(({ event }) => event ?? []))];
    for (const run of runs(events, EVENTS_PER_COMMIT)) {
      const claimed = await retrying(async () => {
        const free = (await getAll(kv, run.map(keys.counted))).filter(({ value }) => !value);
        const commit = kv.atomic().check(...free);
        for (const { key } of free) commit.set(key, true, { expireIn: HOUR });
        return (await commit.commit()).ok ? free : CONFLICT;
      });
      for (const { key } of claimed) ours.add(key.at(-1));
    }
    return noted.filter(({ event }) => ours.has(event));
  }

  async #sumsOf(noted: Noted[]): Promise<Sum[]> {
    const sums: Sum[] = [];
    for (const [category, ofCategory] of Map.groupBy(noted, (one) => one.category)) {
      const shelf = await this.services.bank.anyShelf(category);
      for (const { id, lang, text, picked, count } of ofCategory) {
        const question = shelf?.find(id);
        const wording = question?.[lang];
        if (!question || wording?.text !== text) continue;
        const option = [wording.answer, ...wording.wrong].indexOf(picked);
        if (option >= 0) sums.push({ question, option, count });
      }
    }
    return sums;
  }

  async #store(noted: Noted[]): Promise<void> {
    const { kv, clock } = this.services;
    const sums = await this.#sumsOf(await this.#uncounted(noted));
    for (const run of runs(sums, SUMS_PER_COMMIT)) {
      await retrying(() =>
        run.reduce(
          (commit, one) => commit.sum(pickKey(one.question, one.option), BigInt(one.count)),
          kv.atomic(),
        ).commit()
      );
    }
    for (const question of new Set(sums.map(({ question }) => question))) {
      await reconsider(kv, question, clock.now());
    }
  }
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "@/components/ui/art.tsx";
import type { IconName } from "@/components/ui/icon_names.ts";
import type { WordsKey } from "@/content/i18n/mind_words.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { keyOf } from "@/lib/mind/arabic/letters.ts";
import { HINT_COST, starsOf, withMarks, type WordsProgress } from "@/lib/mind/words/progress.ts";
import {
  type Entry,
  isSolved,
  type Marks,
  spell,
  type Verdict,
  withHint,
  type WordBoard,
} from "@/lib/mind/words/rules.ts";
import { range } from "@/lib/platform/list.ts";
import type { Turn } from "../levels.tsx";
import { cue, note } from "../sound.ts";
import { digitOf, useKeys } from "../use_keys.ts";
import { Crossword } from "./crossword.tsx";
import { toggled, Wheel } from "./wheel.tsx";

const CUES = {
  found: "right",
  extra: "help",
  again: "tap",
  short: "tap",
  unknown: "pass",
} as const;

interface Said {
  kind: Verdict | "clue" | "no_stars";
  text?: string;
  lit?: Entry;
}

type Props = Turn<WordsProgress, WordBoard> & { t: Translate<WordsKey> };

/** A new order, never the one it had. */
function reshuffled(places: number[]): number[] {
  const next = places.map((place) => ({ place, turn: Math.random() }))
    .sort((a, b) => a.turn - b.turn).map(({ place }) => place);
  return next.join() === places.join() ? reshuffled(places) : next;
}

export function Board({ number, level, progress, marks, isDone, save, finish, t }: Props): VNode {
  const [places, setPlaces] = useState(range(level.wheel.length));
  const [trace, setTrace] = useState<number[]>([]);
  const [said, setSaid] = useState<Said | null>(null);
  const stars = starsOf(progress);
  const clued = level.entries.filter(({ clue }) => clue);
  const lettersOf = (tiles: number[]): string => tiles.map((tile) => level.wheel[tile]).join("");
  // An effect, since words found on another device can fill the board too.
  useEffect(() => {
    if (!isDone && isSolved(level, marks)) finish(marks, level.entries.length + marks.extra.length);
  }, [marks]);

  const mark = (next: Marks): void => save((before) => withMarks(before, number, next));
  const retrace = (tiles: number[]): void => {
    if (isDone) return;
    if (tiles.length > 0) note(tiles.length + 4, 0.15);
    setTrace(tiles);
    if (said?.kind !== "clue") setSaid(null);
  };
  const submit = (tiles: number[]): void => {
    setTrace([]);
    if (isDone || tiles.length < 2) return;
    const { verdict, word, marks: next } = spell(level, marks, lettersOf(tiles));
    if (next !== marks) mark(next);
    cue(CUES[verdict]);
    setSaid({ kind: verdict, text: word, lit: level.entries.find((e) => e.word === word) });
  };
  const say = (next: Said | null): void => {
    setTrace([]);
    setSaid(next);
  };
  const hint = (): void => {
    if (isSolved(level, marks)) return;
    if (stars < HINT_COST) return say({ kind: "no_stars" });
    say(null);
    cue("reveal");
    mark(withHint(level, marks));
  };
  const showClue = (entry?: Entry): void => say({ kind: "clue", text: entry?.clue, lit: entry });
  const nextClue = (): void =>
    showClue(clued[(clued.findIndex((entry) => entry === said?.lit) + 1) % clued.length]);
  useKeys((event) => {
    const digit = digitOf(event);
    const tile = digit !== null ? places.indexOf(digit - 1) : [...level.wheel].findIndex(
      (letter, each) => keyOf(letter) === keyOf(event.key) && !trace.includes(each),
    );
    if (tile >= 0) retrace(toggled(trace, tile));
    else if (trace.length === 0) return false;
    else if (event.key === "Enter") submit(trace);
    else if (event.key === "Backspace") retrace(trace.slice(0, -1));
    else if (event.key === "Escape") retrace([]);
    else return false;
    return true;
  });

  const tool = (name: WordsKey, icon: IconName, onClick: () => void, badge?: string): VNode => (
    <button
      type="button"
      class="button round"
      data-tool={name}
      aria-label={t(name)}
      title={t(name)}
      disabled={(name === "enter" || name === "erase") && trace.length === 0}
      onClick={onClick}
    >
      <Icon name={icon} />
      {badge && (
        <small aria-hidden="true">
          {badge}
          <Icon name="star" />
        </small>
      )}
    </button>
  );
  return (
    <div class="words" data-level={number} data-solved={isDone || undefined}>
      <div class="row spread">
        <span class="chip">{t("level", { level: number })}</span>
        {clued.length > 0 && tool("clue", "wand-magic-sparkles", nextClue)}
        <span key={stars} class="chip stars" role="img" aria-label={t("stars", { count: stars })}>
          <Icon name="star" />
          {t.number(stars)}
        </span>
      </div>
      <Crossword board={level} marks={marks} lit={said?.lit} t={t} onClue={showClue} />
      <p class="words-say" role="status" data-said={trace.length > 0 ? "tracing" : said?.kind}>
        {trace.length > 0 ? <b lang="ar" dir="rtl">{lettersOf(trace)}</b> : said && (
          <>
            {said.text && <b lang="ar" dir="rtl">{said.text}</b>}
            {said.kind !== "clue" && <span>{t(`say_${said.kind}`)}</span>}
          </>
        )}
      </p>
      <div class="words-hand">
        <div>
          {tool("erase", "xmark", () => retrace([]))}
          {tool("shuffle", "shuffle", () => setPlaces(reshuffled(places)))}
        </div>
        <Wheel
          letters={level.wheel}
          places={places}
          trace={trace}
          label={t("wheel")}
          onTrace={retrace}
          onSubmit={submit}
        />
        <div>
          {tool("enter", "check", () => submit(trace))}
          {tool("hint", "lightbulb", hint, t.number(HINT_COST))}
        </div>
      </div>
    </div>
  );
}

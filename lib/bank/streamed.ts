import { z } from "zod";
import { inLang, type Lang, type Trio } from "@/lib/i18n/lang.ts";
import { readContent } from "@/lib/platform/content.ts";
import { at, range, sum } from "@/lib/platform/list.ts";
import { hash52 } from "@/lib/text/hash.ts";
import { readTable } from "./generated/table.ts";
import type { QuestionLine, Wording } from "./question.ts";
import { DIFFICULTIES } from "./taxonomy.ts";

const SONGS_PER_SINGER = 3;
const PREVIEW_SECONDS = 30;
/** The verses are chosen to be short enough to be heard whole within this. */
const VERSE_SECONDS = 60;

const voice = {
  name: z.tuple([z.string(), z.string(), z.string()]),
  difficulty: z.enum(DIFFICULTIES),
};
const reciterSchema = z.strictObject({
  ...voice,
  edition: z.string(),
  bitrate: z.int(),
  verses: z.array(z.tuple([z.int(), z.int()])),
});
const singerSchema = z.strictObject({ ...voice, spellings: z.array(z.string()) });
type Voice = Pick<z.infer<typeof singerSchema>, "name" | "difficulty">;

export interface Recitation {
  category: "reciters";
  edition: string;
  bitrate: number;
  /** Counted from the start of the Quran. */
  verseNumber: number;
}

export interface Song {
  category: "singers";
  /** The words to search with, then other ways in which a catalogue may write the name. */
  artistNames: string[];
  /** Which of the singer's songs, in the catalogue's order. */
  rank: number;
}

/** A question whose sound comes from a public service. */
export interface StreamedClip {
  source: Recitation | Song;
  line: QuestionLine;
}

interface Draft {
  source: Recitation | Song;
  voice: Voice;
  /** Everyone in the category, from whom the wrong options come. */
  voices: Voice[];
  /** Tells it from the other clips of its voice. */
  turn: number;
  text: Trio;
  explanation: Trio;
  seconds: number;
}

function clipOf({ source, voice, voices, turn, text, explanation, seconds }: Draft): StreamedClip {
  const code = hash52(`${source.category} ${voice.name[1]} ${turn}`).toString(36);
  const id = `${source.category}-${code}`;
  const place = voices.indexOf(voice);
  const rivals = range(3).map((step) => at(voices, (place + 1 + turn + step * 3) % voices.length));
  const wording = (lang: Lang): Wording => ({
    text: inLang(text, lang),
    answer: inLang(voice.name, lang),
    wrong: rivals.map(({ name }) => inLang(name, lang)),
    explanation: inLang(explanation, lang),
  });
  const media = { audio: { src: `/clips/${code}`, t0: 0, t1: seconds } };
  const wordings = { ar: wording("ar"), en: wording("en"), fa: wording("fa") };
  const filing = { id, fact: id, template: source.category, difficulty: voice.difficulty };
  return { source, line: { ...filing, media, ...wordings } };
}

function recitations(): StreamedClip[] {
  const surahs = readTable("surahs");
  const voices = readContent("listening/reciters.jsonl", reciterSchema);
  return voices.flatMap((voice) =>
    voice.verses.map(([surah, verse], turn) => {
      const { edition, bitrate } = voice;
      const before = sum(surahs.slice(0, surah - 1).map((row) => row.number("verses")));
      const [ar, en, fa] = at(surahs, surah - 1).trio();
      return clipOf({
        source: { category: "reciters", edition, bitrate, verseNumber: before + verse },
        voice,
        voices,
        turn,
        text: ["استمع: من القارئ؟", "Listen: who is reciting?", "گوش کنید: قاری کیست؟"],
        explanation: [
          `سورة ${ar}، الآية ${verse}.`,
          `Surah ${en}, verse ${verse}.`,
          `سورهٔ ${fa}، آیهٔ ${verse}.`,
        ],
        seconds: VERSE_SECONDS,
      });
    })
  );
}

function songs(): StreamedClip[] {
  const voices = readContent("listening/singers.jsonl", singerSchema);
  return voices.flatMap((voice) =>
    range(SONGS_PER_SINGER).map((turn) => {
      const [ar, en] = voice.name;
      return clipOf({
        source: { category: "singers", artistNames: [en, ar, ...voice.spellings], rank: turn },
        voice,
        voices,
        turn,
        text: ["استمع: صوت مَن هذا؟", "Listen: who is singing?", "گوش کنید: خواننده کیست؟"],
        explanation: [
          "المقطع معاينة من متجر iTunes.",
          "The clip is a preview from the iTunes Store.",
          "این تکه، پیش‌نمایشی از فروشگاه iTunes است.",
        ],
        seconds: PREVIEW_SECONDS,
      });
    })
  );
}

/** The clips of each streamed category, by category id. A call reads its tables afresh. */
export const STREAMED: Record<string, () => StreamedClip[]> = {
  reciters: recitations,
  singers: songs,
};

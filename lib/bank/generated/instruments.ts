import { mediaPath } from "@/lib/bank/media_path.ts";
import type { Media } from "@/lib/bank/question.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { distinct, nearest } from "./rivals.ts";
import { indexBy, readTable, type Row } from "./table.ts";
import { ask, type Template } from "./template.ts";

export const CLIP_SECONDS = 6;

/** A tune of `tunes.tsv` as one instrument plays it. */
export interface Clip {
  tune: string;
  /** A General MIDI program from 1 to 128, or `drums`. */
  program: string;
  octaves: number;
}

const FAMILIES: { id: string; name: Trio }[] = [
  { id: "keys", name: ["آلات المفاتيح", "keyboard", "سازهای شستی‌دار"] },
  { id: "strings", name: ["الآلات الوترية", "string", "سازهای زهی"] },
  { id: "wind", name: ["آلات النفخ", "wind", "سازهای بادی"] },
  { id: "struck", name: ["الآلات التي تُقرع أو تُنقر", "percussion", "سازهای کوبه‌ای"] },
];

const INSTRUMENT: Template = {
  id: "heard-instrument",
  text: ["ما الآلة التي تسمعها؟", "Which instrument is playing?", "صدای کدام ساز را می‌شنوید؟"],
  explanation: [
    "هذا صوت {answer}، من {family}.",
    "That was {answer}, of the {family} family.",
    "این صدای {answer} از {family} بود.",
  ],
};
const SONG: Template = {
  id: "heard-song",
  text: ["لأي أغنية هذا اللحن؟", "Which song has this tune?", "این آهنگِ کدام ترانه است؟"],
  explanation: [
    "هذا أشهر مقاطع أغنية «{title}».",
    "That was the best-known line of “{title}”.",
    "این آشناترین بخش «{title}» بود.",
  ],
};
const COMPOSER: Template = {
  id: "heard-composer",
  text: [
    "من الموسيقار الذي اشتهر هذا اللحن باسمه؟",
    "Which composer is known for this tune?",
    "این نغمه به نام کدام آهنگساز شناخته می‌شود؟",
  ],
  explanation: ["اللحن من «{title}».", "The tune is from “{title}”.", "این نغمه از «{title}» است."],
};

export function clipPath({ tune, program, octaves }: Clip): string {
  return mediaPath(`clip:${tune}:${program}:${octaves}`, "mp3");
}

function clipOf(row: Row, octaves = 0): Clip {
  return { tune: row.text("tune"), program: row.text("program"), octaves };
}

function instrumentClip(row: Row): Clip {
  return clipOf(row, row.number("octaves"));
}

function mediaOf(clip: Clip): Media {
  return { audio: { src: clipPath(clip), t0: 0, t1: CLIP_SECONDS } };
}

/** Every clip that a question plays. */
export function readClips(): Clip[] {
  return [
    ...readTable("instruments").map(instrumentClip),
    ...readTable("melodies").map((row) => clipOf(row)),
  ];
}

function instrumentDrafts(): Draft[] {
  const rows = readTable("instruments");
  const instrumentOf = indexBy(rows, (row) => row.text("id"));
  const familyOf = indexBy(FAMILIES, ({ id }) => id);
  return rows.map((row) =>
    ask(INSTRUMENT, {
      key: row.text("id"),
      level: row.number("level"),
      values: { family: familyOf(row.text("family")).name },
      answer: row.trio(),
      // Chosen in the table, since some instruments sound too alike on a phone's speaker.
      rivals: row.list("rivals").map((id) => instrumentOf(id).trio()),
      media: mediaOf(instrumentClip(row)),
    })
  );
}

function melodyDrafts(): Draft[] {
  const rows = readTable("melodies");
  const songs = rows.filter((row) => row.text("by_en") === "");
  const composed = distinct(rows.filter((row) => !songs.includes(row)), (row) => row.trio("by"));
  return rows.map((row) => {
    const level = row.number("level");
    const common = {
      key: row.text("tune"),
      level,
      values: { title: row.trio() },
      media: mediaOf(clipOf(row)),
    };
    if (songs.includes(row)) {
      return ask(SONG, { ...common, answer: row.trio(), rivals: songs.map((song) => song.trio()) });
    }
    const peers = nearest(composed, 7, (other) => Math.abs(other.number("level") - level));
    const rivals = peers.map((peer) => peer.trio("by"));
    return ask(COMPOSER, { ...common, answer: row.trio("by"), rivals });
  });
}

export function instruments(): Draft[] {
  return [...instrumentDrafts(), ...melodyDrafts()];
}

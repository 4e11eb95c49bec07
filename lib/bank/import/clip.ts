import type { Media } from "@/lib/bank/question.ts";
import { latinDigits } from "@/lib/text/fold.ts";
import { MAX_LINK } from "./limits.ts";
import { type Fault, fault, quoted } from "./row.ts";

export type Clips = Pick<Media, "audio" | "video" | "youtube">;

/** What a person types about sound and video. `video` may be a YouTube link or id. */
export interface TypedClip {
  audio: string;
  video: string;
  start: string;
  end: string;
}

const YOUTUBE_ID = /^[\w-]{11}$/;
const YOUTUBE_HOST = /(^|\.)(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const LONGEST_SECONDS = 24 * 60 * 60;

/** Seconds from `90`, `1:30` or `1m30s`; `NaN` for anything else. */
function secondsOf(typed: string): number {
  const text = latinDigits(typed).replace(/[٫,]/, ".");
  const units = text.match(/^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/)?.slice(1);
  const parts = units ?? (/^(\d+:){0,2}\d+(\.\d+)?$/.test(text) ? text.split(":") : ["NaN"]);
  return parts.reduce((seconds, part) => seconds * 60 + Number(part ?? 0), 0);
}

/** An address that a player's browser may load. The server never does. */
export function httpsLink(typed: string): string | null {
  const url = URL.parse(typed);
  const isPlain = url?.protocol === "https:" && !url.username && !url.password;
  return isPlain && url.href.length <= MAX_LINK ? url.href : null;
}

function youtubeUrl(typed: string): URL | null {
  if (YOUTUBE_ID.test(typed)) return new URL(`https://youtu.be/${typed}`);
  const url = URL.parse(typed) ?? URL.parse(`https://${typed}`);
  return url && YOUTUBE_HOST.test(url.hostname) ? url : null;
}

export function clipsOf({ audio, video, start, end }: TypedClip): Clips | Fault {
  if (!audio && !video) return {};
  if (audio && video) return fault("two_clips");
  const youtube = youtubeUrl(audio || video);
  const from = start || youtube?.searchParams.get("t") || youtube?.searchParams.get("start");
  const span = { ...from && { t0: secondsOf(from) }, ...end && { t1: secondsOf(end) } };
  const { t0 = 0, t1 = LONGEST_SECONDS } = span;
  if (!(t0 < t1 && t1 <= LONGEST_SECONDS)) return fault("bad_span");
  if (youtube) {
    const id = youtube.searchParams.get("v") ?? youtube.pathname.split("/").findLast(Boolean) ?? "";
    if (YOUTUBE_ID.test(id)) return { youtube: { id, ...span } };
  }
  const src = youtube ? null : httpsLink(audio || video);
  if (!src) return fault("bad_link", quoted(audio || video));
  return audio ? { audio: { src, ...span } } : { video: { src, ...span } };
}

/** The other way: what to show in a form or write in a sheet. */
export function typedClip({ audio, video, youtube }: Clips = {}): TypedClip {
  const { t0, t1 } = audio ?? video ?? youtube ?? {};
  return {
    audio: audio?.src ?? "",
    video: youtube ? `https://youtu.be/${youtube.id}` : video?.src ?? "",
    start: String(t0 ?? ""),
    end: String(t1 ?? ""),
  };
}

import type { Media } from "@/lib/bank/question.ts";
import { uploadIdOf } from "@/lib/bank/uploads/path.ts";
import { tidy } from "@/lib/text/fold.ts";
import { httpsLink } from "./clip.ts";
import {
  MAX_ACCEPTED,
  MAX_COVERS,
  MAX_EXPLANATION,
  MAX_LINK,
  MAX_OPTION,
  MAX_TEXT,
  MAX_WRONG,
} from "./limits.ts";
import { type Entry, type Fault, fault, quoted } from "./row.ts";

/** A character that did not decode, or Arabic that a program saved as question marks. */
const LOST_LETTERS = /\ufffd|\?{2,} \?{2,}/;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

function tidyList(items: string[] = []): string[] {
  return [...new Set(items.filter((item) => VISIBLE.test(item)).map(tidy))].filter(Boolean);
}

function isOurs(src: string): boolean {
  return uploadIdOf(src) !== null || /^\/[a-z]+(\/[\w-]{1,60}){1,4}(\.\w{2,4})?$/.test(src);
}

/** A file may name our own pictures and clips, and other sites' clips; nothing else. */
function mediaFault({ picture, shape, answerPicture, audio, video }: Media): Fault | null {
  const pictures = [picture, shape, answerPicture].filter((one) => one !== undefined);
  const credits = [...pictures, audio].flatMap((one) => one?.credit ?? []);
  const links = [
    ...[audio, video].flatMap((clip) => clip && !isOurs(clip.src) ? clip.src : []),
    ...credits.flatMap(({ href }) => href ?? []),
  ];
  const stray = pictures.find(({ src }) => !isOurs(src))?.src ??
    links.find((link) => link.length > MAX_LINK || !httpsLink(link));
  if (stray !== undefined) return fault("bad_link", quoted(stray));
  const isOverlong = pictures.some(({ hide = [] }) => hide.length > MAX_COVERS) ||
    credits.some(({ text }) => text.length > MAX_LINK);
  return isOverlong ? fault("bad_field", quoted("media")) : null;
}

/** An entry with its texts tidied, or the first reason why it cannot be a question. */
export function checkEntry(given: Entry): Entry | Fault {
  const [text, answer] = [tidy(given.text), tidy(given.answer)];
  const explanation = tidy(given.explanation ?? "");
  const wrong = tidyList(given.wrong);
  const accepted = tidyList(given.accepted).filter((spelling) => spelling !== answer);
  const options = [answer, ...wrong, ...accepted];
  if (!VISIBLE.test(text)) return fault("no_text");
  if (!VISIBLE.test(answer)) return fault("no_answer");
  if (text.length > MAX_TEXT) return fault("long_text", { max: MAX_TEXT });
  if (options.some(({ length }) => length > MAX_OPTION)) {
    return fault("long_option", { max: MAX_OPTION });
  }
  if (explanation.length > MAX_EXPLANATION) {
    return fault("long_explanation", { max: MAX_EXPLANATION });
  }
  if (wrong.length > MAX_WRONG) return fault("many_wrong", { max: MAX_WRONG });
  if (accepted.length > MAX_ACCEPTED) return fault("many_accepted", { max: MAX_ACCEPTED });
  if ([text, ...options].some((part) => LOST_LETTERS.test(part))) return fault("lost_letters");
  const both = wrong.find((option) => option === answer || accepted.includes(option));
  if (both !== undefined) return fault("right_and_wrong", quoted(both));
  return (given.media && mediaFault(given.media)) ??
    { ...given, text, answer, wrong, accepted, explanation };
}

import { z } from "zod";
import { checkEntry } from "@/lib/bank/import/check.ts";
import { type Clips, clipsOf, typedClip } from "@/lib/bank/import/clip.ts";
import { MAX_COVERS } from "@/lib/bank/import/limits.ts";
import { type Entry, type Fault, fault, isFault } from "@/lib/bank/import/row.ts";
import type { Media, Picture, QuestionLine } from "@/lib/bank/question.ts";
import {
  CARD_VALUES,
  type CardValue,
  difficultyOfValue,
  valueOfDifficulty,
} from "@/lib/bank/taxonomy.ts";
import { firstLang } from "@/lib/bank/wordings.ts";
import { runs } from "@/lib/platform/list.ts";
import { latinDigits } from "@/lib/text/fold.ts";

const text = z.string().trim().catch("");
/** A path on this site, so that a form sent back shows no other site's picture. */
const path = z.string().regex(/^\/\w[\w/.-]*$/).catch("");

const formSchema = z.object({
  text,
  answer: text,
  wrong: z.array(text),
  /** One a line. */
  accepted: text,
  explanation: text,
  value: z.coerce.number().pipe(z.literal(CARD_VALUES)).catch(300),
  picture: path,
  answerPicture: path,
  /** Each is left, top, width and height, as typed. */
  covers: z.array(z.array(text)),
  needsPicture: z.coerce.boolean(),
  audio: text,
  video: text,
  start: text,
  end: text,
});

/** A question as it stands in the editor, right or not. */
export type QuestionForm = z.infer<typeof formSchema>;

const percent = z.string().min(1)
  .transform((typed) => Number(latinDigits(typed).replace(/[٫,]/, ".").replace(/[%٪]/, "")))
  .pipe(z.number().min(0).max(100));
const coversSchema = z.array(
  z.tuple([percent, percent, percent, percent])
    .refine(([x, y, width, height]) => x < 100 && y < 100 && width > 0 && height > 0),
).max(MAX_COVERS);

export function readQuestionForm(fields: URLSearchParams): QuestionForm {
  const kept = (name: string): string | null =>
    fields.has(`${name}Removed`) ? "" : fields.get(name);
  return formSchema.parse({
    ...Object.fromEntries(fields),
    needsPicture: fields.has("needsPicture"),
    picture: kept("picture"),
    answerPicture: kept("answerPicture"),
    wrong: fields.getAll("wrong"),
    covers: runs(fields.getAll("cover"), 4).filter((cover) => cover.some((side) => side.trim())),
  });
}

export function blankForm(value: CardValue): QuestionForm {
  return { ...readQuestionForm(new URLSearchParams()), value };
}

export function formOf(line: QuestionLine): QuestionForm {
  const { text = "", answer = "", wrong = [], accepted = [], explanation = "" } =
    line[firstLang(line)] ?? {};
  const { picture, answerPicture } = line.media ?? {};
  return {
    text,
    answer,
    wrong,
    accepted: accepted.join("\n"),
    explanation,
    value: valueOfDifficulty(line.difficulty),
    picture: picture?.src ?? "",
    answerPicture: answerPicture?.src ?? "",
    covers: picture?.hide?.map((cover) => cover.map(String)) ?? [],
    needsPicture: line.needsPicture ?? false,
    ...typedClip(line.media),
  };
}

/** An imported clip may be one of ours, whose address nobody could type. */
function clipsFrom(form: QuestionForm, { audio, video, youtube }: Media): Clips | Fault {
  const before = typedClip({ audio, video, youtube });
  const isSame = (["audio", "video", "start", "end"] as const).every((k) => form[k] === before[k]);
  return isSame ? { audio, video, youtube } : clipsOf(form);
}

function mediaFrom(form: QuestionForm, old: Media): Media | Fault {
  const clips = clipsFrom(form, old);
  if (isFault(clips)) return clips;
  const covers = coversSchema.safeParse(form.picture ? form.covers : []);
  if (!covers.success) return fault("bad_cover");
  const hide = covers.data.map(([x, y, width, height]): [number, number, number, number] => [
    x,
    y,
    Math.min(width, 100 - x),
    Math.min(height, 100 - y),
  ]);
  // A picture that stays keeps what the form does not show: its pin and its credit.
  const pictureAt = (src: string, before?: Picture): Picture | undefined =>
    src ? { src, ...before?.src === src && { pin: before.pin, credit: before.credit } } : undefined;
  const picture = pictureAt(form.picture, old.picture);
  const media: Media = {
    ...clips,
    picture: picture && { ...picture, ...hide.length > 0 && { hide } },
    answerPicture: pictureAt(form.answerPicture, old.answerPicture),
    shape: old.shape,
  };
  // Through JSON, to drop what is undefined.
  return JSON.parse(JSON.stringify(media));
}

/** The checked entry that a form stands for, as a change to `old` if there is one. */
export function entryFrom(form: QuestionForm, old?: QuestionLine): Entry | Fault {
  const media = mediaFrom(form, old?.media ?? {});
  if (isFault(media)) return media;
  const { text, answer, wrong, explanation, needsPicture, value } = form;
  const keepsValue = old && valueOfDifficulty(old.difficulty) === value;
  const difficulty = keepsValue ? old.difficulty : difficultyOfValue(value);
  const accepted = form.accepted.split("\n");
  return checkEntry({
    text,
    answer,
    wrong,
    accepted,
    explanation,
    needsPicture,
    difficulty,
    media,
  });
}

import { z } from "zod";
import { LANGS } from "@/lib/i18n/lang.ts";
import { type Audience, type ChildSubject, DIFFICULTIES, type Subject } from "./taxonomy.ts";

export const STATES = ["draft", "review", "published", "withdrawn"] as const;
export type State = typeof STATES[number];

const percent = z.number().min(0).max(100);
const span = { t0: z.number().min(0).optional(), t1: z.number().positive().optional() };

/** Shown at the reveal only, since a file's title can name the answer. */
const credit = z.strictObject({ text: z.string(), href: z.string().optional() }).optional();

const pictureSchema = z.strictObject({
  src: z.string(),
  /** `[x, y, width, height]` in percent: covers a printed name until the reveal. */
  hide: z.array(z.tuple([percent, percent, percent, percent])).optional(),
  /** `[x, y]` in percent: a pin on a map. */
  pin: z.tuple([percent, percent]).optional(),
  credit,
});

const artNames = z.array(z.string().regex(/^[a-z0-9-]+$/)).min(1).max(12);

/** A child's question in Fluent Emoji names, each served as `/art/NAME.svg`. */
const childPicturesSchema = z.strictObject({
  /** Shown first, then hidden before the question is asked. In reading order. */
  memorise: artNames.optional(),
  /** A row beside the text, in reading order. A `red-question-mark` stands for a gap. */
  prompt: artNames.optional(),
  /** One for each option, in the order of `[answer, ...wrong]`: shuffle before sending. */
  options: artNames.optional(),
  /** The pictures alone are enough to solve it, with no words and no voice. */
  wordless: z.literal(true).optional(),
});

export const mediaSchema = z.strictObject({
  pictures: childPicturesSchema.optional(),
  picture: pictureSchema.optional(),
  /** A country's blank outline, shown beside the map. */
  shape: pictureSchema.optional(),
  answerPicture: pictureSchema.optional(),
  audio: z.strictObject({ src: z.string(), ...span, credit }).optional(),
  video: z.strictObject({ src: z.string(), ...span }).optional(),
  youtube: z.strictObject({ id: z.string().regex(/^[\w-]{11}$/), ...span }).optional(),
});

const wordingSchema = z.strictObject({
  text: z.string().min(1),
  answer: z.string().min(1),
  /** Three make four options, and Babys get one or two. With none it is for the board alone. */
  wrong: z.array(z.string().min(1)).max(5),
  accepted: z.array(z.string().min(1)).optional(),
  explanation: z.string().min(1).optional(),
});

/** A question as a line of a file holds it: its category supplies the rest. */
export const questionLineSchema = z.strictObject({
  id: z.string().regex(/^[\w-]+$/),
  difficulty: z.enum(DIFFICULTIES),
  /** Names what is tested. Two questions on one fact count as one. */
  fact: z.string().min(1),
  /** The template that made it, for a generated question. */
  template: z.string().optional(),
  tags: z.array(z.string()).optional(),
  keywords: z.array(z.string()).optional(),
  source: z.string().optional(),
  /** The words to search for a picture with, in place of the text. */
  iq: z.string().optional(),
  /** Keeps it out of play until it has a picture. */
  needsPicture: z.boolean().optional(),
  media: mediaSchema.optional(),
  review: z.enum(STATES).optional(),
  /** A person approved this version. Ask `isApproved`. */
  approved: z.boolean().optional(),
  /** Kept for the adventure and survival, so that no free mode shows its answer. */
  scoredOnly: z.boolean().optional(),
  /** Rises when what players are asked changes. */
  version: z.int().positive().optional(),
  /** The player who wrote it, who must not meet it in scored play. Never shown or exported. */
  author: z.string().optional(),
  ar: wordingSchema.optional(),
  en: wordingSchema.optional(),
  fa: wordingSchema.optional(),
}).refine((line) => LANGS.some((lang) => line[lang]), "needs a wording in some language");

export type Picture = z.infer<typeof pictureSchema>;
export type ChildPictures = z.infer<typeof childPicturesSchema>;
export type Media = z.infer<typeof mediaSchema>;
export type Wording = z.infer<typeof wordingSchema>;
export type QuestionLine = z.infer<typeof questionLineSchema>;

/** `written` is model-written and model-checked; the last four came from people. */
export const ORIGINS = [
  "written",
  "facts",
  "procedural",
  "host",
  "imported",
  "player",
  "staff",
] as const;
export type Origin = typeof ORIGINS[number];

/** The part of a question that an editor can change. */
export type Content = Omit<
  QuestionLine,
  "id" | "template" | "review" | "approved" | "scoredOnly" | "version" | "author"
>;

/** What only a stored line of the shared bank has. */
export interface Handling {
  /** How many steps staff have taken on it. */
  revision?: number;
  changedAt?: number;
  /** A change that waits, while the published question plays on. */
  change?: { state: "draft" | "review"; content: Content };
  /** Why a reviewer sent it back. */
  note?: string;
  /** The import that brought it. */
  batch?: string;
}

/** The one record that serves every mode. */
export interface Question extends QuestionLine, Handling {
  category: string;
  subject: Subject | ChildSubject;
  audience: Audience;
  origin: Origin;
}

/** Whether a person approved the version that is in play. A player's question always met one. */
export function isApproved(question: { approved?: boolean; origin?: Origin }): boolean {
  return question.approved ?? question.origin === "player";
}

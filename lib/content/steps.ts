// The workflow of one question, pure: draft → review → published, and withdrawn.
import type { Category } from "@/lib/bank/category.ts";
import { type Content, isApproved, type Question } from "@/lib/bank/question.ts";
import { isPlayable } from "@/lib/bank/shelf.ts";
import type { Difficulty } from "@/lib/bank/taxonomy.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { fold } from "@/lib/text/fold.ts";
import { contentOf, isPublished, stateOf, withContent, workingContent } from "./content.ts";
import { asksAnew } from "./differences.ts";
import { MAX_NOTE } from "./limits.ts";

export type Stage = "draft" | "review" | "published";

export type Step =
  | { type: "save"; content: Content; to: Stage }
  | { type: "level"; difficulty: Difficulty }
  | { type: "move"; to: Category }
  | { type: "return"; note: string }
  | { type: "lose_picture"; src: string }
  | { type: "submit" | "approve" | "discard" | "withdraw" | "reinstate" }
  | { type: "scored_only" | "any_play" };

/** What a member of staff may do to questions. */
export interface Powers {
  edits: boolean;
  reviews: boolean;
  /** May keep a question for scored play. */
  marks: boolean;
}

/** Answers are counted by version, so those given to other options must not carry over. */
function versionFor(question: Question, content: Content): number {
  return (question.version ?? 1) + Number(asksAnew(question, content));
}

/** A published question plays on as it is, with the change beside it. */
function held(question: Question, content: Content, state: "draft" | "review"): Question {
  if (isPublished(question)) return { ...question, change: { state, content } };
  const version = versionFor(question, content);
  return { ...withContent(question, content), review: state, approved: false, version };
}

function published(question: Question, content: Content): Question {
  const { change: _change, note: _note, ...rest } = question;
  return {
    ...withContent(rest, content),
    review: "published",
    approved: true,
    version: versionFor(question, content),
  };
}

/** `content` as it stands once the file of one picture is gone. */
export function withoutPicture(content: Content, src: string): Content {
  const { picture, ...media } = content.media ?? {};
  return picture?.src === src ? { ...content, media, needsPicture: true } : content;
}

function mayTake(question: Question, step: Step, { edits, reviews, marks }: Powers): boolean {
  switch (step.type) {
    case "save":
      return edits && (step.to !== "published" || reviews);
    case "submit":
    case "lose_picture":
      return edits;
    case "approve":
    case "return":
      return reviews;
    case "move":
    case "withdraw":
      return reviews || (edits && !isPlayable(question));
    case "scored_only":
    case "any_play":
      return marks;
    default:
      return edits || reviews;
  }
}

/** `null` when the step would change nothing. */
function after(question: Question, step: Step, { reviews }: Powers): Question | Refusal | null {
  const [state, content] = [stateOf(question), workingContent(question)];
  const { change, note: _, ...settled } = question;
  switch (step.type) {
    case "save":
      return step.to === "published"
        ? published(question, step.content)
        : held(question, step.content, step.to);
    case "level": {
      const { difficulty } = step;
      if (state === "withdrawn" || (isPublished(question) && reviews)) {
        if (difficulty === question.difficulty && difficulty === content.difficulty) return null;
        const waiting = change && { change: { ...change, content: { ...content, difficulty } } };
        return { ...question, difficulty, ...waiting };
      }
      if (difficulty === content.difficulty) return null;
      return held(question, { ...content, difficulty }, state === "draft" ? "draft" : "review");
    }
    case "move": {
      const { id: category, subject } = step.to;
      return category === question.category ? null : { ...question, category, subject };
    }
    case "submit":
      return state === "draft" ? held(question, content, "review") : null;
    case "approve":
      return state === "published" && isApproved(question) ? null : published(question, content);
    case "return":
      if (!fold(step.note) || step.note.length > MAX_NOTE) {
        return refuse("bad_note", { field: "note", max: MAX_NOTE });
      }
      return { ...held(question, content, "draft"), note: step.note };
    case "discard":
      return change ? settled : null;
    case "withdraw":
      return state === "withdrawn" ? null : { ...settled, review: "withdrawn" };
    case "reinstate":
      return state === "withdrawn" ? held(question, content, "review") : null;
    case "lose_picture":
      return {
        ...withContent(question, withoutPicture(contentOf(question), step.src)),
        ...change && { change: { ...change, content: withoutPicture(content, step.src) } },
      };
    default: {
      const scoredOnly = step.type === "scored_only";
      return scoredOnly === Boolean(question.scoredOnly) ? null : { ...question, scoredOnly };
    }
  }
}

/** The question after a step, one revision on. */
export function takeStep(question: Question, step: Step, powers: Powers): Question | Refusal {
  if (!mayTake(question, step, powers)) return refuse("not_allowed");
  const next = after(question, step, powers) ?? refuse("nothing_to_change");
  return next instanceof Refusal ? next : { ...next, revision: (question.revision ?? 0) + 1 };
}

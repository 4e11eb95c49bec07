import type { ComponentChildren, VNode } from "preact";
import type { Read } from "@/components/content/chips.tsx";
import { DifficultySelect } from "@/components/content/selects.tsx";
import { DraftFields } from "@/components/factory/fields.tsx";
import { Field } from "@/components/ui/form.tsx";
import { REVIEW } from "@/content/i18n/review.ts";
import type { Category } from "@/lib/bank/category.ts";
import type { Likeness } from "@/lib/content/likeness.ts";
import { questionPath } from "@/lib/content/paths.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Ruling } from "@/lib/review/decide.ts";
import { isInReview, type Item } from "@/lib/review/queue.ts";

interface Props extends Read {
  item: Item;
  near: Likeness[];
  /** Where the forms go. */
  action: string;
  /** What was sent and refused. */
  sent?: Ruling;
  faulty?: string | number;
  /** Those that a player's question may be moved to. */
  categories: Category[];
  mayEdit: boolean;
}

/** A control's words with the letter that presses it. */
export function WithKey({ letter, children }: { letter: string; children: string }): VNode {
  return (
    <>
      {children}
      <kbd aria-hidden="true">{letter}</kbd>
    </>
  );
}

/** A form about the item as it was seen. */
function RulingForm(
  { item, near, action, children, class: className }: Pick<Props, "item" | "near" | "action"> & {
    class?: string;
    children: ComponentChildren;
  },
): VNode {
  return (
    <form class={className} method="post" action={action}>
      <input type="hidden" name="revision" value={item.question?.revision ?? 0} />
      {near.map(({ question: { id } }) => (
        <input key={id} type="hidden" name="distinct" value={id} />
      ))}
      {children}
    </form>
  );
}

/** Turns an item away as a repeat. A published question stays, and only its change goes back. */
export function SameAs(
  { item, other, action, reader }: Pick<Props, "item" | "action" | "reader"> & { other: Likeness },
): VNode {
  const verdict = item.question && !item.question.change ? "withdraw" : "reject";
  const author = { ...reader, lang: item.sent?.submission.draft.lang ?? reader.lang };
  return (
    <RulingForm item={item} near={[]} action={action}>
      <input type="hidden" name="verdict" value={verdict} />
      <input type="hidden" name="reason" value={translator(REVIEW, author)("same_reason")} />
      <button type="submit" class="button" name="same" value={other.question.id}>
        {translator(REVIEW, reader)("same")}
      </button>
    </RulingForm>
  );
}

/** A reviewer mends a player's question in place, since it is in no editor yet. */
function Mending(props: Props): VNode | null {
  const { item, sent, faulty, categories, reader } = props;
  const t = translator(REVIEW, reader);
  if (!item.sent) return null;
  return (
    <details class="mending" open={sent?.edit !== undefined}>
      <summary class="button" aria-keyshortcuts="E">
        <WithKey letter="E">{t("edit")}</WithKey>
      </summary>
      <RulingForm {...props} class="stack">
        <DraftFields
          draft={sent?.edit ?? item.sent.submission.draft}
          categories={categories}
          faulty={faulty}
          reader={reader}
        />
        <div class="admin-filters">
          <DifficultySelect chosen={sent?.difficulty ?? item.content.difficulty} reader={reader} />
          <button
            type="submit"
            class="button primary"
            name="verdict"
            value="approve"
            aria-keyshortcuts="A"
          >
            <WithKey letter="A">{t("approve_edited")}</WithKey>
          </button>
        </div>
      </RulingForm>
    </details>
  );
}

/** Every way to decide an item, each with its key. */
export function Verdicts(props: Props): VNode {
  const { item, sent, faulty, mayEdit, reader } = props;
  const { question, doubt, content } = item;
  const t = translator(REVIEW, reader);
  const isWaiting = !question || isInReview(item);
  const suggested = doubt && doubt.kind !== "key" ? doubt.suggested : undefined;
  const button = (verdict: Ruling["verdict"], letter: string, look = "button"): VNode => (
    <button type="submit" class={look} name="verdict" value={verdict} aria-keyshortcuts={letter}>
      <WithKey letter={letter}>{t(verdict)}</WithKey>
    </button>
  );
  const reason = sent?.verdict === "reject" ? sent.reason : undefined;
  return (
    <div class="panel rulings">
      <RulingForm {...props}>
        {(!question || !isWaiting) && (
          <DifficultySelect
            chosen={sent?.difficulty ?? suggested ?? content.difficulty}
            reader={reader}
          />
        )}
        {!isWaiting && button("level", "L")}
        {button(isWaiting ? "approve" : "keep", "A", "button primary")}
        {question && button("withdraw", "W")}
      </RulingForm>
      {question && mayEdit && (
        <a class="button" href={questionPath(question)} aria-keyshortcuts="E">
          <WithKey letter="E">{t("edit")}</WithKey>
        </a>
      )}
      <Mending {...props} />
      <details open={reason !== undefined}>
        <summary class="button" aria-keyshortcuts="R">
          <WithKey letter="R">{t(question ? "send_back" : "reject")}</WithKey>
        </summary>
        <RulingForm {...props} class="admin-filters">
          <Field
            label={t(question ? "note" : "reason")}
            name="reason"
            dir={reason ? "auto" : undefined}
            value={reason}
            required
            aria-invalid={faulty === "reason" || faulty === "note"}
          />
          <button type="submit" class="button danger" name="verdict" value="reject">
            {t("send")}
          </button>
        </RulingForm>
      </details>
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { z } from "zod";
import { Notice } from "@/components/ui/form.tsx";
import { Page } from "@/components/ui/page.tsx";
import { MINE } from "@/content/i18n/mine.ts";
import type { Category } from "@/lib/bank/category.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";

const PAGE_SIZE = 50;
const pageSchema = z.coerce.number().int().min(1).catch(1);

export interface Visit {
  reader: Reader;
  url: URL;
}

interface FrameProps extends Visit {
  /** Where the link at the top leads: to the list, or to one category. */
  back?: "list" | Category;
  children: ComponentChildren;
}

export function MinePage({ reader, url, back, children }: FrameProps): VNode {
  return (
    <Page reader={reader} url={url} width="reading">
      {back && (
        <a class="link back" href={back === "list" ? "/mine" : `/mine/${back.id}`}>
          <bdi>{back === "list" ? translator(MINE, reader)("title") : back.name[0]}</bdi>
        </a>
      )}
      {children}
    </Page>
  );
}

export function Fold(
  { title, open, children }: { title: string; open?: boolean; children: ComponentChildren },
): VNode {
  return (
    <details class="panel fold" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Deleting takes two taps: one to read what it means, and one to do it. */
export function DeleteFold(
  { reader, title, warning }: { reader: Reader; title: string; warning: string },
): VNode {
  return (
    <Fold title={title}>
      <p>{warning}</p>
      <form method="post">
        <button type="submit" class="button danger" name="intent" value="delete">
          {translator(MINE, reader)("confirm_delete")}
        </button>
      </form>
    </Fold>
  );
}

interface PagedProps<Item> extends Visit {
  /** Names the list's parameter in the address, and the element that its links return to. */
  name: string;
  items: Item[];
  children(shown: Item[]): VNode;
}

/** The page on which `Paged` shows the item at an index. */
export function pageHolding(index: number): number {
  return Math.floor(index / PAGE_SIZE) + 1;
}

export function Paged<Item>({ reader, url, name, items, children }: PagedProps<Item>): VNode {
  const t = translator(MINE, reader);
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const page = Math.min(pages, pageSchema.parse(url.searchParams.get(name)));
  const link = (to: number, label: "previous" | "next"): VNode | false =>
    to >= 1 && to <= pages && <a class="button" href={`?${name}=${to}#${name}`}>{t(label)}</a>;
  return (
    <>
      {children(items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE))}
      {pages > 1 && (
        <div class="row centre">
          {link(page - 1, "previous")}
          <span>{t("page_of", { page, pages })}</span>
          {link(page + 1, "next")}
        </div>
      )}
    </>
  );
}

const doneSchema = z.enum(["saved", "deleted", "imported"]);

/** Says what the post that led here did, as `?done=` names it. */
export function Done({ reader, url }: Visit): VNode | null {
  const { data: done } = doneSchema.safeParse(url.searchParams.get("done"));
  return done ? <Notice>{translator(MINE, reader)(done)}</Notice> : null;
}

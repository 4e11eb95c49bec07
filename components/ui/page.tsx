import { asset } from "fresh/runtime";
import type { ComponentChildren, VNode } from "preact";
import { SITE } from "@/content/i18n/site.ts";
import { LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { Art, Icon } from "./art.tsx";
import { classes } from "./classes.ts";

interface Props {
  reader: Reader;
  url: URL;
  /** `afar` is narrow, and enlarged on a television. */
  width?: "narrow" | "afar" | "reading" | "wide";
  children: ComponentChildren;
}

export function Languages({ reader, url }: Pick<Props, "reader" | "url">): VNode {
  const linkTo = (lang: string): string => {
    const query = new URLSearchParams(url.search);
    query.set("lang", lang);
    return `?${query}`;
  };
  return (
    <nav class="row languages" aria-label={translator(SITE, reader)("language")}>
      {LANGS.map((lang) => (
        <a
          key={lang}
          class="link"
          lang={lang}
          href={linkTo(lang)}
          aria-current={lang === reader.lang || undefined}
        >
          {LANG_NAMES[lang]}
        </a>
      ))}
    </nav>
  );
}

/** The frame of every page that is not a game's screen. */
export function Page({ reader, url, width, children }: Props): VNode {
  const t = translator(SITE, reader);
  return (
    <div class="page">
      <header class="row">
        <a class="brand" href="/">
          <img src={asset("/logo.svg")} alt="" width={38} height={38} />
          <span>{t("lamma")}</span>
        </a>
        <Languages reader={reader} url={url} />
        <a class="button account-link" href="/account">
          <Icon name="user" />
          <span>{t("account")}</span>
        </a>
      </header>
      <main class={classes("stack", width)}>{children}</main>
      <footer class="row centre muted">
        <a class="link" href="/guide">{t("guide")}</a>
        <a class="link" href="/settings">{t("settings")}</a>
        <a class="link" href="/credits">{t("credits")}</a>
      </footer>
    </div>
  );
}

export function Heading(
  { art, title, lead }: { art: string; title: string; lead?: string },
): VNode {
  return (
    <div class="heading">
      <Art name={art} />
      <div class="grow">
        <h1>{title}</h1>
        {lead && <p class="muted">{lead}</p>}
      </div>
    </div>
  );
}

/** Says that there is nothing here, and what to do next. */
export function Empty({ art, children }: { art: string; children: ComponentChildren }): VNode {
  return (
    <div class="panel stack centre empty">
      <Art name={art} />
      {children}
    </div>
  );
}

/** A picture with a name and a line about it. */
export function Fact(
  { art, name, children }: { art: string; name: string; children: ComponentChildren },
): VNode {
  return (
    <div class="fact">
      <Art name={art} lazy />
      <p class="grow">
        <b>{name}</b>
        <br />
        <span class="muted">{children}</span>
      </p>
    </div>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Shell, type Status } from "@/components/telegram/shell.ts";
import { loadWebApp } from "@/components/telegram/web_app.ts";
import type { SHELL } from "@/content/i18n/telegram.ts";
import { direction, inLang, isLang, type Lang } from "@/lib/i18n/lang.ts";

interface Props {
  path: string;
  script: string | null;
  botName: string | null;
  logo: string;
  lang: Lang;
  /** In every language, since the player's own is known only after signing in. */
  words: typeof SHELL;
}

/** The one page that Telegram frames. Every other page is shown inside it. */
export default function MiniApp({ path, script, botName, logo, words, lang: first }: Props): VNode {
  const [{ status, lang }, setState] = useState({ status: "opening" as Status, lang: first });
  const stage = useRef<HTMLDivElement>(null);
  const shell = useRef<Shell>();
  const known = (tag: string): Lang => isLang(tag) ? tag : first;
  const t = (key: keyof typeof SHELL, reads = lang): string => String(inLang(words[key], reads));

  useEffect(() => {
    shell.current = new Shell({
      stage: stage.current as HTMLElement,
      path,
      botName,
      invitation: (tag) => t("invitation", known(tag)),
      onStatus: (status, tag) => setState({ status, lang: known(tag) }),
    });
    shell.current.start(loadWebApp(script));
  }, []);

  // The fonts follow the root's language.
  useEffect(() => void Object.assign(document.documentElement, { lang, dir: direction(lang) }), [
    lang,
  ]);

  const isOver = status === "outside" || status === "ended";
  return (
    <div class="mini-app" data-status={status}>
      {(isOver || status === "opening") && (
        <main class="stack centre splash">
          <img src={logo} alt="" width={88} height={88} />
          <h1 aria-live="polite">{t(status)}</h1>
          {status === "ended" && <p class="muted">{t("ended_is")}</p>}
          {status === "outside" && (
            <>
              {botName && (
                <a class="button primary big" href={`https://t.me/${botName}?startapp`}>
                  {t("to_telegram")}
                </a>
              )}
              <a class="button" href={path}>{t("to_site")}</a>
            </>
          )}
        </main>
      )}
      <div class="frames" ref={stage} hidden={isOver} />
      {status === "offline" && (
        <div class="row lost" role="alert">
          <p class="grow">{t("offline")}</p>
          <button type="button" class="button primary" onClick={() => shell.current?.retry()}>
            {t("retry")}
          </button>
        </div>
      )}
    </div>
  );
}

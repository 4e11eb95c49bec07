import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "@/components/ui/art.tsx";
import type { MediaKey } from "@/content/i18n/media.ts";
import type { Media } from "@/lib/bank/question.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { Credit } from "./credit.tsx";

type Span = NonNullable<Media["audio"]>;

/** With a media fragment, even a browser with script off plays only the chosen part. */
export function spanUrl({ src, t0 = 0, t1 }: Span): string {
  return `${src}#t=${t0}${t1 === undefined ? "" : `,${t1}`}`;
}

/** Plays from `t0` to `t1`, and shows the length of that part alone. */
export function Clip({ audio, t }: { audio: Span; t: Translate<MediaKey> }): VNode {
  const { t0 = 0, t1 } = audio;
  const player = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<
    { playing: boolean; at: number; end?: number; failed?: boolean }
  >();
  const follow = (): void => {
    if (!player.current) return;
    const { paused, currentTime, duration, error } = player.current;
    const end = Math.min(t1 ?? Infinity, duration || Infinity);
    if (!paused && currentTime >= end) player.current.pause();
    setState({
      playing: !paused,
      at: currentTime,
      end: end < Infinity ? end : undefined,
      failed: !!error,
    });
  };
  const toggle = (): void => {
    const element = player.current;
    if (!element?.paused) return element?.pause();
    if (element.error) element.load();
    if (element.currentTime < t0 || element.currentTime >= (state?.end ?? Infinity)) {
      element.currentTime = t0;
    }
    element.play().catch(follow);
  };
  useEffect(follow, []);

  const length = state?.end === undefined ? null : state.end - t0;
  return (
    <figure class="clip">
      <audio
        ref={player}
        src={spanUrl(audio)}
        preload="metadata"
        controls={!state}
        onTimeUpdate={follow}
        onDurationChange={follow}
        onPlay={follow}
        onPause={follow}
        onError={follow}
      />
      {state && (
        <button
          type="button"
          class="button primary round"
          aria-label={t(state.playing ? "stop_clip" : "play_clip")}
          onClick={toggle}
        >
          <Icon name={state.playing ? "pause" : "play"} />
        </button>
      )}
      {state?.failed ? <p role="alert">{t("clip_failed")}</p> : state && (
        <>
          <progress aria-hidden="true" max={length ?? 1} value={Math.max(0, state.at - t0)} />
          {length !== null && <b>{t("seconds", { count: Math.round(length) })}</b>}
        </>
      )}
      <Credit credit={audio.credit} />
    </figure>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "@/components/ui/art.tsx";
import type { MediaKey } from "@/content/i18n/media.ts";
import type { Media } from "@/lib/bank/question.ts";
import type { Translate } from "@/lib/i18n/translate.ts";
import { spanUrl } from "./clip.tsx";

interface Props {
  /** It plays again and again until the reveal. */
  loops: boolean;
  t: Translate<MediaKey>;
}

function Replay({ t, onClick }: Pick<Props, "t"> & { onClick(): void }): VNode {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="rotate-left" />
      {t("replay")}
    </button>
  );
}

export function Video({ video, loops, t }: Props & { video: NonNullable<Media["video"]> }): VNode {
  const player = useRef<HTMLVideoElement>(null);
  const replay = (): void => {
    if (player.current) player.current.currentTime = video.t0 ?? 0;
    player.current?.play().catch(() => undefined);
  };
  const atEnd = (): void => loops ? replay() : player.current?.pause();
  useEffect(() => {
    const element = player.current;
    if (!element || !loops) return element?.pause();
    // A TV that nobody has touched may start a video only without its sound.
    element.play().catch(({ name }: DOMException) => {
      if (name !== "NotAllowedError") return;
      element.muted = true;
      replay();
    });
  }, [loops]);
  return (
    <div class="film">
      <video
        ref={player}
        src={spanUrl(video)}
        aria-label={t("video")}
        autoplay={loops}
        playsInline
        controls
        onEnded={atEnd}
        onTimeUpdate={({ currentTarget }) =>
          currentTarget.currentTime >= (video.t1 ?? Infinity) && atEnd()}
      />
      <Replay t={t} onClick={replay} />
    </div>
  );
}

export function YouTube(
  { youtube, loops, t }: Props & { youtube: NonNullable<Media["youtube"]> },
): VNode {
  const { id, t0 = 0, t1 } = youtube;
  const [replays, setReplays] = useState(0);
  const query = new URLSearchParams({
    start: String(Math.floor(t0)),
    autoplay: String(+(loops || replays > 0)),
    playsinline: "1",
    rel: "0",
    ...t1 !== undefined && { end: String(Math.ceil(t1)) },
    ...loops && { loop: "1", playlist: id },
  });
  return (
    <div class="film">
      <div class="film-window">
        <iframe
          key={replays}
          src={`https://www.youtube-nocookie.com/embed/${id}?${query}`}
          title={t("video")}
          allow="autoplay; encrypted-media"
        />
        {loops && <i class="cover" />}
      </div>
      <Replay t={t} onClick={() => setReplays(replays + 1)} />
    </div>
  );
}

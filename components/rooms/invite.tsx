import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { useRoom } from "./screen.ts";

/** A QR code for a path on this site. */
export function Qr({ path, alt }: { path: string; alt: string }): VNode {
  return (
    <img class="qr" src={`/qr?to=${encodeURIComponent(path)}`} alt={alt} width={120} height={120} />
  );
}

/** The three ways in: the QR code, the room's code and the link. */
export function Invite(): VNode {
  const { view: { code, desk }, origin, r } = useRoom();
  const path = `/r/${code}`;
  const site = origin.replace(/^https?:\/\//, "");
  return (
    <section class="panel invite">
      <Qr path={path} alt={r("scan")} />
      <div class="grow">
        <p class="muted">{r("scan")}</p>
        <b class="code">{code}</b>
        <a dir="ltr" href={origin + path} data-share>{site + path}</a>
      </div>
      {desk && (
        <p class="muted on-tv">
          <Icon name="tv" /> {r("on_tv")} <bdi dir="ltr">{site}/tv</bdi>
        </p>
      )}
    </section>
  );
}

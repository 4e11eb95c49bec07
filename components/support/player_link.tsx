import type { VNode } from "preact";
import { SUPPORT } from "@/content/i18n/support.ts";
import { shortId } from "@/lib/admin/players.ts";
import { type Reader, translator } from "@/lib/i18n/translate.ts";
import { playerPath } from "@/lib/web/staff_forms.ts";

/** A guest has no name. */
export function PlayerLink(
  { player, name, reader }: { player: string; name?: string; reader: Reader },
): VNode {
  return (
    <a class="player-link" href={playerPath(player)}>
      <bdi>{name ?? `${translator(SUPPORT, reader)("guest")} ${shortId(player)}`}</bdi>
    </a>
  );
}

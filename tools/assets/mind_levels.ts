import { z } from "zod";
import { MIND_GAMES } from "@/lib/mind/games.ts";
import { LEVELS_PER_PACK, packPath } from "@/lib/mind/packs.ts";
import { readContent } from "@/lib/platform/content.ts";
import { runs } from "@/lib/platform/list.ts";
import type { Files } from "./packages.ts";

/** The mind games' levels in small packs, so that a page fetches only those near its player. */
export function mindLevels(): Files {
  return new Map(
    MIND_GAMES.filter(({ hasPacks }) => hasPacks).flatMap(({ id }) =>
      runs(readContent(`mind/${id}.jsonl`, z.unknown()), LEVELS_PER_PACK)
        .map((pack, index) => [packPath(id, index), JSON.stringify(pack)] as const)
    ),
  );
}

import { asset } from "fresh/runtime";
import { at, range } from "@/lib/platform/list.ts";
import type { MindGame, MindId } from "./game.ts";

export const LEVELS_PER_PACK = 20;

const loaded = new Map<string, unknown[]>();

export function packPath(id: MindId, pack: number): string {
  return `/levels/${id}/${pack}.json`;
}

export function packPaths({ id, levels = 0, hasPacks }: MindGame): string[] {
  return range(hasPacks ? Math.ceil(levels / LEVELS_PER_PACK) : 0).map((n) => packPath(id, n));
}

/** A level, counted from 1, as it stands in the game's content file. Throws if it cannot be had. */
export async function loadLevel<Level>(id: MindId, level: number): Promise<Level> {
  const path = packPath(id, Math.floor((level - 1) / LEVELS_PER_PACK));
  let pack = loaded.get(path);
  if (!pack) {
    const response = await fetch(asset(path));
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    loaded.set(path, pack = await response.json() as unknown[]);
  }
  return at(pack, (level - 1) % LEVELS_PER_PACK) as Level;
}

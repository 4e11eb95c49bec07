import { asset } from "fresh/runtime";
import type { VNode } from "preact";

/** Loads `styles/sheets/NAME.css`. What follows it in the page waits for it. */
export function Sheet({ name }: { name: string }): VNode {
  return <link rel="stylesheet" href={asset(`/css/${name}.css`)} />;
}

// Runs in the browser, on pages that have islands.
import { h, hydrate } from "preact";
import { build } from "./build_id.ts";

type Placed = [url: string, exportName: string, props: object];

const data = document.getElementById("fresh-islands")?.textContent ?? "";
const [buildId, islands]: [string, Placed[]] = JSON.parse(data);
build.id = buildId;

islands.forEach(async ([url, exportName, props], index) => {
  const module = await import(url);
  const root = document.querySelector(`[data-island="${index}"]`);
  if (root) hydrate(h(module[exportName], props), root);
});

import type { Result } from "./result.ts";

const HEADINGS = ["Benchmark", "Lamma", "Baseline", "Ratio", "Target", "Met", "Also"];

const shown = (figure: number | null): string =>
  figure?.toLocaleString("en", { maximumFractionDigits: 6 }) ?? "failed";

function cellsOf(result: Result): string[] {
  const { name, value, baseline, ratio, target, met, unit, rule, also, scaledDown, error } = result;
  if (error) return [name, "", "", "", "", "failed", error];
  const bound = rule === "ratio at least" ? "≥" : "≤";
  const notes = Object.entries(also ?? {}).map(([what, figure]) => `${what}: ${shown(figure)}`);
  return [
    name,
    `${shown(value)} ${unit}`,
    `${shown(baseline)} ${unit}`,
    shown(ratio),
    `${bound} ${shown(target)}${rule === "value at most" ? ` ${unit}` : "×"}`,
    met ? "yes" : "no",
    [...scaledDown ? [`only ${scaledDown}`] : [], ...notes].join("; "),
  ];
}

/** In Markdown, as `docs/performance.md` holds it. */
export function tableOf(results: Result[]): string {
  const rows = results.map(cellsOf);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0))
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, n) => cell.padEnd(widths[n] ?? 0)).join(" | ")} |`)
    .join("\n");
}

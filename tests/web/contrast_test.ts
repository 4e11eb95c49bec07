// axe cannot judge text on a gradient, so the themes' colours are checked here.
import assert from "node:assert/strict";
import { THEMES } from "@/lib/players/look.ts";

const css = Deno.readTextFileSync("styles/tokens.css");

function tokensOf(theme) {
  const blocks = css.matchAll(
    new RegExp(`^(?::root|\\[data-theme="${theme}"\\]) \\{([^}]*)`, "gm"),
  );
  const pairs = [...blocks].flatMap(([, body]) => [...body.matchAll(/--([\w-]+): ([^;]+)/g)]);
  return Object.fromEntries(pairs.map(([, name, value]) => [name, value]));
}

function rgba(colour) {
  if (colour.startsWith("rgb")) return colour.match(/[\d.]+/g).map(Number);
  const hex = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return [...hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)), 1];
}

const over = (top, below) =>
  below.map((part, n) => n < 3 ? top[n] * top[3] + part * (1 - top[3]) : 1);

function luminance(colour) {
  const [r, g, b] = colour.map((part) => part / 255)
    .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

Deno.test("text has a contrast of 4.5 on every surface of every theme", () => {
  const weak = [];
  for (const theme of THEMES) {
    const tokens = tokensOf(theme);
    for (const ground of ["glow", "ground"]) {
      const surfaces = { bare: rgba(tokens[ground]) };
      for (const layer of ["panel", "raised"]) {
        surfaces[layer] = over(rgba(tokens[layer]), surfaces.bare);
      }
      for (const [name, surface] of Object.entries(surfaces)) {
        for (const text of ["ink", "muted", "accent"]) {
          const [dark, light] = [luminance(surface), luminance(rgba(tokens[text]))].sort((a, b) =>
            a - b
          );
          const ratio = (light + 0.05) / (dark + 0.05);
          if (!(ratio >= 4.5)) {
            weak.push(`${theme}: ${text} on ${name} ${ground}, ${ratio.toFixed(2)}`);
          }
        }
      }
    }
  }
  assert.deepEqual(weak, []);
});

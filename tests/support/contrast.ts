// axe cannot judge text on a gradient or a picture, so this measures the pixels behind it.
import { THEMES } from "@/lib/players/look.ts";

/** A screenshot of the whole page, with every letter in one colour. */
async function inked(page, colour) {
  await page.evaluate((colour) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { -webkit-text-fill-color: ${colour} !important }`);
    document.adoptedStyleSheets = [sheet];
  }, colour);
  return (await page.screenshot({ fullPage: true, animations: "disabled" })).toString("base64");
}

/** Runs in the page. A letter's pixels are those that differ between `marked` and `blank`. */
async function measure({ marked, blank, behind }) {
  const canvasOf = (width, height) =>
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  async function pixelsOf(png) {
    const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = canvasOf(image.width, image.height);
    canvas.drawImage(image, 0, 0);
    return canvas.getImageData(0, 0, image.width, image.height);
  }
  const dot = canvasOf(1, 1);
  function rgba(colour) {
    dot.clearRect(0, 0, 1, 1);
    dot.fillStyle = colour;
    dot.fillRect(0, 0, 1, 1);
    return [...dot.getImageData(0, 0, 1, 1).data];
  }
  const linear = (part) => part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const opacityOf = (element) =>
    element ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1;

  const [letters, bare] = await Promise.all([marked, blank].map(pixelsOf));
  function pixelsUnder(node) {
    const range = new Range();
    range.selectNode(node);
    const found = [];
    for (const box of range.getClientRects()) {
      // The middle of the line, since a tall font's box overlaps the next line's.
      const y = Math.round(box.y + box.height / 2 + scrollY);
      const end = Math.min(box.right, bare.width);
      for (let x = Math.max(0, Math.round(box.x)); x < end; x++) {
        for (const at of [y - 2, y, y + 2].map((row) => (row * bare.width + x) * 4)) {
          const moved = (n) => Math.abs(letters.data[at + n] - bare.data[at + n]);
          if (moved(0) + moved(1) + moved(2) > 80) found.push(at);
        }
      }
    }
    return found;
  }
  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const isExempt = element.closest(
      ":disabled, :disabled + *, [aria-disabled=true], svg, .unseen",
    );
    if (isExempt || !/[\p{L}\p{N}]/u.test(data) || !element.checkVisibility()) continue;
    texts.push({ text: data.trim().slice(0, 24), element, at: pixelsUnder(walker.currentNode) });
  }

  const weak = [];
  for (const [theme, png] of Object.entries(behind)) {
    document.documentElement.dataset.theme = theme;
    const { data } = await pixelsOf(png);
    for (const { text, element, at } of texts.filter(({ at }) => at.length > 3)) {
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const ink = rgba(color);
      const alpha = ink[3] / 255 * opacityOf(element);
      const ratios = at.map((start) => {
        const ground = [...data.subarray(start, start + 3)];
        const ratio = light(ground) /
          light(ground.map((part, n) => part + (ink[n] - part) * alpha));
        return Math.max(ratio, 1 / ratio);
      }).sort((a, b) => a - b);
      const ratio = ratios[Math.floor(ratios.length / 5)];
      const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
      if (ratio < (isLarge ? 3 : 4.5)) {
        weak.push({ theme, text, ratio, place: element.closest("[class]")?.className });
      }
    }
  }
  return weak;
}

/** The texts on a page that miss WCAG AA contrast in any theme, over a fifth of their pixels. */
export async function faintTexts(page, themes = THEMES) {
  const wear = (theme) =>
    page.evaluate((theme) => void (document.documentElement.dataset.theme = theme), theme);
  const worn = await page.locator("html").getAttribute("data-theme");
  await wear(themes[0]);
  const marked = await inked(page, "#f0f");
  const behind = {};
  for (const theme of themes) {
    await wear(theme);
    behind[theme] = await inked(page, "transparent");
  }
  const weak = await page.evaluate(measure, { marked, blank: behind[themes[0]], behind });
  await wear(worn);
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
  return weak;
}

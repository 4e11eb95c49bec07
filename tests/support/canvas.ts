// Drawing on, and reading from, the canvas of `draw`. Points are in the sheet's units.
import { COLORS, SHEET } from "@/lib/ink/marks.ts";

export const CANVAS = ".sheet canvas";

export async function onScreen(page, points) {
  const { x, y, width, height } = await page.locator(CANVAS).boundingBox();
  return points.map(([across, down]) => ({
    x: x + (across + 0.5) * width / SHEET.width,
    y: y + (down + 0.5) * height / SHEET.height,
  }));
}

/** Drags a `mouse`, a `pen` or a `finger` through the points. One point is a tap. */
export async function stroke(page, points, pointer = "mouse") {
  const [first, ...rest] = await onScreen(page, points);
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints });
  const press = (type, point) =>
    input.send("Input.dispatchMouseEvent", {
      type,
      ...point,
      button: "left",
      buttons: type === "mouseReleased" ? 0 : 1,
      clickCount: 1,
      pointerType: pointer,
    });
  const isFinger = pointer === "finger";
  await (isFinger ? touch("touchStart", first) : press("mousePressed", first));
  for (const point of rest) {
    await (isFinger ? touch("touchMove", point) : press("mouseMoved", point));
  }
  await (isFinger ? touch("touchEnd") : press("mouseReleased", rest.at(-1) ?? first));
  await input.detach();
}

/** Waits until a canvas has a colour at a point. */
export async function showsColor(page, [x, y], color, selector = CANVAS) {
  await page.waitForFunction(({ selector, shares, wanted }) => {
    const canvas = document.querySelector(selector);
    if (!canvas) return false;
    const [x, y] = [shares[0] * canvas.width, shares[1] * canvas.height];
    const [...rgb] = canvas.getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3);
    return `#${rgb.map((byte) => byte.toString(16).padStart(2, "0")).join("")}` === wanted;
  }, { selector, shares: [x / SHEET.width, y / SHEET.height], wanted: COLORS[color] });
}

export function pictureOn(page) {
  return page.locator(CANVAS).evaluate((canvas) => canvas.toDataURL());
}

export async function sendGuess(page, text) {
  await page.locator("[name=text]").fill(text);
  await page.locator("[name=text]").press("Enter");
}

// Keys, and a TV remote's arrows. Browser only.

const FOCUSABLE = "a[href], button:not(:disabled), summary, textarea, input:not([type=hidden])";
const FIRST = "[data-first]:not(:disabled)";
const STEPS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Straying sideways costs more than going far, so that an arrow keeps to its row or column. */
const SIDEWAYS_COST = 3;

function isShown(element: HTMLElement): boolean {
  const isFolded = element.closest("details:not([open]) > :not(summary)") !== null;
  return !isFolded && element.getClientRects().length > 0;
}

function reachable(selector: string): HTMLElement[] {
  const scope = document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement>(selector)].filter(isShown);
}

/** The gap between two spans of one axis; 0 where they overlap. */
function gap(startA: number, endA: number, startB: number, endB: number): number {
  return Math.max(0, startA - endB, startB - endA);
}

function costOfStep(from: DOMRect, to: DOMRect, [x, y]: [number, number]): number {
  const dx = (to.left + to.right - from.left - from.right) / 2;
  const dy = (to.top + to.bottom - from.top - from.bottom) / 2;
  const gapX = gap(from.left, from.right, to.left, to.right);
  const gapY = gap(from.top, from.bottom, to.top, to.bottom);
  const isAhead = dx * x + dy * y > (x ? from.width : from.height) / 2;
  if (!isAhead) return Infinity;
  return (x ? gapX + SIDEWAYS_COST * gapY : gapY + SIDEWAYS_COST * gapX) + Math.hypot(dx, dy) / 10;
}

/** Keeps the focus in the game, so that Tab need not start again from the top of the page. */
export function focusStage(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** Focuses what the screen marks as its first control. */
export function focusFirst(): void {
  const [first] = reachable(FIRST);
  if (first) first.focus({ preventScroll: true });
  else focusStage();
}

function moveFocus(step: [number, number]): void {
  const candidates = reachable(FOCUSABLE);
  const current = candidates.find((element) => element === document.activeElement);
  if (!current) return [FIRST, "button.option:enabled", FOCUSABLE].flatMap(reachable)[0]?.focus();
  const from = current.getBoundingClientRect();
  candidates
    .map((element) => ({ element, cost: costOfStep(from, element.getBoundingClientRect(), step) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]?.element.focus();
}

/** Moves the focus with the arrows, and presses the control whose `data-key` was hit. */
export function onKey(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement;
  // A box of several lines needs every arrow for itself.
  if (event.target instanceof HTMLTextAreaElement) return;
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const step = STEPS[event.key];
  if (step && !(isTyping && step[0] !== 0)) {
    event.preventDefault();
    return moveFocus(step);
  }
  // By `code`, so that P pauses on an Arabic keyboard too.
  const [control] = isTyping ? [] : reachable(`[data-key="${event.code}"]`);
  // A held key must not run on into the next screen's button.
  if (control || (event.repeat && !isTyping && event.key !== "Tab")) event.preventDefault();
  if (!event.repeat) control?.click();
}

/** Without this, Chromium takes a quick drag for a fling, and the next tap only stops it. */
export function holdTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

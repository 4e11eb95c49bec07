// Registers the service worker and runs the install bar. The build bundles it as `/install.js`.

const DISMISSED = "lamma-install-dismissed";

const bar = document.getElementById("install");
const isGame = document.currentScript?.hasAttribute("data-keep");
let offer: { prompt(): unknown } | undefined;

function show(way: "tap" | "steps"): void {
  try {
    if (localStorage.getItem(DISMISSED)) return;
  } catch {
    // With storage blocked, the bar could never be dismissed for good.
    return;
  }
  bar?.setAttribute("data-way", way);
}

function hide(): void {
  bar?.removeAttribute("data-way");
}

if (bar) {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = event as Event & { prompt(): unknown };
    show("tap");
  });
  addEventListener("appinstalled", hide);
  // Only an iPhone or an iPad has it, and there it is true once the app is installed.
  if ("standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints) show("steps");
  bar.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest("button")?.value;
    if (pressed) hide();
    if (pressed === "install") offer?.prompt();
    if (pressed === "dismiss") localStorage.setItem(DISMISSED, "1");
  });
}

// After the load, so that the worker's downloads never slow the page. Plain HTTP has no worker.
addEventListener("load", () => {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  workers?.register("/sw.js")
    .then(() => workers.ready)
    .then(({ active }) => isGame && active?.postMessage(location.pathname))
    .catch(() => undefined);
});

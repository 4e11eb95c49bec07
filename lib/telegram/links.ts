// Between this site's paths and the `start` values of Telegram's links. It runs in browsers too.

export const MINI_APP_PATH = "/telegram";
export const HOME = "/duels";

const PREFIXES = { join: "/duels/join/", duel: "/duels/", room: "/r/" };
/** Telegram carries 64 such characters, of which the kind takes five. */
const NAME = /^[\w-]{1,59}$/;

/** Anyone can choose a start value, so it only ever names a page to look at. */
export function pathFromStart(start: string | null | undefined): string {
  for (const [kind, prefix] of Object.entries(PREFIXES)) {
    const name = start?.startsWith(`${kind}_`) ? start.slice(kind.length + 1) : "";
    if (NAME.test(name)) return prefix + name;
  }
  return HOME;
}

/** `null` for a page that no link of Telegram's can name. */
export function startFromPath(path: string): string | null {
  for (const [kind, prefix] of Object.entries(PREFIXES)) {
    const name = path.startsWith(prefix) ? path.slice(prefix.length) : "";
    if (NAME.test(name)) return `${kind}_${name}`;
  }
  return null;
}

/** Opens the Mini App at a page, from any chat. */
export function deepLink(botName: string, path: string): string {
  return `https://t.me/${botName}?startapp=${startFromPath(path) ?? "home"}`;
}

/** Opens Telegram's choice of a chat to send a link to. */
export function shareLink(link: string, text: string): string {
  return `https://t.me/share/url?url=${encodeURIComponent(link)}&text=${encodeURIComponent(text)}`;
}

// Stands in for Telegram on loopback: its Bot API, its web client and its script.
import { sign } from "@tma.js/init-data-node";
import { telegramDirectory } from "@/lib/accounts/telegram.ts";
import { openSite } from "../support/site.ts";

export const TOKEN = "12345:made-up-for-tests";
export const SARA = { id: 701, first_name: "سارا", language_code: "fa" };
export const OMID = { id: 702, first_name: "امید", language_code: "fa" };

const BOT = { id: 12345, is_bot: true, first_name: "Lamma", username: "lamma_test_bot" };

/** It notes what the app asks of it in `asked`, and lets a test press its buttons. */
const SCRIPT = `{
  const launch = new URLSearchParams(location.hash.slice(1));
  const note = (name) => (...args) => void asked.push([name, ...args]);
  const names = "ready expand close setHeaderColor setBackgroundColor disableVerticalSwipes " +
    "requestWriteAccess openLink openTelegramLink";
  window.asked = [];
  window.Telegram = { WebApp: {
    ...Object.fromEntries(names.split(" ").map((name) => [name, note(name)])),
    initData: launch.get("tgWebAppData"),
    themeParams: JSON.parse(launch.get("tgWebAppThemeParams")),
    isVersionAtLeast: () => true,
    onEvent: (event, listener) => window[event] = listener,
    BackButton: {
      show: () => window.hasBack = true,
      hide: () => window.hasBack = false,
      onClick: (listener) => window.pressBack = listener,
    },
  } };
}`;

function clientPage(src) {
  const sandbox = "allow-scripts allow-same-origin allow-forms allow-popups allow-modals";
  return `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
    <iframe sandbox="${sandbox}" src="${src.replaceAll("&", "&amp;")}"
      style="position:fixed;width:100%;height:100%;border:0"></iframe>`;
}

export function failure(code, parameters) {
  return Response.json({ ok: false, error_code: code, description: "no", parameters }, {
    status: code,
  });
}

export function openStandIn() {
  const calls = [];
  /** The messages that were accepted. */
  const messages = [];
  /** Each answers one `sendMessage`, unless it gives nothing. */
  const mishaps = [];
  const updates = [];
  let change = Promise.withResolvers();
  let isClosed = false;
  const changed = () => {
    change.resolve();
    change = Promise.withResolvers();
  };
  const until = async (holds) => {
    while (!holds() && !isClosed) await change.promise;
  };

  async function answer(method, body) {
    if (method === "getMe") return BOT;
    if (method === "getUpdates") {
      const waiting = () => updates.filter(({ update_id }) => update_id >= body.offset);
      // As Telegram does, or a test slower than the poll would see the bot give up on it.
      let isOver = false;
      const timer = setTimeout(() => {
        isOver = true;
        changed();
      }, 1000 * body.timeout);
      await until(() => isOver || waiting().length > 0);
      clearTimeout(timer);
      return waiting();
    }
    if (method !== "sendMessage") return true;
    const mishap = await mishaps.shift()?.();
    if (mishap) return mishap;
    messages.push(body);
    changed();
    return { message_id: messages.length };
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, searchParams } = new URL(request.url);
    const as = (type, text) => new Response(text, { headers: { "content-type": type } });
    if (pathname === "/script.js") return as("text/javascript", SCRIPT);
    if (pathname === "/client") return as("text/html", clientPage(searchParams.get("src")));
    const [, bot, method] = pathname.split("/");
    if (bot !== `bot${TOKEN}`) return failure(401);
    const body = await request.json();
    calls.push({ method, body });
    changed();
    const result = await answer(method, body);
    return result instanceof Response ? result : Response.json({ ok: true, result });
  });
  const origin = `http://127.0.0.1:${server.addr.port}`;
  return {
    origin,
    messages,
    mishaps,
    until,
    called: (name) => calls.filter(({ method }) => method === name).map(({ body }) => body),
    env: {
      LAMMA_TELEGRAM_TOKEN: TOKEN,
      LAMMA_TELEGRAM_API: origin,
      LAMMA_TELEGRAM_WEB: origin,
      LAMMA_TELEGRAM_SCRIPT: `${origin}/script.js`,
    },
    push(update) {
      updates.push(update);
      changed();
    },
    async [Symbol.asyncDispose]() {
      isClosed = true;
      changed();
      await server.shutdown();
    },
  };
}

/** Signed by a library that shares no code with the check. */
export function initDataFor(user, now, more = {}) {
  return sign({ user, ...more }, TOKEN, new Date(now));
}

export function command(id, text, from = SARA, chat = { id: from.id, type: "private" }) {
  const entities = [{ type: "bot_command", offset: 0, length: text.split(" ")[0].length }];
  return { update_id: id, message: { message_id: id, date: 1, from, chat, text, entities } };
}

/** A site whose bot is running, by webhook unless `env` takes its public address away. */
export async function openBotSite(standIn, { env, ...options } = {}) {
  const site = await openSite({
    ...options,
    env: { ...standIn.env, LAMMA_PUBLIC_URL: "https://lamma.test", ...env },
  });
  const { services, clock } = site;
  const { telegram } = services;
  await telegram.start(services, telegramDirectory(services));
  return Object.assign(site, {
    /** Moves the clock on, and waits until all that is then due has been tried. */
    async deliver(ms = 0) {
      await telegram.bot.courier.idle();
      clock.advance(ms);
      await telegram.deliver();
    },
    async hook(update, secret = telegram.config.webhookSecret) {
      const headers = { "x-telegram-bot-api-secret-token": secret };
      const init = { method: "POST", headers, body: JSON.stringify(update) };
      return (await site.visitor().get("/api/telegram/webhook", init)).status;
    },
    /** Signs in, and browses as the Mini App's shell does. */
    async launch(user) {
      const initData = initDataFor(user, clock.now());
      const { token } = (await site.api("/auth/telegram", { body: { initData } })).body;
      const headers = { authorization: `Bearer ${token}`, "lamma-shell": "page", cookie: "" };
      const visitor = site.visitor();
      return {
        token,
        player: await telegramDirectory(services).find(user),
        get: (path) => visitor.get(path, { headers }),
        post: (path, fields) => visitor.post(path, fields, headers),
      };
    },
  });
}

// For tests of real server processes. They run the built app, so build it first.
import { range } from "@/lib/platform/list.ts";
import { connect } from "../rooms/support.ts";

const SETTINGS = { categories: ["space"] };

export function dataFolder() {
  const path = Deno.makeTempDirSync({ prefix: "lamma-test-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

export const portOf = ({ origin }) => new URL(origin).port;

export async function call({ origin }, path, { token, body } = {}) {
  const response = await fetch(`${origin}/api/rooms${path}`, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  return response.json();
}

export const view = (server, { code, token }) => call(server, `/${code}`, { token });
export const act = (server, { code, token }, body) =>
  call(server, `/${code}/actions`, { token, body });
export const listen = (server, seat) => connect({ listen: () => portOf(server) }, seat);
export const answerOf = (n) => ({ id: "answer", type: "answer", round: 1, option: n % 4 });

/** A quiz's lobby, whose seats are taken all at once, through each of `servers` in turn. */
export async function lobbyOf(servers, size) {
  const body = { game: "quiz", name: "Host", settings: SETTINGS };
  const host = await call(servers[0], "", { body });
  const guests = range(size).slice(1).map(async (n) => ({
    code: host.code,
    ...await call(servers[n % servers.length], `/${host.code}/seats`, { body: { name: `P${n}` } }),
  }));
  return [host, ...await Promise.all(guests)];
}

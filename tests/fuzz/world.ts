// A site with something at every kind of address, and the people who can see it.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { decodeHTML } from "entities";
import { lifetimeOf } from "@/lib/backup/lifetimes.ts";
import { deleteUnder } from "@/lib/platform/kv.ts";
import { runs } from "@/lib/platform/list.ts";
import { member } from "../accounts/support.ts";
import { withRole } from "../admin/people.ts";
import { openRound } from "../board/support.ts";
import { formOf } from "../factory/support.ts";
import { childDevice, inFamilyRoom, parent } from "../family/support.ts";
import { formsIn } from "./forms.ts";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file)).sort();

/** Such as `/r/[code]/link`, for every file that the router serves. */
export const PATTERNS = filesIn("routes").filter((file) => !/(^|\/)\(?_/.test(file))
  .map((file) => `/${file}`.replace(/(\/index)?\.tsx?$/, "").replace(/\/\(.*?\)/g, "") || "/");

const source = ["routes", "components", "lib/web"]
  .flatMap((folder) => filesIn(folder).map((file) => Deno.readTextFileSync(`${folder}/${file}`)))
  .join("");
const namesIn = (pattern) => [...new Set([...source.matchAll(pattern)].map(([, name]) => name))];
export const QUERY_NAMES = namesIn(/searchParams\.(?:get|has|getAll)\("(\w+)"/g);
export const FIELD_NAMES = namesIn(/(?:name=|(?:form|fields)\.get\()"(\w+)"/g);

const MATCHERS = PATTERNS.toSorted((a, b) => a.split("[").length - b.split("[").length)
  .map((pattern) => [pattern, new RegExp(`^${pattern.replace(/\[.*?\]/g, "[^/]+")}$`)]);

export function patternOf(path) {
  return MATCHERS.find(([, matcher]) => matcher.test(path.split("?")[0]))?.[0];
}

/** Follows links, a few of each pattern. Gives the paths and the forms that it met. */
export async function explore(visitor, starts) {
  const [paths, forms, seen] = [[], new Map(), new Map()];
  for (const path of starts) {
    const pattern = patternOf(path);
    const kind = `${pattern} ${[...new URLSearchParams(path.split("?")[1]).keys()]}`;
    if (!pattern || /[?&]lang=/.test(path) || paths.includes(path) || seen.get(kind) >= 2) continue;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    const { status, text, location } = await visitor.get(path);
    assert.notEqual(status, 500, path);
    if (status === 200) paths.push(path);
    if (location) starts.push(location);
    starts.push(...[...text.matchAll(/href="(\/[^"#]*)/g)].map(([, link]) => decodeHTML(link)));
    for (const form of formsIn(text, path)) {
      const shape = form.fields.map(([name, value]) =>
        /^(act|type|intent)$/.test(name) ? value : name
      );
      forms.set(`${form.method} ${patternOf(form.action)} ${shape}`, form);
    }
  }
  return { paths, forms };
}

async function belongings(site, visitor) {
  const round = await openRound(site, {
    ...visitor,
    secret: visitor.cookies.get("lamma_device") ?? visitor.secret,
  });
  const { code } = round;
  const went = async (...post) => (await visitor.post(...post)).location;
  const category = await went("/mine", { name: "Ours", intent: "create" });
  const sheet = new FormData();
  sheet.set("file", new File(["Question,Answer,Wrong 1\nWhich is red?,Mars,Venus"], "a.csv"));
  const importing = visitor.cookies.has("lamma_guest") ? "/mine/import" : "/admin/data/import";
  await site.join(code, "Other");
  await went(`/report-name?room=${code}`, { name: "Other" });
  await round.win(0, 0);
  await went("/adventure/stage/1", { type: "start" });
  const duel = await went("/duels", { type: "friend", name: "Dana" });
  return [
    ...[
      `/r/${code}`,
      `/r/${code}/report`,
      `/r/${code}/charade`,
      `/tv/${code}`,
      `/api/rooms/${code}?as=me`,
      `/api/rooms/${code}/ink/0?as=me&from=0`,
    ],
    `/report-name?room=${code}`,
    await went(`/r/${code}/link`),
    duel,
    await went("/duels", { type: "bot", name: "Dana" }),
    category,
    (await visitor.get(importing, { method: "POST", body: sheet })).location,
  ].filter(Boolean);
}

/** Each kind of visitor, with the paths that only they were given. */
export async function people(site) {
  const [guest, adult, owner] = [site.visitor(), await parent(site), await withRole(site, "owner")];
  const [player, child] = [
    await member(site, "Sara"),
    await childDevice(site, "kids", {}, { of: adult }),
  ];
  await inFamilyRoom(site, child);
  const [start] = formsIn((await child.get("/kids/challenge")).text, "/kids/challenge");
  await child.post(start.action, start.fields);
  const sent = await player.post(
    "/factory",
    formOf({ category: "space", written_in: "en", text: "Which bridge has 33 arches?" }),
  );
  const submission = `/admin/review/${sent.location.split("sent=")[1]}`;
  const guestPaths = await belongings(site, guest);
  return Object.entries({
    guest: [guest, guestPaths],
    member: [player, await belongings(site, player)],
    owner: [owner, [
      ...await belongings(site, owner),
      `/admin/players/${player.playerId}`,
      submission,
    ]],
    // What was shared with them: a room to join, and an invitation.
    parent: [adult, guestPaths],
    child: [child, []],
  }).map(([who, [visitor, paths]]) => ({ who, visitor, paths }));
}

/** Gives a function that puts the store back as it is now, so that no post spoils the next. */
export async function checkpoint(kv) {
  const entries = await Array.fromAsync(kv.list({ prefix: [] }));
  return async () => {
    await deleteUnder(kv, { prefix: [] });
    for (const run of runs(entries, 50)) {
      await run.reduce(
        (commit, { key, value }) => commit.set(key, value, { expireIn: lifetimeOf(key, value) }),
        kv.atomic(),
      ).commit();
    }
  };
}

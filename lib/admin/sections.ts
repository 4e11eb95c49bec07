import { can, type Permission, type Role } from "@/lib/staff/roles.ts";

export interface Access {
  GET?: Permission;
  /** One permission for the whole route, or one for each `act` of a form without files. */
  POST?: Permission | Readonly<Record<string, Permission>>;
}

/** What an editor may do to a question also depends on its state: see `lib/content/steps.ts`. */
const QUESTION_STEPS = {
  submit: "edit_content",
  approve: "review_content",
  level: "read_content",
  discard: "read_content",
  withdraw: "read_content",
  reinstate: "read_content",
  scored_only: "manage_site",
  any_play: "manage_site",
} as const;

/** Every route under `/admin`, with `:name` for a file's `[name]`. What is not here is refused. */
export const ACCESS: Readonly<Record<string, Access>> = {
  "/admin": { GET: "enter_admin" },
  "/admin/pools": { GET: "view_dashboard" },

  "/admin/content": { GET: "read_content", POST: QUESTION_STEPS },
  "/admin/content/new": { GET: "edit_content", POST: "edit_content" },
  "/admin/content/:category/:id": { GET: "read_content", POST: "edit_content" },
  "/admin/content/:category/:id/step": { POST: QUESTION_STEPS },
  "/admin/content/:category/:id/move": { POST: "read_content" },
  "/admin/content/:category/:id/versions": { GET: "read_content", POST: "edit_content" },
  "/admin/review": { GET: "review_content", POST: "review_content" },
  "/admin/review/:id": { GET: "review_content", POST: "review_content" },
  "/admin/approve": { GET: "review_content" },
  "/admin/approve/:category": { GET: "review_content", POST: "review_content" },
  "/admin/factory": { GET: "review_content" },
  "/admin/factory/:id": { GET: "review_content", POST: "review_content" },

  "/admin/games": { GET: "manage_games", POST: "manage_games" },
  "/admin/games/levels": { GET: "manage_games" },

  "/admin/stages": {
    GET: "manage_stages",
    POST: { save: "manage_stages", restore: "manage_stages" },
  },
  "/admin/stages/rules": { GET: "manage_stages" },

  "/admin/players": { GET: "support_players" },
  "/admin/players/:id": {
    GET: "support_players",
    POST: {
      correct: "support_players",
      ban: "support_players",
      lift: "support_players",
      uphold: "support_players",
    },
  },
  "/admin/names": { GET: "support_players", POST: "support_players" },
  "/admin/fair-play": { GET: "review_fair_play", POST: "review_fair_play" },

  "/admin/staff": { GET: "manage_staff", POST: "manage_staff" },

  "/admin/media": { GET: "manage_media" },
  "/admin/media/tmdb": { GET: "manage_media" },
  "/admin/media/:category/:id": { GET: "manage_media", POST: "manage_media" },

  "/admin/data": {
    GET: "edit_content",
    POST: { remove: "remove_imports", play_approved: "manage_site", play_all: "manage_site" },
  },
  "/admin/data/export": { GET: "edit_content" },
  "/admin/data/import": { GET: "edit_content", POST: "edit_content" },
  "/admin/data/import/:token": { GET: "edit_content", POST: "edit_content" },

  "/admin/settings": { GET: "manage_site", POST: "manage_site" },
  "/admin/settings/tags": { GET: "manage_site", POST: "manage_site" },
  "/admin/settings/household": { GET: "manage_site", POST: "manage_site" },

  "/admin/server": { GET: "manage_site", POST: "manage_site" },

  "/admin/audit": { GET: "view_audit" },
};

/** The names are keys of the `ADMIN` catalog. */
const SECTIONS = [
  {
    name: "dashboard",
    art: "bar-chart",
    pages: [["/admin", "dashboard"], ["/admin/pools", "pools"]],
  },
  {
    name: "content",
    art: "books",
    pages: [["/admin/content", "questions"], ["/admin/review", "review"], [
      "/admin/approve",
      "approve",
    ]],
  },
  {
    name: "games",
    art: "video-game",
    pages: [["/admin/games", "games"], ["/admin/games/levels", "mind_levels"]],
  },
  {
    name: "stages",
    art: "world-map",
    pages: [["/admin/stages", "stage_table"], ["/admin/stages/rules", "rules"]],
  },
  {
    name: "players",
    art: "ring-buoy",
    pages: [["/admin/players", "find_player"], ["/admin/names", "names"], [
      "/admin/fair-play",
      "fair_play",
    ]],
  },
  { name: "staff", art: "key", pages: [["/admin/staff", "staff"]] },
  { name: "media", art: "framed-picture", pages: [["/admin/media", "media"]] },
  {
    name: "data_and_settings",
    art: "gear",
    pages: [
      ["/admin/data", "data"],
      ["/admin/settings", "settings"],
      ["/admin/settings/tags", "tags"],
      ["/admin/settings/household", "household"],
      ["/admin/server", "server"],
    ],
  },
  { name: "audit", art: "scroll", pages: [["/admin/audit", "audit"]] },
] as const;

type Listed = typeof SECTIONS[number];

export interface Section {
  name: Listed["name"];
  art: string;
  /** The first of its pages. */
  path: string;
  pages: { path: string; name: Listed["pages"][number][1] }[];
}

export function mayOpen(role: Role | null, path: string): boolean {
  const needed = ACCESS[path]?.GET;
  return needed !== undefined && can(role, needed);
}

/** The sections that a role may open, each with only the pages that it may. */
export function sectionsFor(role: Role | null): Section[] {
  return SECTIONS.flatMap(({ name, art, pages: all }) => {
    const pages = all.map(([path, name]) => ({ path, name }))
      .filter(({ path }) => mayOpen(role, path));
    return pages[0] ? [{ name, art, path: pages[0].path, pages }] : [];
  });
}

/** The line for the route that the router chose. `params` tells `/a/new` from `/a/:id`. */
export function accessTo(path: string, params: Record<string, string>): Access | undefined {
  const parts = path.split("/");
  const fits = (pattern: string[]): boolean =>
    pattern.length === parts.length &&
    pattern.filter((part) => part.startsWith(":")).length === Object.keys(params).length &&
    pattern.every((part, at) =>
      part.startsWith(":") ? part.slice(1) in params : part === parts[at]
    );
  return Object.entries(ACCESS).find(([pattern]) => fits(pattern.split("/")))?.[1];
}

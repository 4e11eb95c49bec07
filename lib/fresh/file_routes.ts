import type { Middleware } from "./context.ts";
import type { Page } from "./define.ts";
import type { RouteModule, Snapshot } from "./snapshot.ts";

export interface Route {
  /** In the syntax of Hono's router. */
  patterns: string[];
  module: RouteModule;
  /** Outermost first. */
  middlewares: Middleware<unknown>[];
  layouts: Page<unknown, unknown>[];
}

export interface FileRoutes {
  /** The most specific first. */
  routes: Route[];
  /** What a path with no route passes through. */
  root: Omit<Route, "patterns">;
  errorPage: RouteModule | undefined;
}

function segmentsOf(path: string): string[] {
  return path.split("/").filter((part) => part !== "index" && !/^\(.*\)$/.test(part));
}

function patternsOf(path: string): string[] {
  const pattern = "/" + segmentsOf(path).join("/")
    .replace(/\[\.\.\.(\w+)\]/, ":$1{.+}")
    .replace(/\[(\w+)\]/g, ":$1");
  const withoutRest = pattern.replace(/\/:\w+\{\.\+\}$/, "") || "/";
  return withoutRest === pattern ? [pattern] : [pattern, withoutRest];
}

/** Sorts a literal segment before a parameter, and a parameter before a rest. */
function looseness(path: string): string {
  return segmentsOf(path).map((part) => part.startsWith("[...") ? 2 : +part.startsWith("[")).join(
    "",
  );
}

/** Arranges the files of the routes folder, giving each route its middleware and layouts. */
export function arrange(files: Snapshot["routes"]): FileRoutes {
  const modules = new Map(files.map(({ path, module }) => [path, module]));
  const surroundings = (path: string): Pick<Route, "middlewares" | "layouts"> => {
    const parts = path.split("/");
    const inherited = (name: string): unknown[] =>
      parts.flatMap((_, depth) =>
        modules.get([...parts.slice(0, depth), name].join("/"))?.default ?? []
      );
    return {
      middlewares: inherited("_middleware") as Middleware<unknown>[],
      layouts: [...inherited("_app"), ...inherited("_layout")] as Page<unknown, unknown>[],
    };
  };
  return {
    routes: files
      .filter(({ path }) => !/(^|\/)\(?_/.test(path))
      .sort((a, b) => looseness(a.path).localeCompare(looseness(b.path)))
      .map(({ path, module }) => ({ patterns: patternsOf(path), module, ...surroundings(path) })),
    root: { module: {}, ...surroundings("index") },
    errorPage: modules.get("_error"),
  };
}

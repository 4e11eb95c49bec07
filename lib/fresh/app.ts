import { TrieRouter } from "hono/router/trie-router";
import { h, type VNode } from "preact";
import { type Context, type Middleware, type PageProps, redirect } from "./context.ts";
import type { HandlerFn, Method, Page } from "./define.ts";
import { arrange, type Route } from "./file_routes.ts";
import { HttpError } from "./http_error.ts";
import { createRenderer } from "./render.tsx";
import { type RouteModule, snapshots } from "./snapshot.ts";

type Ctx = Context<unknown>;
type Handler = (request: Request, info?: Deno.ServeHandlerInfo) => Promise<Response>;

const NO_CONNECTION: Deno.ServeHandlerInfo = {
  remoteAddr: { transport: "tcp", hostname: "localhost", port: 0 },
  completed: Promise.resolve(),
};

function element(page: Page<unknown, unknown>, ctx: Ctx, data: unknown, inner?: VNode): VNode {
  const { req, url, params, state, info, error } = ctx;
  const Component = (): VNode | null => inner ?? null;
  const props: PageProps = { req, url, params, state, info, error, data, Component };
  return h(page, props) as VNode;
}

function handlerFor(
  { handler, default: page }: RouteModule,
  method: string,
): HandlerFn<unknown, unknown> {
  if (typeof handler === "function") return handler;
  const reads = method === "GET" || method === "HEAD";
  const found = handler?.[method as Method] ?? (reads ? handler?.GET : undefined);
  if (found) return found;
  if (page && reads) return () => ({ data: undefined });
  throw new HttpError(handler || page ? 405 : 404);
}

async function respond(module: RouteModule, ctx: Ctx, status = 200): Promise<Response> {
  const reply = await handlerFor(module, ctx.req.method)(ctx);
  if (reply instanceof Response) return reply;
  const page = element(module.default as Page<unknown, unknown>, ctx, reply.data);
  return ctx.render(page, { status: reply.status ?? status, headers: reply.headers });
}

function decodeAll(params: Record<string, string | number>): Record<string, string> {
  const decode = (value: string): string => {
    try {
      return decodeURI(value);
    } catch {
      return value;
    }
  };
  return Object.fromEntries(Object.entries(params).map(([name, v]) => [name, decode(String(v))]));
}

export class App<State> {
  #middlewares: Middleware<State>[] = [];
  #hasFileRoutes = false;

  use(...middlewares: Middleware<State>[]): this {
    this.#middlewares.push(...middlewares);
    return this;
  }

  fsRoutes(): this {
    this.#hasFileRoutes = true;
    return this;
  }

  handler(): Handler {
    const snapshot = snapshots.get(this);
    if (!snapshot) throw new Error("This app has no build: run the Builder first.");
    const { routes, root, errorPage } = arrange(this.#hasFileRoutes ? snapshot.routes : []);
    const router = new TrieRouter<Route>();
    for (const route of routes) for (const path of route.patterns) router.add("ALL", path, route);
    const render = createRenderer(snapshot);
    const shared = this.#middlewares as Middleware<unknown>[];

    return async (req, info = NO_CONNECTION) => {
      const url = new URL(req.url);
      const [route, params] = router.match("ALL", url.pathname)[0][0] ?? [root, {}];
      const chain = [...shared, ...route.middlewares];
      let layouts = route.layouts;
      let step = 0;
      const ctx: Ctx = {
        req,
        url,
        info,
        params: decodeAll(params),
        state: {},
        error: null,
        redirect,
        next: () => Promise.try(() => chain[step++]?.(ctx) ?? respond(route.module, ctx)),
        render: (vnode, init) => {
          const wrap = (inner: VNode | undefined, layout: Page<unknown, unknown>): VNode =>
            element(layout, ctx, undefined, inner);
          return Promise.resolve(render(layouts.reduceRight(wrap, vnode ?? undefined), init));
        },
      };
      snapshots.set(ctx, snapshot);
      try {
        return await ctx.next();
      } catch (error) {
        const status = error instanceof HttpError ? error.status : 500;
        ctx.error = error;
        layouts = root.layouts;
        if (errorPage) return await respond(errorPage, ctx, status);
        if (status >= 500) console.error(error);
        return new Response(`HTTP ${status}`, { status });
      }
    };
  }
}

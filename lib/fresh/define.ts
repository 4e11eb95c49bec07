import type { ComponentChildren } from "preact";
import type { Context, Middleware, PageProps } from "./context.ts";

export interface PageResponse<Data> {
  data: Data;
  status?: number;
  headers?: HeadersInit;
}

type Reply<Data> = Response | PageResponse<Data>;
export type Method = "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
export type HandlerFn<Data, State> = (ctx: Context<State>) => Reply<Data> | Promise<Reply<Data>>;
export type Handlers<Data, State> =
  | HandlerFn<Data, State>
  | { [M in Method]?: HandlerFn<Data, State> };
export type Page<Data, State> = (props: PageProps<Data, State>) => ComponentChildren;

type DataOf<H, State> = H extends Handlers<infer Data, State> ? Data : never;

interface Define<State> {
  handlers<H extends Handlers<unknown, State>>(handlers: H): H;
  page<H extends Handlers<unknown, State> = never>(
    page: Page<DataOf<H, State>, State>,
  ): Page<DataOf<H, State>, State>;
  layout(layout: Page<unknown, State>): Page<unknown, State>;
  middleware<M extends Middleware<State> | Middleware<State>[]>(middleware: M): M;
}

/** Helpers that only add types: each returns its argument. */
export function createDefine<State>(): Define<State> {
  const same = <T>(value: T): T => value;
  return { handlers: same, page: same, layout: same, middleware: same };
}

/** Tells a handler's route to render its page with `data`. */
export function page<Data>(
  data: Data,
  options?: { status?: number; headers?: HeadersInit },
): PageResponse<Data> {
  return { data, ...options };
}

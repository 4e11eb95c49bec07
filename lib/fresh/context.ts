import type { ComponentType, VNode } from "preact";

export interface Context<State> {
  readonly req: Request;
  readonly url: URL;
  readonly params: Record<string, string>;
  readonly state: State;
  readonly info: Deno.ServeHandlerInfo;
  error: unknown;
  next(): Promise<Response>;
  redirect(location: string, status?: number): Response;
  render(vnode: VNode | null, init?: ResponseInit): Promise<Response>;
}

export type Middleware<State> = (ctx: Context<State>) => Response | Promise<Response>;

export interface PageProps<Data = unknown, State = unknown>
  extends Pick<Context<State>, "req" | "url" | "params" | "state" | "info" | "error"> {
  data: Data;
  Component: ComponentType;
}

export function redirect(location: string, status = 302): Response {
  // Two leading slashes would name another site.
  return new Response(null, { status, headers: { location: location.replace(/^\/+/, "/") } });
}

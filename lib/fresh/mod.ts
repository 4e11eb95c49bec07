// The part of Fresh 2's public API that this app uses. See docs/architecture.md.
export { App } from "./app.ts";
export type { Context, Middleware, PageProps } from "./context.ts";
export { csp } from "./csp.ts";
export { createDefine, page } from "./define.ts";
export { HttpError } from "./http_error.ts";
export { staticFiles } from "./static_files.ts";

import { HttpError, type Middleware } from "fresh";
import type { Services } from "@/lib/services.ts";
import type { State } from "./define.ts";

const SLOW_MS = 2500;

/** Counts every request, and logs the failed and the slow by the first part of their path alone. */
export function measured({ metrics, log }: Services): Middleware<State> {
  return async (ctx) => {
    const [started, { method }] = [performance.now(), ctx.req];
    let status = 500;
    try {
      const response = await ctx.next();
      status = response.status;
      return response;
    } catch (error) {
      if (error instanceof HttpError) status = error.status;
      throw error;
    } finally {
      const ms = performance.now() - started;
      metrics.countRequest(status, ms / 1000);
      if (status >= 500 || (ms > SLOW_MS && status !== 404)) {
        const area = `/${ctx.url.pathname.split("/")[1]}`;
        log.info("request", { method, area, status, ms: Math.round(ms) });
      }
    }
  };
}

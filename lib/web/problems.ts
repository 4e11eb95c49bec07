import { HttpError } from "fresh";
import { explain } from "@/lib/i18n/explain.ts";
import { Refusal, type RefusalCode, refuse } from "@/lib/i18n/refusal.ts";
import type { Ctx } from "./define.ts";

/** Any other refusal is a 409: the request was sound, but did not fit the moment. */
const STATUS: Partial<Record<RefusalCode, number>> = {
  no_game: 400,
  no_category: 400,
  name_rude: 400,
  same_team_names: 400,

  no_seat: 401,
  sign_in_first: 401,
  sign_in_again: 401,
  launch_again: 401,
  wrong_sign_in: 401,
  wrong_recovery: 401,
  bad_token: 401,
  bad_init_data: 401,
  bad_webhook_secret: 401,

  wrong_password: 403,
  too_young: 403,
  wrong_pin: 403,
  for_grown_ups: 403,
  parent_too_young: 403,
  role_above_yours: 403,
  not_below: 403,
  banned: 403,
  own_submission: 403,
  not_host: 403,
  not_allowed: 403,
  room_locked: 403,
  removed_by_host: 403,
  game_closed: 403,
  stage_locked: 403,
  bad_origin: 403,

  link_code_wrong: 404,
  no_room: 404,
  no_duel: 404,
  no_level: 404,
  no_progress_code: 404,
  no_round_link: 404,
  not_found: 404,

  bad_method: 405,

  body_too_slow: 408,

  link_code_used: 410,
  link_code_expired: 410,
  owner_link_spent: 410,
  staff_link_spent: 410,
  invitation_closed: 410,
  room_ended: 410,
  preview_gone: 410,

  too_large: 413,
  file_too_large: 413,
  too_many_rows: 413,
  workbook_too_large: 413,
  workbook_too_wide: 413,
  file_too_slow: 413,
  picture_too_large: 413,

  too_many_name_reports: 429,
  too_many_tries: 429,
  factory_day_full: 429,
  too_fast: 429,
  too_many_guesses: 429,
  too_many_joins: 429,
  too_many_reports: 429,

  server_error: 500,

  google_failed: 502,
  tmdb_unavailable: 502,

  server_busy: 503,
};

const CODE_OF_STATUS: Record<number, RefusalCode> = {
  404: "not_found",
  405: "bad_method",
  408: "body_too_slow",
  413: "too_large",
};

export function statusOf({ code }: Refusal): number {
  return STATUS[code] ?? (code.startsWith("bad_") ? 400 : 409);
}

/** Ends a request with a refusal: an error page, or JSON under `/api`. */
export class Refused extends HttpError {
  constructor(readonly refusal: Refusal) {
    super(statusOf(refusal));
  }
}

/** The value, unless it is a refusal, which ends the request. */
export function orRefuse<T>(outcome: T | Refusal): T {
  if (outcome instanceof Refusal) throw new Refused(outcome);
  return outcome;
}

/** What to tell the visitor about something thrown. A fault of ours is logged. */
export function refusalFor(ctx: Ctx, error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  if (error instanceof HttpError && error.status < 500) {
    return refuse(CODE_OF_STATUS[error.status] ?? "bad_request");
  }
  ctx.state.services.log.error("request_failed", error);
  return refuse("server_error");
}

/** What a form shows when it comes back refused; with no refusal, nothing. */
export function formProblem(ctx: Ctx, refusal?: Refusal): { problem?: string; status: number } {
  if (!refusal) return { status: 200 };
  return { problem: explain(refusal, ctx.state.reader).message, status: statusOf(refusal) };
}

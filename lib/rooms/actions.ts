import { z } from "zod";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { patch } from "@/lib/platform/list.ts";
import { answerKnock } from "./circle.ts";
import { endNight, switchGame } from "./night.ts";
import { playEvent, settingsIn } from "./play.ts";
import {
  actorAt,
  controller,
  isRunning,
  phaseOf,
  type Room,
  type RoomEnv,
  rulesIn,
} from "./room.ts";
import {
  addBot,
  answerClaim,
  handOver,
  leave,
  readmit,
  removeSeat,
  seatNamed,
  takeName,
  vacate,
  withSeats,
} from "./seats.ts";

const seat = z.int().min(0);
/** A seat by its number or, since a roster lists only the latest, by a typed name. */
const someone = { seat: seat.optional(), text: z.string().optional() };
const abandon = z.boolean().default(false);
export const settingsSchema = z.record(z.string(), z.unknown());

export const roomActionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), settings: settingsSchema.optional() }),
  z.object({ type: z.literal("configure"), settings: settingsSchema }),
  z.object({ type: z.literal("switch"), game: z.string(), abandon }),
  z.object({ type: z.literal("end_night"), abandon }),
  z.object({ type: z.literal("skip"), phase: z.string().optional() }),
  z.object({ type: z.literal("lock"), on: z.boolean() }),
  z.object({ type: z.literal("filter_names"), on: z.boolean() }),
  z.object({ type: z.literal("add_bot") }),
  z.object({ type: z.literal("remove"), ...someone }),
  z.object({ type: z.literal("readmit") }),
  z.object({ type: z.literal("rename"), text: z.string().default("") }),
  z.object({ type: z.literal("clear_absent") }),
  z.object({ type: z.literal("hand_over"), ...someone }),
  z.object({ type: z.literal("answer_claim"), seat, approve: z.boolean() }),
  z.object({ type: z.literal("answer_knock"), playerId: z.string(), approve: z.boolean() }),
  z.object({ type: z.literal("watch"), on: z.boolean() }),
  z.object({ type: z.literal("leave") }),
]);

/** What every room understands. Any other `type` goes to the running game. */
export type RoomAction = z.input<typeof roomActionSchema>;
type Parsed = z.output<typeof roomActionSchema>;

const ROOM_ACTION_TYPES = new Set<string>(roomActionSchema.options.map((o) => o.shape.type.value));

/** A circle's room keeps its host, and seats only its members. */
const NOT_IN_CIRCLES = new Set<Parsed["type"]>(["hand_over", "add_bot", "rename"]);

/** What every action carries. The rest is checked by whoever the `type` belongs to. */
export const envelopeSchema = z.looseObject({
  id: z.union([z.string().min(1).max(128), z.number()]),
  type: z.string(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

/** Lays new choices over the old ones, if the game accepts the result. */
export function configure(
  room: Room,
  settings: Record<string, unknown>,
  env: RoomEnv,
): Room | Refusal {
  if (room.play) return refuse("wrong_phase");
  const parsed = settingsIn({ ...room, settings: { ...room.settings, ...settings } }, env);
  return parsed instanceof Refusal
    ? parsed
    : { ...room, settings: settingsSchema.parse(parsed.value) };
}

function hostAct(room: Room, action: Parsed, env: RoomEnv): Room | Refusal {
  switch (action.type) {
    case "configure":
      return configure(room, action.settings, env);
    case "switch":
      return switchGame(room, action.game, action.abandon, env);
    case "end_night":
      return endNight(room, action.abandon, env);
    case "skip":
      if (!isRunning(room)) return refuse("wrong_phase");
      if (action.phase && action.phase !== phaseOf(room)) return refuse("too_late");
      return playEvent(room, { kind: "timeout" }, env);
    case "lock":
      return { ...room, locked: action.on };
    case "filter_names":
      return { ...room, filtersNames: action.on };
    case "add_bot":
      return addBot(room, env);
    case "remove":
      return removeSeat(room, action.seat ?? seatNamed(room, action.text ?? ""), env);
    case "rename":
      return takeName(room, controller(room), action.text);
    case "readmit":
      return readmit(room);
    case "clear_absent":
      return vacate(room, ({ away }) => away === true, env);
    case "hand_over":
      return handOver(room, action.seat ?? seatNamed(room, action.text ?? ""), env);
    case "answer_claim":
      return answerClaim(room, action.seat, action.approve, env);
    case "answer_knock":
      return answerKnock(room, action.playerId, action.approve, env);
    default:
      // A `start` that can go ahead is dealt first, and never comes this way.
      return refuse("wrong_phase");
  }
}

function roomAct(room: Room, seat: number, envelope: Envelope, env: RoomEnv): Room | Refusal {
  const { data: action } = roomActionSchema.safeParse(envelope);
  if (!action) return refuse("bad_action");
  if (room.circle && NOT_IN_CIRCLES.has(action.type)) return refuse("not_allowed");
  if (action.type === "leave") return leave(room, seat, env);
  if (action.type === "watch") {
    return withSeats(room, patch(room.seats, seat, { watching: action.on }), env);
  }
  return seat === controller(room) ? hostAct(room, action, env) : refuse("not_host");
}

function gameAct(room: Room, seat: number, envelope: Envelope, env: RoomEnv): Room | Refusal {
  const parsed = rulesIn(room, env).action.safeParse(envelope);
  if (!parsed.success) return refuse("bad_action");
  return playEvent(room, { kind: "action", by: actorAt(room, seat), action: parsed.data }, env);
}

/** Applies what a seat sent, to the room or to its game. */
export function act(room: Room, seat: number, envelope: Envelope, env: RoomEnv): Room | Refusal {
  const next = (ROOM_ACTION_TYPES.has(envelope.type) ? roomAct : gameAct)(
    room,
    seat,
    envelope,
    env,
  );
  return next instanceof Refusal ? next : { ...next, activeAt: env.now };
}

import { useMemo, useState } from "preact/hooks";
import type { Connection } from "@/components/rooms/use_connection.ts";
import { useAlarm } from "@/components/ui/use_alarm.ts";
import type { BoardAction } from "@/lib/games/board/action.ts";
import { boardRules } from "@/lib/games/board/rules.ts";
import type { Words } from "@/lib/i18n/translate.ts";
import type { LocalRound } from "@/lib/offline/local_round.ts";
import { HOST } from "@/lib/offline/round.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { Framed } from "./frame.tsx";
import { useProblem } from "./use_problem.ts";

/** Gives a round on this device the shape of a room whose only seat is the host's. */
export function useRound(round: LocalRound, framed: Framed, refusals: Words): Connection {
  const [version, setVersion] = useState(0);
  const [problem, refused] = useProblem(framed, refusals);
  const make = (action: BoardAction | null): void => {
    const refusal = round.make(action);
    if (refusal && action) refused(refusal);
    setVersion((last) => last + 1);
  };
  const view = useMemo((): RoomView => ({
    ...boardRules.views(round.state)({ ...HOST, lang: refusals.lang }),
    version,
    code: "",
    game: "board",
    phase: round.state.phase,
    remainingMs: round.remainingMs,
    playerCount: 0,
    you: { name: "", score: 0, seat: 0, isHost: true },
  }), [version]);

  useAlarm(round.remainingMs, () => round.remainingMs !== null && make(null), [version]);

  return {
    view,
    reachable: true,
    problem,
    pending: null,
    send: (_, action) => make(JSON.parse(action)),
  };
}

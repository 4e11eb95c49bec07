import { useEffect, useRef, useState } from "preact/hooks";
import { reloadAt } from "@/components/ui/reload.ts";
import { RoomClient } from "@/lib/rooms/client.ts";
import type { Command } from "@/lib/rooms/protocol.ts";
import type { RoomView } from "@/lib/rooms/view.ts";
import type { RoomProps } from "./screen.ts";

const PROBLEM_SHOWN_MS = 5000;

interface Sent {
  id: string;
  action: string;
  version: number;
  answered: boolean;
}

export interface Connection {
  view: RoomView;
  reachable: boolean;
  problem: string | undefined;
  pending: string | null;
  send(command: Command, action: string, onAccepted?: () => void): void;
}

/** Follows a room. The page loads again when it must become another: a new game, or no seat. */
export function useConnection(
  { view: first, isTv, words, problem: refused }: RoomProps,
): Connection {
  const [view, setView] = useState(first);
  const [reachable, setReachable] = useState(true);
  const [problem, setProblem] = useState(refused ? { message: refused } : null);
  const [sent, setSent] = useState<Sent | null>(null);
  const client = useRef<RoomClient>();
  const whenAccepted = useRef(new Map<string, (() => void) | undefined>());

  useEffect(() => {
    let isLeaving = false;
    const reload = (): void => {
      if (!isLeaving) reloadAt(location.pathname);
      isLeaving = true;
    };
    client.current = new RoomClient(first.code, `lang=${words.lang}${isTv ? "" : "&as=me"}`, {
      onView: (next) => next.game !== first.game || (!isTv && !next.you) ? reload() : setView(next),
      onAnswer(id, message): void {
        if (!message) whenAccepted.current.get(id)?.();
        whenAccepted.current.delete(id);
        setProblem(message ? { message } : null);
        setSent((sent) => sent?.id !== id ? sent : message ? null : { ...sent, answered: true });
      },
      onReachable: setReachable,
      onGone: reload,
    });
    client.current.start();
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setProblem(null), PROBLEM_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [problem]);

  return {
    view,
    reachable,
    problem: problem?.message,
    pending: sent && !(sent.answered && view.version > sent.version) ? sent.action : null,
    send(command, action, onAccepted): void {
      whenAccepted.current.set(command.id, onAccepted);
      setSent({ id: command.id, action, version: view.version, answered: false });
      client.current?.send(command);
    },
  };
}

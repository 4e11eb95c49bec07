// The board's own screens, with an ending and a menu that need no room.
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { BoardProps } from "@/components/board/parts.ts";
import { Result } from "@/components/board/result.tsx";
import { BOARD_SCREENS } from "@/components/board/screens.tsx";
import { FinishEarly } from "@/components/rooms/finish_early.tsx";
import { Undo } from "@/components/board/status.tsx";
import { Confetti } from "@/components/rooms/podium.tsx";
import type { Screens } from "@/components/rooms/screen.ts";
import { SyncLine } from "@/components/sync/sync_line.tsx";
import type { BoardKey } from "@/content/i18n/board.ts";
import { OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import type { BoardView } from "@/lib/games/board/view.ts";
import type { Framed } from "./frame.tsx";

export const RoundContext = createContext<(Framed & { newRound(): void }) | null>(null);

export function RoundMenu({ children }: { children: ComponentChildren }): VNode {
  const round = useContext(RoundContext);
  return (
    <div class="scene">
      {round && (
        <section class="panel stack round-menu">
          {children}
          <a class="button" href={OFFLINE_HOME}>{round.o("downloads")}</a>
          <SyncLine status={round.status} t={round.o} />
        </section>
      )}
    </div>
  );
}

function Finished({ view, t }: BoardProps): VNode {
  const round = useContext(RoundContext);
  return (
    <>
      <Confetti />
      {view.result && <Result result={view.result} t={t} />}
      <div class="actions">
        <Undo view={view} t={t} />
        <button type="button" class="button primary big" data-first onClick={round?.newRound}>
          {t("new_round")}
        </button>
      </div>
      <div class="row centre">{round && <SyncLine status={round.status} t={round.o} />}</div>
    </>
  );
}

export const ROUND_SCREENS: Screens<BoardView, BoardKey> = {
  ...BOARD_SCREENS,
  Play: (props) => props.view.result ? <Finished {...props} /> : <BOARD_SCREENS.Play {...props} />,
  Menu: ({ view, t }) => view.result ? null : <FinishEarly t={t} />,
};

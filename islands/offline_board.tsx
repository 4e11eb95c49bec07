import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Frame, type Framed, useStage } from "@/components/offline/frame.tsx";
import { ROUND_SCREENS, RoundContext, RoundMenu } from "@/components/offline/round_screens.tsx";
import { RoundSetup } from "@/components/offline/round_setup.tsx";
import { deviceLibrary, thisDevice, useLibrary } from "@/components/offline/use_library.ts";
import { refusalText } from "@/components/offline/use_problem.ts";
import { useRound } from "@/components/offline/use_round.ts";
import { RoomScreen } from "@/components/rooms/room_screen.tsx";
import type { RoomProps } from "@/components/rooms/screen.ts";
import { useSyncStatus } from "@/components/sync/use_sync.ts";
import { latestSound } from "@/components/ui/save_choice.ts";
import type { BOARD_PAGES } from "@/content/i18n/board_pages.ts";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import type { SetupDraft } from "@/lib/board/draft.ts";
import { HELP_NAMES, type Preset } from "@/lib/games/board/numbers.ts";
import type { BoardSettings } from "@/lib/games/board/settings.ts";
import { stockFrom } from "@/lib/games/board/stock.ts";
import { Refusal } from "@/lib/i18n/refusal.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import { LocalRound } from "@/lib/offline/local_round.ts";
import { secureRandom } from "@/lib/platform/random.ts";

/** None is about the player, so the page may be kept. */
interface Props extends Pick<RoomProps, "roomWords" | "sound"> {
  words: Words<keyof typeof BOARD_PAGES>;
  offlineWords: Words<OfflineKey>;
  refusals: Words;
  drafts: Record<Preset, SetupDraft>;
}

function Round(props: Props & Framed & { round: LocalRound; newRound(): void }): VNode {
  const connection = useRound(props.round, props, props.refusals);
  useStage();
  return (
    <RoundContext.Provider value={props}>
      <RoomScreen
        {...props}
        sound={latestSound(props.sound)}
        screens={ROUND_SCREENS}
        connection={connection}
        Menu={RoundMenu}
        games={[]}
        origin=""
        isTv={false}
        menuOpen={false}
      />
    </RoundContext.Provider>
  );
}

function Table(props: Props & Framed): VNode {
  const { entries, belongings } = useLibrary();
  // `undefined` until the device has been read.
  const [round, setRound] = useState<LocalRound | null>();
  useEffect(() => void LocalRound.resume(thisDevice()).then(setRound), []);
  const bought = belongings?.boughtHelps ?? {};

  async function start(settings: BoardSettings): Promise<string | undefined> {
    const stock = settings.preset === "series" ? {} : stockFrom(bought, settings.helpsOff);
    const packs = await deviceLibrary().categories();
    const begun = await LocalRound.begin(thisDevice(), packs, { settings, stock }, secureRandom());
    if (begun instanceof Refusal) return refusalText(begun, props.refusals);
    setRound(begun);
  }

  if (round) {
    const newRound = (): unknown => round.clear().then(() => setRound(null));
    return <Round {...props} round={round} newRound={newRound} />;
  }
  const categories = entries?.flatMap((entry) => entry.kind === "category" ? [entry.category] : []);
  return (
    <Frame {...props}>
      <RoundSetup
        {...props}
        t={translatorFrom(props.words)}
        categories={round === null ? categories ?? null : null}
        bought={HELP_NAMES.filter((help) => bought[help])}
        start={start}
      />
    </Frame>
  );
}

export default function OfflineBoard(props: Props): VNode {
  const status = useSyncStatus();
  return (
    <Table key={status.turn} {...props} o={translatorFrom(props.offlineWords)} status={status} />
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Frame, type Framed, NothingHere, useStage } from "@/components/offline/frame.tsx";
import { StageList, StagePause, StageResult } from "@/components/offline/stage_cards.tsx";
import { thisDevice, useLibrary } from "@/components/offline/use_library.ts";
import { useRun } from "@/components/offline/use_run.ts";
import type { Play } from "@/components/solo/use_play.ts";
import { useSyncStatus } from "@/components/sync/use_sync.ts";
import { latestSound } from "@/components/ui/save_choice.ts";
import type { OfflineKey } from "@/content/i18n/offline.ts";
import type { SOLO } from "@/content/i18n/solo.ts";
import type { SoloPlayKey } from "@/content/i18n/solo_play.ts";
import { worldOf } from "@/content/worlds.ts";
import type { Stage } from "@/lib/adventure/stages.ts";
import { OFFLINE_HOME } from "@/lib/app_cache/protocol.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import { stageName } from "@/lib/offline/library.ts";
import { LocalRun, momentOf } from "@/lib/offline/local_run.ts";
import { standingOf } from "@/lib/offline/run.ts";
import type { PlayView } from "@/lib/solo/view.ts";
import { PlayScreen } from "./solo_play.tsx";

/** None is about the player, so the page may be kept. */
interface Props {
  words: Words<SoloPlayKey>;
  soloWords: Words<keyof typeof SOLO>;
  offlineWords: Words<OfflineKey>;
  refusals: Words;
  effects: { sound: boolean; playful: boolean };
}

function Question(props: Props & Framed & { row: Stage; play: Play<PlayView> }): VNode {
  const { stage } = props.row;
  const title = props.o("stage", { stage });
  useStage();
  return (
    <PlayScreen
      {...props}
      effects={latestSound(props.effects)}
      exit={OFFLINE_HOME}
      title={title}
      look={worldOf(stage)}
    />
  );
}

function Playing(props: Props & Framed & { run: LocalRun; leave(): void }): VNode | null {
  const { run, leave, o } = props;
  const { play, make } = useRun(run, props, props.refusals);
  const { attempt, standing } = run.position;
  const { row } = run.pack;
  if (play) return <Question {...props} row={row} play={play} />;
  const shown = attempt && { row, attempt, standing, o, t: translatorFrom(props.soloWords) };
  return shown && (
    <Frame {...props} isNarrow>
      {shown.attempt.isOver
        ? <StageResult {...shown} goOn={leave} />
        : <StagePause {...shown} goOn={() => make({ type: "start" })} />}
    </Frame>
  );
}

function Camp(props: Props & Framed): VNode {
  const { o } = props;
  const t = translatorFrom(props.soloWords);
  const { entries, belongings, reread } = useLibrary();
  // `undefined` until the device has been read.
  const [run, setRun] = useState<LocalRun | null>();
  useEffect(() => {
    if (belongings) LocalRun.resume(thisDevice(), belongings).then(setRun);
  }, [belongings !== null]);
  if (run) return <Playing {...props} run={run} leave={() => reread().then(() => setRun(null))} />;

  const rows = entries?.flatMap((entry) => entry.kind === "stage" ? [entry.row] : [])
    .sort((a, b) => a.stage - b.stage) ?? [];
  if (!belongings || rows.length === 0 || run === undefined) {
    const isEmpty = entries !== null && (!belongings || rows.length === 0);
    return (
      <Frame {...props} isNarrow>
        <h1 class="centre">{t("adventure")}</h1>
        {isEmpty && <NothingHere o={o}>{o("no_stages")}</NothingHere>}
      </Frame>
    );
  }
  const play = async ({ stage }: Stage): Promise<void> => {
    setRun(await LocalRun.begin(thisDevice(), belongings, stageName(stage)));
    await reread();
  };
  const standing = standingOf(belongings, momentOf(Date.now(), belongings));
  return (
    <Frame {...props} isNarrow>
      <StageList {...{ rows, standing, play, t, o }} />
    </Frame>
  );
}

export default function OfflineAdventure(props: Props): VNode {
  const status = useSyncStatus();
  return (
    <Camp key={status.turn} {...props} o={translatorFrom(props.offlineWords)} status={status} />
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { zoomLabels } from "@/components/bank/picture.tsx";
import { Zoom } from "@/components/bank/zoom.tsx";
import { ActForm } from "@/components/rooms/act.tsx";
import { Announcer } from "@/components/rooms/announcer.tsx";
import { RoomBar } from "@/components/rooms/room_bar.tsx";
import {
  RoomContext,
  type RoomProps,
  type RoomScope,
  type Screens,
} from "@/components/rooms/screen.ts";
import { Timer } from "@/components/rooms/timer.tsx";
import type { Connection } from "@/components/rooms/use_connection.ts";
import { phaseCue, useRemote, useSound, useWakeLock } from "@/components/rooms/use_device.ts";
import { useUnsentText } from "@/components/rooms/use_unsent_text.ts";
import { Problem } from "@/components/ui/form.tsx";
import { ignoreDoubleTap, takeOver } from "@/components/ui/moves.ts";
import { saveChoice } from "@/components/ui/save_choice.ts";
import type { GameView } from "@/lib/games/game.ts";
import { translatorFrom } from "@/lib/i18n/translate.ts";
import { commandFromForm } from "@/lib/rooms/protocol.ts";
import type { RoomView } from "@/lib/rooms/view.ts";

function isPlaying<View>(view: RoomView): view is RoomView & View {
  return view.phase !== "lobby" && view.phase !== "champion";
}

interface Table<View extends GameView, Key extends string> extends Omit<RoomProps, "view"> {
  screens: Screens<View, Key>;
  connection: Connection;
  /** Stands around the game's own entries. */
  Menu(props: { children: ComponentChildren }): VNode;
  /** Stands above every scene. */
  notices?: VNode;
  /** The scene while no game is being played. */
  betweenGames?: VNode;
}

/** A room's screen, wherever its views come from. */
export function RoomScreen<View extends GameView, Key extends string>(
  props: Table<View, Key>,
): VNode {
  const { words, roomWords, games, isTv, origin, draft, screens, Menu, notices, betweenGames } =
    props;
  const { view, reachable, problem, pending, send } = props.connection;
  const [menuOpen, setMenuOpen] = useState(props.menuOpen);
  const [sound, setSound] = useState(props.sound);
  const [isLive, setLive] = useState(false);
  const [t, r] = [translatorFrom(words), translatorFrom(roomWords)];

  useEffect(() => setLive(true), []);
  // A new phase needs its players, so it closes the menu.
  useEffect(() => isLive ? setMenuOpen(false) : undefined, [view.phase]);
  const keepUnsentText = useUnsentText(view.phase, menuOpen);
  useWakeLock();
  useRemote(`${view.phase} ${menuOpen}`);
  useSound(
    view,
    sound,
    (now, before) =>
      screens.cueFor && isPlaying<View>(now) && isPlaying<View>(before)
        ? screens.cueFor(now, before)
        : phaseCue(now, before),
  );

  const onSubmit = (event: SubmitEvent): void => {
    const form = event.target as HTMLFormElement;
    const button = event.submitter as HTMLButtonElement | null;
    const fields = form.matches("[data-act], [data-sound]") && takeOver(event);
    if (!fields) return;
    if (form.matches("[data-sound]") && button) {
      setSound({ ...sound, [button.name]: button.value === "true" });
      saveChoice(Object.fromEntries(fields));
      return;
    }
    const box = form.querySelector<HTMLInputElement>("[name=text]");
    const typed = box?.value;
    send(commandFromForm(fields), fields.get("action") ?? "", () => {
      if (box && box.value === typed) box.value = "";
    });
    button?.closest("details")?.removeAttribute("open");
    if (button?.closest("[data-closes]")) setMenuOpen(false);
  };

  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    ignoreDoubleTap(event, "[form=act]");
    const url = target.closest<HTMLAnchorElement>("[data-share]")?.href;
    if (url && navigator.share) {
      event.preventDefault();
      navigator.share({ url }).catch(() => undefined);
    }
    if (!target.closest("[data-menu]")) return;
    event.preventDefault();
    if (!menuOpen) keepUnsentText();
    setMenuOpen(!menuOpen);
  };

  const scope: RoomScope = {
    view,
    r,
    games,
    isTv,
    origin,
    draft,
    pending,
    timer: (timer) => (
      <Timer
        {...timer}
        version={view.version}
        label={r("time_left")}
        lang={r.lang}
        latinDigits={r.latinDigits}
      />
    ),
    send(action): void {
      const json = JSON.stringify(action);
      send(commandFromForm([["version", view.version], ["action", json]]), json);
    },
  };
  const { Play, Menu: GameMenu } = screens;
  const playing = isPlaying<View>(view) ? view : null;
  return (
    <RoomContext.Provider value={scope}>
      <div
        class={`room game-${view.game}`}
        data-phase={view.phase}
        data-version={view.version}
        data-live={isLive || undefined}
        onSubmit={onSubmit}
        onClick={onClick}
      >
        <RoomBar title={t("name")} sound={sound} menuOpen={menuOpen} />
        <main tabIndex={-1} aria-label={t("name")}>
          <ActForm hidden />
          <div class="toast">
            <Problem message={reachable ? problem : r("reconnecting")} />
          </div>
          {notices}
          {menuOpen
            ? <Menu>{playing && GameMenu && <GameMenu view={playing} t={t} />}</Menu>
            : playing
            ? <Play view={playing} t={t} />
            : betweenGames}
          {view.typing && (
            <noscript>
              <a class="button" href={`/r/${view.code}`}>{r("refresh")}</a>
            </noscript>
          )}
          <Zoom labels={zoomLabels(r)} scene={view.phase} />
          <Announcer lines={playing && screens.narrate?.({ view: playing, t }, r) || []} />
        </main>
      </div>
    </RoomContext.Provider>
  );
}

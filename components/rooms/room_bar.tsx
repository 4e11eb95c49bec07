import { asset } from "fresh/runtime";
import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { SoundChoices } from "@/lib/players/look.ts";
import { useRoom } from "./screen.ts";

const SWITCHES = [["sound", "volume-high"], ["music", "music"]] as const;

interface Props {
  title: string;
  sound: SoundChoices;
  menuOpen: boolean;
}

export function RoomBar({ title, sound, menuOpen }: Props): VNode {
  const { view: { code }, isTv, r } = useRoom();
  const here = `/${isTv ? "tv" : "r"}/${code}`;
  return (
    <header class="room-bar">
      <a class="brand" href="/">
        <img src={asset("/logo.svg")} alt={r("home")} width={38} height={38} />
      </a>
      <h1 class="grow">{title}</h1>
      {code && <span class="chip code">{code}</span>}
      <form method="post" action={`/settings?back=${here}`} data-sound>
        {SWITCHES.map(([name, icon]) => (
          <button
            key={name}
            type="submit"
            class={classes(
              "button round",
              !sound[name] && "is-off",
            )}
            name={name}
            value={String(!sound[name])}
            aria-label={r(name)}
            aria-pressed={sound[name]}
          >
            <Icon name={icon} />
          </button>
        ))}
      </form>
      {!isTv && (
        <a
          class="button round"
          href={menuOpen ? here : "?menu=1"}
          aria-label={r(menuOpen ? "close" : "menu")}
          data-menu
          data-key={menuOpen ? "Escape" : undefined}
        >
          <Icon name={menuOpen ? "xmark" : "bars"} />
        </a>
      )}
    </header>
  );
}

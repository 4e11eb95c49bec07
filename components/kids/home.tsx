import type { VNode } from "preact";
import { Art, Icon } from "@/components/ui/art.tsx";
import { SITE } from "@/content/i18n/site.ts";
import { CHILD_SUBJECT_FACES, CHILD_SUBJECTS, type ChildBand } from "@/lib/bank/taxonomy.ts";
import { inLang, LANG_NAMES, LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import type { Choice } from "@/lib/kids/activity.ts";
import { GAME_FACES, GAMES_OF } from "@/lib/kids/puzzles/games.ts";
import { albumFor } from "@/lib/kids/stickers.ts";
import { TOP_LEVEL } from "@/lib/kids/trail.ts";
import { Pips } from "./gauges.tsx";
import { type T, Tile, type TileProps } from "./world.tsx";

export function faceOf(choice: Choice, t: T): Pick<TileProps, "art" | "hue" | "name"> {
  if (choice.kind === "challenge") return { art: "trophy", hue: 45, name: t("challenge") };
  if (choice.kind === "game") {
    const { art, hue } = GAME_FACES[choice.game];
    return { art, hue, name: t(`game_${choice.game}`) };
  }
  const { art, hue, name } = CHILD_SUBJECT_FACES[choice.subject];
  return { art, hue, name: inLang(name, t.lang) };
}

export function Subjects({ band, levels, t }: { band: ChildBand; levels: number[]; t: T }): VNode {
  return (
    <section class="shelf subjects">
      <h2>{t(`learn_${band}`)}</h2>
      {CHILD_SUBJECTS.map((subject, n) => {
        const level = levels[n] ?? 1;
        return (
          <Tile
            key={subject}
            {...faceOf({ kind: "lesson", subject, voiced: false }, t)}
            start={subject}
          >
            {band !== "babys" && <Pips full={level} of={TOP_LEVEL} label={t("level", { level })} />}
          </Tile>
        );
      })}
    </section>
  );
}

export function Games({ band, t }: { band: ChildBand; t: T }): VNode {
  return (
    <section class="shelf games">
      <h2>{t("games")}</h2>
      {GAMES_OF[band].map((game) => (
        <Tile key={game} {...faceOf({ kind: "game", game }, t)} start={game}>
          {band !== "babys" && <small>{t(GAME_FACES[game].skill)}</small>}
        </Tile>
      ))}
    </section>
  );
}

/** What costs no heart and asks nothing. */
export function Pastimes(
  { band, hasTasks, t }: { band: ChildBand; hasTasks: boolean; t: T },
): VNode {
  return (
    <>
      {band !== "babys" && <Tile art="light-bulb" hue={50} name={t("fact")} href="/kids/fact" />}
      <Tile art="balloon" hue={200} name={t("rest")} href="/kids/rest" />
      {hasTasks && <Tile art="house-with-garden" hue={130} name={t("task")} href="/kids/task" />}
    </>
  );
}

export function AlbumLink({ stars, t }: { stars: number; t: T }): VNode {
  const { won } = albumFor(stars);
  return (
    <a class="album-link" href="/kids/album">
      <Art name="glowing-star" />
      <b aria-hidden="true">{t.number(stars)}</b>
      <span class="unseen">{t("stars", { count: stars })}</span>
      <span class="latest">{won.slice(-3).map((art) => <Art key={art} name={art} />)}</span>
      <Art name="open-book" alt={t("album")} />
    </a>
  );
}

/** A wide tile for something that is waiting. */
export function Call({ href, art, text }: { href: string; art: string; text: string }): VNode {
  return (
    <a class="card call" href={href}>
      <Art name={art} />
      <b class="grow">{text}</b>
      <span class="go">
        <Icon name="play" />
      </span>
    </a>
  );
}

export function DeviceChoices({ sound, t }: { sound: boolean; t: T }): VNode {
  return (
    <form class="device-choices" method="post" action="/kids">
      <button type="submit" class="knob" name="sound" value={String(!sound)}>
        <Art name={sound ? "bell" : "bell-with-slash"} alt={t(sound ? "sound_off" : "sound_on")} />
      </button>
      <nav class="row" aria-label={translator(SITE, t)("language")}>
        {LANGS.filter((lang) => lang !== t.lang).map((lang) => (
          <a key={lang} class="link" lang={lang} href={`/kids?lang=${lang}`}>{LANG_NAMES[lang]}</a>
        ))}
      </nav>
    </form>
  );
}

import { baseOf } from "@/lib/platform/remote.ts";
import type { Settings } from "@/lib/platform/settings.ts";

/** Those with a public address are on until they are turned off. */
const PUBLIC = {
  wikipedia_ar: "LAMMA_WIKIPEDIA_AR_API",
  wikipedia_en: "LAMMA_WIKIPEDIA_EN_API",
  commons: "LAMMA_COMMONS_API",
  openverse: "LAMMA_OPENVERSE_API",
  recitations: "LAMMA_RECITATIONS_API",
  itunes: "LAMMA_ITUNES_API",
} as const;

/** These are off until their setting is given. */
const KEYED = {
  translate: "LAMMA_TRANSLATE_API",
  tmdb: "LAMMA_TMDB_KEY",
  google: "LAMMA_GOOGLE_CLIENT_ID",
  telegram: "LAMMA_TELEGRAM_TOKEN",
} as const;

export interface ServiceStatus {
  name: keyof typeof PUBLIC | keyof typeof KEYED;
  /** The name of the setting, never its value. */
  setting: string;
  isOn: boolean;
}

export function outsideStatus(settings: Settings): ServiceStatus[] {
  const status = (name: string, setting: string, isOn: boolean): ServiceStatus => ({
    name: name as ServiceStatus["name"],
    setting,
    isOn,
  });
  const reachesTmdb = baseOf(settings, settings.LAMMA_TMDB_API, "tmdb") !== null;
  return [
    ...Object.entries(PUBLIC).map(([name, setting]) =>
      status(name, setting, baseOf(settings, settings[setting], name) !== null)
    ),
    ...Object.entries(KEYED).map(([name, setting]) =>
      status(name, setting, !!settings[setting] && (name !== "tmdb" || reachesTmdb))
    ),
  ];
}

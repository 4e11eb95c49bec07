import { z } from "zod";
import { LANGS } from "@/lib/i18n/lang.ts";
import { DEFAULT_THEME, THEMES, TRACKS } from "./look.ts";

const MOST_FAVOURITES = 40;

const onOff = z.stringbool();
const text = z.string().max(80);

const FIELDS = {
  lang: z.enum(LANGS).nullable(),
  latinDigits: onOff,
  theme: z.enum(THEMES),
  sound: onOff,
  playful: onOff,
  music: onOff,
  track: z.enum(TRACKS),
  mode: z.enum(["normal", "surprises"]),
  seconds: z.coerce.number().pipe(z.literal([60, 80, 120])),
  passSeconds: z.coerce.number().pipe(z.literal([30, 60, 80])),
  favourites: z.string().regex(/^[\w,-]{0,1700}$/)
    .transform((list) => list.split(",").filter(Boolean).slice(-MOST_FAVOURITES)),
  /** The name last played under, and the room last sat in. */
  name: text,
  room: text,
};

/** A device's choices. They live in its cookie, so that a page needs no read to be drawn. */
export type Preferences = { [Field in keyof typeof FIELDS]: z.infer<typeof FIELDS[Field]> };

export const DEFAULT_PREFERENCES: Preferences = {
  lang: null,
  latinDigits: false,
  theme: DEFAULT_THEME,
  sound: true,
  playful: true,
  music: false,
  track: "majlis",
  mode: "normal",
  seconds: 60,
  passSeconds: 30,
  favourites: [],
  name: "",
  room: "",
};

/** The valid preferences among some fields, of a cookie or a form. The rest are left out. */
export function readPreferences(fields: URLSearchParams): Partial<Preferences> {
  return Object.fromEntries(
    Object.entries(FIELDS).flatMap(([name, schema]) => {
      const result = fields.has(name) ? schema.safeParse(fields.getAll(name).at(-1)) : null;
      return result?.success ? [[name, result.data]] : [];
    }),
  );
}

/** Writes down what differs from the defaults. */
export function writePreferences(preferences: Preferences): string {
  const changed = Object.entries(preferences)
    .map(([name, value]) => [name, String(value)] as [keyof Preferences, string])
    .filter(([name, value]) => value !== String(DEFAULT_PREFERENCES[name]));
  return new URLSearchParams(changed).toString();
}

/** Stars a category, or takes its star away. What cannot be a category's id changes nothing. */
export function toggleFavourite({ favourites }: Preferences, id: string | null): string[] {
  if (id === null || !/^[\w-]{1,40}$/.test(id)) return favourites;
  if (favourites.includes(id)) return favourites.filter((other) => other !== id);
  return [...favourites, id].slice(-MOST_FAVOURITES);
}

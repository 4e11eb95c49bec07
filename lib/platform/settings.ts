import { z } from "zod";

const flag = z.enum(["0", "1", "false", "true"], "must be 1 or 0").default("0")
  .transform((value) => value === "1" || value === "true");

const address = z.url({ protocol: /^https?$/, error: "must be an http or https address" })
  .transform((url) => url.replace(/\/+$/, "")).optional();

/** The base address of a service that has a public one, which `off` turns off. */
const service = z.union([z.literal("off"), address], "must be an http or https address, or off")
  .optional();

const longSecret = z.string().regex(/^[\w-]{24,200}$/, "must be 24 or more letters and digits")
  .optional();

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const PORT_RULE = "must be a whole number from 0 to 65535";

const schema = z.object({
  PORT: z.string().regex(/^\d+$/, PORT_RULE).default("8000").transform(Number)
    .refine((port) => port <= 65535, PORT_RULE),
  HOST: z.union([z.ipv4(), z.ipv6(), z.hostname()], "must be an IP address or a host name")
    .default("0.0.0.0"),
  LAMMA_DATA: z.string().default("./data"),
  LAMMA_KV_URL: address,
  /** How long a call to a remote store may take. */
  LAMMA_KV_DEADLINE_MS: z.string().regex(/^[1-9]\d{1,5}$/, "must be from 10 to 999999")
    .default("5000").transform(Number),
  LAMMA_METRICS_TOKEN: longSecret,
  LAMMA_PUBLIC_URL: address,
  LAMMA_OFFLINE: flag,
  /** Where the site's days and months begin. */
  LAMMA_TIME_ZONE: z.string().refine(isTimeZone, "must be a time zone, such as Asia/Riyadh")
    .default("Asia/Riyadh"),
  /** When only locked questions are left: show the one locked longest, or make the player wait. */
  LAMMA_DRY_POOL: z.enum(["oldest", "refuse"], "must be oldest or refuse").default("oldest"),
  /** The operator's email or web address, sent to outside services in the User-Agent. */
  LAMMA_CONTACT: z.string().regex(/^[!-~]{3,200}$/, "must be an email or web address").optional(),
  LAMMA_WIKIPEDIA_AR_API: service,
  LAMMA_WIKIPEDIA_EN_API: service,
  LAMMA_COMMONS_API: service,
  LAMMA_OPENVERSE_API: service,
  LAMMA_RECITATIONS_API: service,
  LAMMA_ITUNES_API: service,
  LAMMA_TMDB_KEY: z.string().regex(/^[\w-]+$/, "must be an API key from TMDB").optional(),
  LAMMA_TMDB_API: service,
  LAMMA_TRANSLATE_API: address,
  LAMMA_TRANSLATE_KEY: z.string().optional(),
  LAMMA_GOOGLE_CLIENT_ID: z.string().optional(),
  LAMMA_GOOGLE_CLIENT_SECRET: z.string().optional(),
  LAMMA_GOOGLE_ISSUER: address,
  LAMMA_TELEGRAM_TOKEN: z.string().regex(/^\d+:[\w-]+$/, "must be a token from BotFather")
    .optional(),
  LAMMA_TELEGRAM_API: address,
  LAMMA_TELEGRAM_SCRIPT: service,
  LAMMA_TELEGRAM_WEB: address,
  /** Takes the place of the first owner's printed link, where no start can be watched. */
  LAMMA_OWNER_KEY: longSecret,
  LAMMA_TRUSTED_PROXIES: z.string().default("")
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.union([z.ipv4(), z.ipv6()], "must be IP addresses, split by commas"))),
  /** Set by Deno Deploy itself. */
  DENO_DEPLOYMENT_ID: z.string().optional(),
  DENO_TIMELINE: z.string().optional(),
}).refine((given) => !given.LAMMA_GOOGLE_CLIENT_ID === !given.LAMMA_GOOGLE_CLIENT_SECRET, {
  path: ["LAMMA_GOOGLE_CLIENT_ID"],
  error: "and LAMMA_GOOGLE_CLIENT_SECRET must be given together",
});

export type Settings = z.infer<typeof schema>;

/** A reason not to start, worded for the operator. */
export class StartError extends Error {}

/** Reads the settings from environment variables. Throws a `StartError` naming each bad one. */
export function parseSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== "");
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new StartError(
    result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join("\n"),
  );
}

/** Whether other machines write to the same store. */
export function hasRemoteKv(settings: Settings): boolean {
  return Boolean(settings.LAMMA_KV_URL ?? settings.DENO_DEPLOYMENT_ID);
}

import * as oidc from "openid-client";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import type { Basics } from "@/lib/platform/basics.ts";
import { readCached, writeCached } from "@/lib/platform/cache.ts";
import type { Settings } from "@/lib/platform/settings.ts";
import { type Asker, createAccount, type SignedIn } from "./create.ts";
import { detailsFrom, type TypedDetails } from "./details.ts";
import { GOOGLE_TRIP_MS } from "./limits.ts";
import { type Identity, keys } from "./store.ts";
import { takeTry } from "./throttle.ts";

const GOOGLE = "https://accounts.google.com";
const DEADLINE_SECONDS = 10;

export interface Errand {
  /** `link` is given only to an owner who has just been confirmed. */
  purpose: "sign_in" | "link";
  /** Where to go afterwards. */
  next: string;
}

/** Kept under the id of the player who set out, so that nobody else's browser can end it. */
type Trip =
  | Errand & { step: "away"; verifier: string; nonce: string; state: string; returnTo: string }
  | { step: "naming"; identity: Identity };

const discovered = new WeakMap<Settings, oidc.Configuration>();

/** `null` where Google sign-in is not set up. */
export function googleIssuer(settings: Settings): string | null {
  if (!settings.LAMMA_GOOGLE_CLIENT_ID) return null;
  return settings.LAMMA_GOOGLE_ISSUER ?? (settings.LAMMA_OFFLINE ? null : GOOGLE);
}

async function client(settings: Settings, issuer: string): Promise<oidc.Configuration> {
  const plainHttp = issuer.startsWith("http:") ? [oidc.allowInsecureRequests] : [];
  const configuration = discovered.get(settings) ?? await oidc.discovery(
    new URL(issuer),
    settings.LAMMA_GOOGLE_CLIENT_ID ?? "",
    settings.LAMMA_GOOGLE_CLIENT_SECRET,
    undefined,
    { timeout: DEADLINE_SECONDS, execute: [...plainHttp, oidc.enableNonRepudiationChecks] },
  );
  discovered.set(settings, configuration);
  return configuration;
}

async function askGoogle<T>(
  { settings, log }: Basics,
  ask: (configuration: oidc.Configuration) => Promise<T>,
): Promise<T | Refusal> {
  const issuer = googleIssuer(settings);
  if (!issuer) return refuse("not_found");
  try {
    return await ask(await client(settings, issuer));
  } catch (error) {
    if (error instanceof oidc.AuthorizationResponseError) return refuse("google_cancelled");
    log.error("google_sign_in_failed", error);
    return refuse("google_failed");
  }
}

/** The address at Google to send the browser to. It asks for no email, name or picture. */
export async function leaveForGoogle(
  services: Basics,
  { playerId, address }: Asker,
  errand: Errand,
  returnTo: string,
): Promise<string | Refusal> {
  return await takeTry(services, address, "signIn") ?? await askGoogle(services, async (google) => {
    const verifier = oidc.randomPKCECodeVerifier();
    const [nonce, state] = [oidc.randomNonce(), oidc.randomState()];
    const trip: Trip = { ...errand, step: "away", verifier, nonce, state, returnTo };
    await writeCached(services, keys.googleTrip(playerId), trip, GOOGLE_TRIP_MS);
    return oidc.buildAuthorizationUrl(google, {
      redirect_uri: returnTo,
      scope: "openid",
      prompt: "select_account",
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
      nonce,
      state,
    }).href;
  });
}

/** Checks what Google sent the browser back with, and ends the trip. */
export async function returnFromGoogle(
  services: Basics,
  playerId: string,
  query: URLSearchParams,
): Promise<Errand & { identity: Identity } | Refusal> {
  const trip = await readCached<Trip>(services, keys.googleTrip(playerId));
  if (trip?.step !== "away" || trip.state !== query.get("state")) return refuse("google_expired");
  await services.kv.delete(keys.googleTrip(playerId));
  return askGoogle(services, async (google) => {
    const tokens = await oidc.authorizationCodeGrant(google, new URL(`${trip.returnTo}?${query}`), {
      pkceCodeVerifier: trip.verifier,
      expectedNonce: trip.nonce,
      expectedState: trip.state,
    });
    const subject = tokens.claims()?.sub;
    if (!subject) throw new Error("the reply names no user");
    return { purpose: trip.purpose, next: trip.next, identity: { provider: "google", subject } };
  });
}

/** Keeps a newcomer's identity while they choose a name. */
export function holdNewcomer(
  services: Basics,
  playerId: string,
  identity: Identity,
): Promise<void> {
  const trip: Trip = { step: "naming", identity };
  return writeCached(services, keys.googleTrip(playerId), trip, GOOGLE_TRIP_MS);
}

export async function heldNewcomer(services: Basics, playerId: string): Promise<Identity | null> {
  const trip = await readCached<Trip>(services, keys.googleTrip(playerId));
  return trip?.step === "naming" ? trip.identity : null;
}

export async function signUpWithGoogle(
  services: Basics,
  asker: Asker,
  typed: TypedDetails,
): Promise<SignedIn | Refusal> {
  const identity = await heldNewcomer(services, asker.playerId);
  if (!identity) return refuse("google_expired");
  const details = detailsFrom(typed, services.clock.now());
  const credentials = { passwordHash: null, recoveryHash: null, identities: [identity] };
  const outcome = details instanceof Refusal
    ? details
    : await takeTry(services, asker.address, "naming") ??
      await createAccount(services, asker, details, credentials);
  const canBeMended = outcome instanceof Refusal && outcome.code !== "too_young";
  if (!canBeMended) await services.kv.delete(keys.googleTrip(asker.playerId));
  return outcome;
}

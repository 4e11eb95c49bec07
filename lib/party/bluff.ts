import { z } from "zod";
import type { BluffState } from "@/lib/games/bluff/state.ts";
import { deckReader } from "./deck.ts";
import { roundDealer } from "./round_dealer.ts";

const DECK = "bluff";
const text = z.string().min(1);

export const bluffCards = deckReader(
  DECK,
  z.object({ id: text, text, answer: text, accepted: z.array(text), decoys: z.array(text).min(1) }),
);

export const bluffDealer = roundDealer<BluffState>(DECK, bluffCards);

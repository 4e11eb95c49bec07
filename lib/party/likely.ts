import { z } from "zod";
import type { LikelyState } from "@/lib/games/likely/state.ts";
import { deckReader } from "./deck.ts";
import { roundDealer } from "./round_dealer.ts";

const DECK = "likely";
const text = z.string().min(1);

export const likelyCards = deckReader(DECK, z.object({ id: text, text, title: text }));

export const likelyDealer = roundDealer<LikelyState>(DECK, likelyCards);

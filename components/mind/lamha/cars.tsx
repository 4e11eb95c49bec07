import type { VNode } from "preact";
import { at } from "@/lib/platform/list.ts";

/** Side views in a box of 100 by 60, with the road at its foot. */
const CARS = {
  saloon: {
    body: "M4 47V36q0-4 6-5l12-1 10-13h30l13 13 16 3q5 1 5 6v8z",
    glass: "M29 30l6-9h11v9zM50 21h10l9 9H50z",
  },
  pickup: {
    body: "M4 47V30h40V14h22l11 16 14 2q5 1 5 6v9z",
    glass: "M49 19h14l8 11H49z",
  },
  van: {
    body: "M4 47V13q0-5 5-5h63q5 0 8 5l10 16q6 2 6 9v9z",
    glass: "M10 14h18v14H10zM33 14h20v14H33zM58 14h15l9 14H58z",
  },
  lorry: {
    body: "M4 47V6h57v34h3V17h18l14 16v14z",
    glass: "M69 22h11l9 11H69z",
  },
  hatchback: {
    body: "M8 47V33l8-17q1-2 5-2h37l16 16 14 3q5 1 5 6v8z",
    glass: "M16 30l5-11h17v11zM42 19h14l11 11H42z",
  },
  roadster: {
    body: "M3 47V36q0-5 8-5h17v-6h6l2 8h24l-5-13h4l9 11 24 4q5 1 5 6v6z",
    glass: "M59 21l9 10h-5z",
  },
  jeep: {
    body: "M3 39V22h6V11h52l6 17h25q3 0 3 4v15H9v-8z",
    glass: "M14 16h18v12H14zM37 16h20l4 12H37z",
  },
  bus: {
    body: "M2 47V13q0-4 4-4h86q6 0 6 8v30z",
    glass: "M7 15h14v13H7zM25 15h14v13H25zM43 15h14v13H43zM61 15h14v13H61zM80 15h13v18H80z",
  },
};

export type CarName = keyof typeof CARS;
export type Pair = readonly [CarName, CarName];

/** They come in turn, so all are seen before any comes again. */
const PAIRS: Pair[] = [
  ["saloon", "pickup"],
  ["van", "lorry"],
  ["hatchback", "roadster"],
  ["jeep", "pickup"],
  ["bus", "van"],
  ["saloon", "roadster"],
  ["lorry", "pickup"],
  ["jeep", "hatchback"],
];

export function pairFor(turn: number): Pair {
  return at(PAIRS, turn % PAIRS.length);
}

/** Every car has the same paint, so that only its shape tells. */
export function Car({ name }: { name: CarName }): VNode {
  const { body, glass } = CARS[name];
  return (
    <svg class="car" viewBox="0 0 100 60" aria-hidden="true" data-car={name}>
      <path d={body} fill="#ff7a59" stroke="#3a1408" stroke-width="1.5" stroke-linejoin="round" />
      <path d={glass} fill="#dff4ff" />
      {[25, 76].map((x) => (
        <circle key={x} cx={x} cy="48" r="6.5" fill="#dfe3ee" stroke="#0b0d18" stroke-width="6" />
      ))}
    </svg>
  );
}

import assert from "node:assert/strict";

export const CATEGORIES = ["flags", "maps", "space", "animals", "world-cup", "prophets"];

export function setupForm({ teams = ["Reds", "Blues"], categories = CATEGORIES, ...rest } = {}) {
  return [
    ...Object.entries({ intent: "start", teamCount: teams.length, ...rest }),
    ...teams.map((name) => ["team", name]),
    ...categories.map((id) => ["category", id]),
  ];
}

/** A host with script off, at the round that a post has just opened. */
export function hosting(site, visitor, opened) {
  assert.equal(opened.status, 303, opened.text.match(/role="alert">([^<]*)/)?.[1]);
  const { code, view } = site.seat(opened.location.split("/")[2], visitor.secret);
  const form = async (action) => ({
    version: (await view()).version,
    action: JSON.stringify(action),
  });
  const round = {
    code,
    view,
    form,
    press: async (action) => visitor.post(`/r/${code}`, await form(action)),
    async revealed(card) {
      await round.press({ type: "open", card });
      const question = (await view()).question.serial;
      await round.press({ type: "reveal", question });
      return question;
    },
    win: async (card, team) =>
      round.press({ type: "award", question: await round.revealed(card), team }),
  };
  return round;
}

export async function openRound(site, visitor, choices) {
  return hosting(site, visitor, await visitor.post("/board", setupForm(choices)));
}

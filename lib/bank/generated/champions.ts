import type { Draft } from "./draft.ts";
import { contemporaries, editionReader, fadedLevel, teamNamer } from "./football.ts";
import { nearest } from "./rivals.ts";
import { indexBy, readTable } from "./table.ts";
import { ask, type Template } from "./template.ts";

const WINNER: Template = {
  id: "cup-winner",
  text: [
    "أي منتخب تُوّج بلقب {edition}؟",
    "Which national team won {edition}?",
    "کدام تیم ملی قهرمان {edition} شد؟",
  ],
  explanation: [
    "ذهب لقب {edition} إلى منتخب {answer}.",
    "{answer} took the title at {edition}.",
    "عنوان قهرمانی {edition} به {answer} رسید.",
  ],
};
const HOST: Template = {
  id: "cup-host",
  text: [
    "في أي بلد أقيمت بطولة {edition}؟",
    "Which country staged {edition}?",
    "{edition} در کدام کشور برگزار شد؟",
  ],
  explanation: [
    "أقيمت البطولة في {answer}، وفاز بها منتخب {winner}.",
    "It was played in {answer} and won by {winner}.",
    "این دوره در {answer} برگزار شد و {winner} قهرمان شد.",
  ],
};

function tournamentDrafts(): Draft[] {
  const rows = readTable("tournaments");
  const [editionOf, teamName] = [editionReader(), teamNamer()];
  const finalistsNear = contemporaries(rows, ["winner", "runner_up"]);
  const hostsNear = contemporaries(rows, ["host", "winner"]);
  return rows.flatMap((row) => {
    const edition = editionOf(row);
    const { key, year, level } = edition;
    const winner = teamName(row.text("winner"), year);
    const values = { edition: edition.name, winner };
    const won = ask(WINNER, {
      key,
      level,
      values,
      answer: winner,
      rivals: finalistsNear(edition).slice(0, 6).map((code) => teamName(code, year)),
    });
    // The table names no host where there were several, or none.
    if (row.text("host") === "") return [won];
    const hosted = ask(HOST, {
      key,
      level: edition.cup === "world" ? level : level + 1,
      values,
      answer: teamName(row.text("host"), year),
      rivals: hostsNear(edition).slice(0, 6).map((code) => teamName(code, year)),
    });
    return [won, hosted];
  });
}

function honourDrafts(): Draft[] {
  const awardOf = indexBy(readTable("awards"), (row) => row.text("id"));
  return [...Map.groupBy(readTable("honours"), (row) => row.text("award"))].flatMap(
    ([id, rows]) => {
      const award = awardOf(id);
      const template = {
        id: `honour-${id}`,
        text: award.trio("text"),
        explanation: award.trio("note"),
      };
      const holders = rows.map((row) => ({
        name: row.trio(),
        years: row.list("years").map(Number),
      }));
      return holders.flatMap(({ name, years }) =>
        years.map((year) => {
          const apart = (holder: { years: number[] }): number =>
            Math.min(...holder.years.map((other) => Math.abs(other - year)));
          return ask(template, {
            key: String(year),
            level: fadedLevel(award.number("level"), year) + 0.6,
            values: { year },
            answer: name,
            rivals: nearest(holders, 5, apart).map((holder) => holder.name),
          });
        })
      );
    },
  );
}

export function champions(): Draft[] {
  return [...tournamentDrafts(), ...honourDrafts()];
}

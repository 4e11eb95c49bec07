import type { Trio } from "@/lib/i18n/lang.ts";
import type { Draft } from "./draft.ts";
import { same } from "./phrase.ts";
import { readTable, type Row } from "./table.ts";
import { ask, type Template } from "./template.ts";

/** A table in which each `clue` goes with one `name`, so that either can be asked for. */
interface Pairing {
  table: string;
  clueOf(row: Row): Trio;
  askName: Omit<Template, "explanation">;
  askClue: Omit<Template, "explanation">;
  explanation: Trio;
}

const COMPOUNDS: Pairing = {
  table: "compounds",
  clueOf: (row) => same(row.text("code")),
  askName: {
    id: "compound-of-formula",
    text: [
      "ما المادة التي صيغتها الكيميائية {clue}؟",
      "Which substance has the formula {clue}?",
      "{clue} فرمول شیمیایی کدام ماده است؟",
    ],
  },
  askClue: {
    id: "formula-of-compound",
    text: [
      "كيف تُكتب صيغة {name} الكيميائية؟",
      "How is {name} written as a chemical formula?",
      "فرمول شیمیایی {name} را چگونه می‌نویسند؟",
    ],
  },
  explanation: [
    "يكتب الكيميائيون {name} بالصيغة {clue}.",
    "Chemists write {name} as {clue}.",
    "شیمی‌دانان {name} را با فرمول {clue} می‌نویسند.",
  ],
};
const UNITS: Pairing = {
  table: "units",
  clueOf: (row) => row.trio("clue"),
  askName: {
    id: "unit-of-quantity",
    text: [
      "ما الوحدة المعتمدة في النظام الدولي لقياس {clue}؟",
      "In the SI system, which unit measures {clue}?",
      "یکای {clue} در دستگاه بین‌المللی یکاها چیست؟",
    ],
  },
  askClue: {
    id: "quantity-of-unit",
    text: [
      "ما الكمية الفيزيائية التي تُقاس بوحدة {name}؟",
      "Which physical quantity has {name} as its unit?",
      "«{name}» یکای کدام کمیت فیزیکی است؟",
    ],
  },
  explanation: [
    "{name} وحدة {clue} في النظام الدولي.",
    "{name} is the SI unit of {clue}.",
    "{name} یکای {clue} در دستگاه بین‌المللی است.",
  ],
};
const METERS: Pairing = {
  table: "meters",
  clueOf: (row) => row.trio("clue"),
  askName: {
    id: "quantity-of-meter",
    text: [
      "ماذا يقيس {clue}؟",
      "What does {clue} measure?",
      "{clue} چه چیزی را اندازه می‌گیرد؟",
    ],
  },
  askClue: {
    id: "meter-of-quantity",
    text: [
      "ما اسم الجهاز المخصص لقياس {name}؟",
      "Which instrument is made to measure {name}?",
      "دستگاه ویژهٔ اندازه‌گیری {name} چه نام دارد؟",
    ],
  },
  explanation: [
    "{clue} جهاز لقياس {name}.",
    "{clue} measures {name}.",
    "{clue} دستگاه اندازه‌گیری {name} است.",
  ],
};

/** A clock also measures time, and a dosimeter radiation: these are asked one way only. */
const ONE_WAY = ["time", "radiation", "height above sea level", "rainfall", "electric current"];

function pairingDrafts({ table, clueOf, askName, askClue, explanation }: Pairing): Draft[] {
  const groups = Map.groupBy(readTable(table), (row) => row.text("group"));
  return [...groups.values()].flatMap((rows) => {
    const [names, clues] = [rows.map((row) => row.trio()), rows.map(clueOf)];
    return rows.flatMap((row) => {
      const [name, clue] = [row.trio(), clueOf(row)];
      const key = name[1];
      const level = row.number("level");
      const common = { key, fact: `${table}:${key}`, level, values: { name, clue } };
      const named = ask({ ...askName, explanation }, { ...common, answer: name, rivals: names });
      if (ONE_WAY.includes(key)) return [named];
      return [named, ask({ ...askClue, explanation }, { ...common, answer: clue, rivals: clues })];
    });
  });
}

export function formulas(): Draft[] {
  return [COMPOUNDS, UNITS, METERS].flatMap(pairingDrafts);
}

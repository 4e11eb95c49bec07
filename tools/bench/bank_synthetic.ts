import type { Category } from "@/lib/bank/category.ts";
import type { QuestionLine, Wording } from "@/lib/bank/question.ts";
import type { Library } from "@/lib/bank/shipped.ts";
import { DIFFICULTIES, GROUPS, SUBJECTS } from "@/lib/bank/taxonomy.ts";
import { at, range } from "@/lib/platform/list.ts";
import { type Random, seededRandom } from "@/lib/platform/random.ts";

const CATEGORIES = 100;
const SHARED_GROUPS = GROUPS.filter((group) => group !== "mine");

/** Words that never repeat, at the lengths of the shipped questions. */
function wordingIn(letters: string, random: Random): Wording {
  const word = (): string => range(5).map(() => letters[random.int(letters.length)]).join("");
  const words = (count: number): string => range(count).map(word).join(" ");
  return { text: words(10), answer: words(2), wrong: [2, 2, 2].map(words), explanation: words(8) };
}

export function inThreeLanguages(random: Random): Pick<QuestionLine, "ar" | "en" | "fa"> {
  return {
    ar: wordingIn("ابتجحدرسعفقكلمنهوي", random),
    en: wordingIn("abcdefghilmnoprstu", random),
    fa: wordingIn("ابپتچدرزسشکگلمنوهی", random),
  };
}

/** A bank of `size` questions in a hundred categories, the same each time. */
export function syntheticLibrary(size: number, wordings = inThreeLanguages): Library {
  const categories = range(CATEGORIES).map((n): Category => ({
    id: `synthetic-${n}`,
    name: [`فئة ${n}`, `Category ${n}`, `دسته ${n}`],
    group: at(SHARED_GROUPS, n % SHARED_GROUPS.length),
    subject: at(SUBJECTS, n % SUBJECTS.length),
    origin: "written",
    art: "brain",
    hue: n,
  }));
  return {
    categories,
    read({ id, hue }: Category): QuestionLine[] {
      const random = seededRandom(hue);
      return range(size / CATEGORIES).map((n) => ({
        id: `${id}-${n}`,
        fact: `fact-${hue}-${n}`,
        difficulty: at(DIFFICULTIES, n % DIFFICULTIES.length),
        ...wordings(random),
      }));
    },
  };
}

import { at, range, sum } from "@/lib/platform/list.ts";
import { gcd, primeFactors, type Span } from "./integers.ts";
import { forLevel, type Puzzle } from "./puzzle.ts";
import { formula, series, WORKING } from "./words.ts";

const ROMAN: [letters: string, value: number][] = Object.entries({
  ...{ M: 1000, CM: 900, D: 500, CD: 400, C: 100, XC: 90, L: 50, XL: 40 },
  ...{ X: 10, IX: 9, V: 5, IV: 4, I: 1 },
});

function romanParts(number: number): [letters: string, value: number][] {
  const part = ROMAN.find(([, value]) => value <= number);
  return part ? [part, ...romanParts(number - part[1])] : [];
}

function isPrime(number: number): boolean {
  return primeFactors(number).length === 1;
}

const rounding: Puzzle = {
  id: "rounding",
  keepsMistakes: true,
  quota: { 1: 40, 2: 30, 3: 25 },
  text: [
    "ما ناتج تقريب العدد {number} إلى أقرب {place}؟",
    "What is {number} rounded to the nearest {place}?",
    "اگر {number} را به نزدیک‌ترین {place} گرد کنیم چند می‌شود؟",
  ],
  explanation: [
    "يقع بين {below} و{above}، وهو أقرب إلى {answer}.",
    "It lies between {below} and {above}, and is closer to {answer}.",
    "میان {below} و {above} است و به {answer} نزدیک‌تر است.",
  ],
  make({ between }, level) {
    const place = forLevel(level, {
      1: ["عشرة", "ten", "دهگان"] as const,
      2: ["مئة", "hundred", "صدگان"] as const,
      3: ["ألف", "thousand", "هزارگان"] as const,
    });
    const unit = 10 ** level;
    const number = between(2 * unit, (level === 3 ? 40 : 9) * unit);
    if (number % (unit / 2) === 0) return null;
    const below = number - number % unit;
    const answer = Math.round(number / unit) * unit;
    return {
      values: { number, place, below, above: below + unit },
      answer,
      mistakes: [-unit, 0, unit / 2, unit, 2 * unit].map((step) => below + step),
    };
  },
};

const roman: Puzzle = {
  id: "roman-numeral",
  quota: { 3: 20, 5: 30, 7: 30 },
  text: [
    "أي عدد يُكتب بالأرقام الرومانية {numeral}؟",
    "Which number is written {numeral} in Roman numerals?",
    "کدام عدد را با رقم‌های رومی {numeral} می‌نویسند؟",
  ],
  explanation: WORKING,
  make({ between }, level) {
    const answer = between(...forLevel<Span>(level, { 3: [11, 39], 5: [41, 199], 7: [401, 1999] }));
    const parts = romanParts(answer);
    if (parts.length < 2) return null;
    const numeral = parts.map(([letters]) => letters).join("");
    const allAdded = sum(
      [...numeral].map((letter) => ROMAN.find(([name]) => name === letter)?.[1] ?? 0),
    );
    const slips = forLevel(level, { 3: [-2, 2, 5, -5], 5: [-10, 10, 20, 50], 7: [-100, 100, -50] });
    const working = formula(`${parts.map(([, value]) => value).join(" + ")} = ${answer}`);
    return {
      values: { numeral, working },
      answer,
      mistakes: [allAdded, ...slips.map((slip) => answer + slip)],
    };
  },
};

const commonDivisor: Puzzle = {
  id: "greatest-common-divisor",
  quota: { 4: 25, 6: 35, 8: 35 },
  text: [
    "ما أكبر عدد يقسم العددين {a} و{b} معًا دون باقٍ؟",
    "What is the largest number that divides both {a} and {b} exactly?",
    "بزرگ‌ترین عددی که هم {a} و هم {b} بر آن بخش‌پذیرند چند است؟",
  ],
  explanation: [
    "بالقسمة على {answer} يبقى {x} و{y}، ولا عامل مشتركًا بينهما.",
    "Dividing by {answer} leaves {x} and {y}, which share no factor.",
    "با تقسیم بر {answer}، {x} و {y} می‌ماند که عامل مشترکی ندارند.",
  ],
  make({ between }, level) {
    const answer = between(...forLevel<Span>(level, { 4: [4, 9], 6: [12, 18], 8: [17, 39] }));
    const x = level === 8 ? between(6, 13) : between(2, 5);
    const y = x + between(1, 5);
    if (gcd(x, y) > 1) return null;
    const [a, b] = [x * answer, y * answer];
    // A factor of one number alone, or a common factor that is not the greatest.
    const halfRight = range(2 * answer + 1)
      .filter((factor) => factor >= answer / 3 && (a % factor === 0 || b % factor === 0));
    return { values: { a, b, x, y }, answer, mistakes: [...halfRight, answer + 2, answer - 2] };
  },
};

const commonMultiple: Puzzle = {
  id: "least-common-multiple",
  quota: { 4: 15, 6: 40 },
  text: [
    "ما أصغر عدد موجب يقبل القسمة على {a} وعلى {b} معًا؟",
    "What is the smallest positive number that both {a} and {b} divide exactly?",
    "کوچک‌ترین عدد مثبتی که هم بر {a} و هم بر {b} بخش‌پذیر است چند است؟",
  ],
  explanation: [
    "اقسم حاصل ضربهما على قاسمهما المشترك الأكبر: {working}.",
    "Divide their product by their greatest common divisor: {working}.",
    "حاصل‌ضربشان را بر بزرگ‌ترین مقسوم‌علیه مشترکشان تقسیم کنید: {working}.",
  ],
  make({ between }, level) {
    const a = level === 4 ? between(3, 9) : between(10, 24);
    const b = level === 4 ? between(4, 12) : between(14, 36);
    const common = gcd(a, b);
    if (a >= b || (level === 6 && common === 1)) return null;
    const answer = a * b / common;
    return {
      values: { a, b, working: formula(`${a} × ${b} ÷ ${common} = ${answer}`) },
      answer,
      mistakes: [a * b, 2 * answer, answer - a, answer - b, answer + b],
    };
  },
};

const nextPrime: Puzzle = {
  id: "next-prime",
  keepsMistakes: true,
  quota: { 4: 7, 6: 12, 8: 30 },
  text: [
    "ما أول عدد أولي يأتي بعد العدد {start}؟",
    "What is the first prime number after {start}?",
    "نخستین عدد اول پس از {start} کدام است؟",
  ],
  explanation: [
    "لا يقبل {answer} القسمة إلا على نفسه وعلى الواحد، ولكل عدد بينهما قاسم آخر.",
    "Only 1 and itself divide {answer}; each number in between has another factor.",
    "{answer} تنها بر خودش و یک بخش‌پذیر است و عددهای میان این دو اول نیستند.",
  ],
  make({ between }, level) {
    const start = between(...forLevel<Span>(level, { 4: [7, 37], 6: [41, 101], 8: [103, 350] }));
    if (!isPrime(start)) return null;
    const candidates = range(12).map((step) => start + 2 * (step + 1))
      .filter((odd) => level === 4 || odd % 5 !== 0);
    const answer = at(candidates.filter(isPrime), 0);
    return { values: { start }, answer, mistakes: candidates.slice(0, 4) };
  },
};

const divisorCount: Puzzle = {
  id: "divisor-count",
  quota: { 7: 25, 8: 35, 9: 35 },
  text: [
    "كم قاسمًا موجبًا للعدد {number}، بما فيها الواحد والعدد نفسه؟",
    "How many positive divisors has {number}, counting one and itself?",
    "عدد {number} با احتساب یک و خودش چند مقسوم‌علیه مثبت دارد؟",
  ],
  explanation: [
    "حلّله إلى {factors}، ثم زد واحدًا على مرات تكرار كل عامل واضرب: {working}.",
    "It is {factors}. Add one to the count of each prime and multiply: {working}.",
    "تجزیهٔ آن {factors} است. به شمار تکرار هر عامل یکی بیفزایید و ضرب کنید: {working}.",
  ],
  make({ between }, level) {
    const number = between(...forLevel<Span>(level, { 7: [18, 99], 8: [100, 299], 9: [300, 999] }));
    const factors = primeFactors(number);
    const choices = [...Map.groupBy(factors, (prime) => prime).values()].map((p) => p.length + 1);
    if (factors.length < 3 || choices.length < 2 || Math.max(...factors) > 19) return null;
    const answer = choices.reduce((count, choice) => count * choice);
    const working = formula(`${choices.join(" × ")} = ${answer}`);
    return {
      values: { number, factors: formula(factors.join(" × ")), working },
      answer,
      mistakes: [-4, -2, -1, 2, 4].map((slip) => answer + slip),
      believable: [3, Infinity],
    };
  },
};

const binary: Puzzle = {
  id: "binary-number",
  quota: { 6: 8, 7: 25, 8: 40 },
  text: [
    "ما قيمة العدد الثنائي {bits} في النظام العشري؟",
    "What is the binary number {bits} in decimal?",
    "عدد دودویی {bits} در مبنای ده چند است؟",
  ],
  explanation: [
    "كل خانة تساوي ضعف التي عن يمينها: {working}.",
    "Each place is worth twice the one to its right: {working}.",
    "ارزش هر جایگاه دو برابر جایگاه سمت راست آن است: {working}.",
  ],
  make({ between }, level) {
    const answer = between(...forLevel<Span>(level, { 6: [5, 15], 7: [17, 63], 8: [65, 255] }));
    const bits = answer.toString(2);
    const places = [...bits].map((bit, index) => Number(bit) * 2 ** (bits.length - 1 - index))
      .filter(Boolean);
    if (places.length < 2) return null;
    const backwards = parseInt([...bits].reverse().join(""), 2);
    return {
      values: { bits, working: formula(`${places.join(" + ")} = ${answer}`) },
      answer,
      mistakes: [backwards, answer ^ 2, answer ^ 4, answer ^ 6, answer + 8],
    };
  },
};

const lastDigit: Puzzle = {
  id: "last-digit-of-power",
  keepsMistakes: true,
  quota: { 8: 30, 9: 40 },
  text: [
    "ما رقم الآحاد في ناتج رفع العدد {base} إلى الأس {power}؟",
    "What is the last digit of {base} to the power of {power}?",
    "رقم یکان {base} به توان {power} چند است؟",
  ],
  explanation: [
    "تتكرر أرقام الآحاد في دورة من أربعة: {cycle}.",
    "The last digits repeat in a cycle of four: {cycle}.",
    "رقم‌های یکان در چرخه‌ای چهارتایی تکرار می‌شوند: {cycle}.",
  ],
  make({ between, pick }, level) {
    const digit = pick([2, 3, 7, 8]);
    const base = level === 8 ? digit : 10 * between(1, 9) + digit;
    const power = level === 8 ? between(15, 40) : between(41, 199);
    const cycle = range(4).map((step) => digit ** (step + 1) % 10);
    const answer = at(cycle, (power - 1) % 4);
    return { values: { base, power, cycle: series(cycle) }, answer, mistakes: cycle };
  },
};

const factorialZeros: Puzzle = {
  id: "factorial-zeros",
  quota: { 9: 30 },
  text: [
    "إذا ضربتَ كل الأعداد الصحيحة من 1 إلى {last}، فبكم صفرًا ينتهي الناتج؟",
    "Multiply all the whole numbers from 1 to {last}. How many zeros end the result?",
    "حاصل‌ضرب همهٔ عددهای صحیح از 1 تا {last} به چند صفر ختم می‌شود؟",
  ],
  explanation: [
    "كل عامل 5 يصنع صفرًا، فعُدّ مضاعفات 5 وقواها: {working}.",
    "Each factor of 5 makes a zero, so count the multiples of 5 and of its powers: {working}.",
    "هر عامل 5 یک صفر می‌سازد، پس مضرب‌های 5 و توان‌هایش را بشمارید: {working}.",
  ],
  make({ between }) {
    const last = 5 * between(5, 45);
    const counts = [5, 25, 125].map((power) => Math.floor(last / power)).filter(Boolean);
    const answer = sum(counts);
    return {
      values: { last, working: formula(`${counts.join(" + ")} = ${answer}`) },
      answer,
      mistakes: [last / 5, Math.floor(last / 10), answer + 1, answer + 2, answer + 4],
    };
  },
};

export const NUMBER_THEORY: Puzzle[] = [
  rounding,
  roman,
  commonDivisor,
  commonMultiple,
  nextPrime,
  divisorCount,
  binary,
  lastDigit,
  factorialZeros,
];

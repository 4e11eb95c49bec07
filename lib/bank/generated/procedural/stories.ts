import { triangular } from "./integers.ts";
import type { Puzzle } from "./puzzle.ts";
import { counted, DINARS, formula, GUESTS, HEADS, LEGS, MINUTES, TIMES, YEARS } from "./words.ts";

const hiddenNumber: Puzzle = {
  id: "hidden-number",
  quota: { 3: 30, 5: 30 },
  text: [
    "فكّرتُ في عدد، فضربته في {factor} ثم أضفت {extra} فصار {result}. ما العدد؟",
    "I think of a number, multiply it by {factor} and add {extra} to get {result}. What is it?",
    "عددی را در {factor} ضرب کردم و {extra} به آن افزودم؛ {result} شد. آن عدد چند بود؟",
  ],
  explanation: [
    "اعكس الخطوات: {working}.",
    "Undo the steps: {working}.",
    "گام‌ها را برعکس بروید: {working}.",
  ],
  make({ between }, level) {
    const [answer, factor, extra] = level === 3
      ? [between(4, 12), between(2, 4), between(2, 9)]
      : [between(11, 24), between(5, 9), between(11, 39)];
    const result = answer * factor + extra;
    const working = formula(`(${result} − ${extra}) ÷ ${factor} = ${answer}`);
    return {
      values: { factor, extra, result, working },
      answer,
      mistakes: [(result + extra) / factor, ...[-2, -1, 1, 2].map((slip) => answer + slip)],
    };
  },
};

const bookAndPen: Puzzle = {
  id: "sum-and-difference",
  quota: { 6: 45 },
  text: [
    "ثمن كتاب وقلم معًا {total}، والكتاب أغلى من القلم بمقدار {gap}. كم دينارًا ثمن القلم؟",
    "A book and a pen cost {total} together. The book costs {gap} more than the pen. How many dinars is the pen?",
    "یک کتاب و یک قلم روی هم {total} است و کتاب {gap} گران‌تر از قلم است. قلم چند دینار است؟",
  ],
  explanation: [
    "اطرح الفرق فيبقى ثمن قلمين: {working}.",
    "Take away the difference and the price of two pens is left: {working}.",
    "اختلاف را کم کنید تا بهای دو قلم بماند: {working}.",
  ],
  make({ between }) {
    const [answer, gap] = [between(3, 18), 10 * between(2, 9)];
    const total = gap + 2 * answer;
    const working = formula(`(${total} − ${gap}) ÷ 2 = ${answer}`);
    return {
      values: { total: counted(total, DINARS), gap: counted(gap, DINARS), working },
      answer,
      mistakes: [2 * answer, answer + 2, answer - 2, answer - 1],
    };
  },
};

const handshakes: Puzzle = {
  id: "handshakes",
  quota: { 6: 6, 7: 16 },
  text: [
    "في مجلس {guests}، صافح كلٌّ منهم كل واحد من الآخرين مرة واحدة. كم مصافحة جرت؟",
    "Each of {guests} shakes hands once with each of the others. How many handshakes is that?",
    "در مجلسی {guests} هستند و هر یک با هر کدام از دیگران یک بار دست می‌دهد. چند بار دست داده می‌شود؟",
  ],
  explanation: [
    "كل مصافحة يشترك فيها اثنان: {working}.",
    "Each handshake is shared by two: {working}.",
    "هر دست دادن میان دو نفر مشترک است: {working}.",
  ],
  make({ between }, level) {
    const guests = level === 6 ? between(5, 10) : between(11, 26);
    const answer = triangular(guests - 1);
    const working = formula(`${guests} × ${guests - 1} ÷ 2 = ${answer}`);
    return {
      values: { guests: counted(guests, GUESTS), working },
      answer,
      mistakes: [2 * answer, triangular(guests), triangular(guests - 2), answer - guests / 2],
    };
  },
};

const farmyard: Puzzle = {
  id: "heads-and-legs",
  quota: { 7: 25, 8: 35 },
  text: [
    "في حظيرة دجاج وأغنام، لها جميعًا {heads} و{legs}. كم عدد الأغنام؟",
    "The hens and sheep in a yard have {heads} and {legs} in all. How many sheep are there?",
    "مرغ‌ها و گوسفندهای آغلی روی هم {heads} و {legs} دارند. چند گوسفند در آغل است؟",
  ],
  explanation: [
    "احسب رجلين لكل رأس، وكل رجلين زائدتين تعنيان رأسًا من الغنم: {working}.",
    "Give every head two legs; each pair left over is a sheep: {working}.",
    "برای هر سر دو پا کنار بگذارید؛ هر جفت پای اضافه یک گوسفند است: {working}.",
  ],
  make({ between }, level) {
    const flock = (): number => level === 7 ? between(3, 9) : between(11, 29);
    const [answer, hens] = [flock(), flock()];
    const [heads, legs] = [answer + hens, 4 * answer + 2 * hens];
    const working = formula(`(${legs} − ${2 * heads}) ÷ 2 = ${answer}`);
    return {
      values: { heads: counted(heads, HEADS), legs: counted(legs, LEGS), working },
      answer,
      mistakes: [hens, legs / 4, answer - 2, answer + 2, answer - 1, answer + 1],
      believable: [1, heads - 1],
    };
  },
};

const ages: Puzzle = {
  id: "father-and-son",
  quota: { 8: 30 },
  text: [
    "عمر أب اليوم {ratio} عمر ابنه، وبعد {years} يصير عمره ضعف عمر الابن. كم عمر الأب اليوم؟",
    "A father is {ratio} as old as his son. In {years} he will be twice as old as the son. How old is the father now?",
    "سن پدری اکنون {ratio} سن پسرش است و {years} دیگر دو برابر سن پسر می‌شود. پدر اکنون چندساله است؟",
  ],
  explanation: [
    "عمر الابن اليوم {son}، وحينها يصير عمر الأب {fatherThen} والابن {sonThen}.",
    "The son is {son} now; by then they will be {fatherThen} and {sonThen}.",
    "پسر اکنون {son} ساله است؛ آن هنگام پدر {fatherThen} و پسر {sonThen} ساله می‌شود.",
  ],
  make({ between }) {
    const [ratio, son] = [between(3, 9), between(3, 22)];
    const [answer, years] = [ratio * son, (ratio - 2) * son];
    if (answer - son < 20 || answer - son > 44) return null;
    const then = { fatherThen: answer + years, sonThen: son + years };
    return {
      values: { ratio: counted(ratio, TIMES), years: counted(years, YEARS), son, ...then },
      answer,
      mistakes: [answer - ratio, answer + ratio, answer + 2 * ratio, answer - 2 * ratio],
      believable: [18, 80],
    };
  },
};

const taps: Puzzle = {
  id: "two-taps",
  quota: { 8: 25 },
  text: [
    "يملأ صنبور حوضًا في {quick}، ويملؤه صنبور آخر في {slow}. في كم دقيقة يملآنه معًا؟",
    "One tap fills a tank in {quick} and another in {slow}. How many minutes do they take together?",
    "شیری حوضی را در {quick} پر می‌کند و شیری دیگر در {slow}. هر دو با هم در چند دقیقه پرش می‌کنند؟",
  ],
  explanation: [
    "اجمع ما يملؤه كل صنبور في الدقيقة: {working}.",
    "Add what each fills in a minute: {working}.",
    "سهم هر شیر در یک دقیقه را جمع کنید: {working}.",
  ],
  make({ between }) {
    const answer = between(4, 24);
    const quick = answer + between(1, answer - 1);
    const slow = answer * quick / (quick - answer);
    if (!Number.isInteger(slow) || slow > 90) return null;
    const working = formula(`1/${quick} + 1/${slow} = 1/${answer}`);
    return {
      values: { quick: counted(quick, MINUTES), slow: counted(slow, MINUTES), working },
      answer,
      mistakes: [(quick + slow) / 2, (quick + slow) / 4, answer - 2, answer - 1, answer + 1],
    };
  },
};

const leftOvers: Puzzle = {
  id: "two-remainders",
  quota: { 9: 45 },
  text: [
    "إذا وزّعتَ تمرات على {a} أطباق بالتساوي بقي منها {x}، وعلى {b} أطباق بقي {y}. ما أقل عدد ممكن للتمرات؟",
    "Dates shared equally among {a} plates leave {x} over; among {b} plates they leave {y}. What is the fewest there can be?",
    "خرماها را که در {a} بشقاب برابر تقسیم کنیم {x} تا می‌ماند و در {b} بشقاب {y} تا. دست‌کم چند خرما داریم؟",
  ],
  explanation: [
    "هو أصغر عدد يحقق الشرطين: {working}.",
    "It is the smallest number that fits both: {working}.",
    "کوچک‌ترین عددی است که با هر دو شرط می‌خواند: {working}.",
  ],
  make({ between, pick }) {
    const [a, b] = pick([[5, 7], [5, 8], [5, 9], [7, 8], [7, 9], [8, 9], [7, 10]] as const);
    const answer = between(2 * b, a * b - 1);
    const [x, y] = [answer % a, answer % b];
    if (x === 0 || y === 0) return null;
    const [inA, inB] = [(answer - x) / a, (answer - y) / b];
    const working = formula(`${a} × ${inA} + ${x} = ${b} × ${inB} + ${y} = ${answer}`);
    // Each of these fits one condition and fails the other.
    const mistakes = [answer - a, answer + a, answer - b, answer + b];
    return { values: { a, x, b, y, working }, answer, mistakes };
  },
};

export const STORIES: Puzzle[] = [
  hiddenNumber,
  bookAndPen,
  handshakes,
  farmyard,
  ages,
  taps,
  leftOvers,
];

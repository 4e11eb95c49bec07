import { gcd, type Span } from "./integers.ts";
import { forLevel, type Puzzle } from "./puzzle.ts";
import { counted, formula, SIDES, WORKING } from "./words.ts";

const squarePerimeter: Puzzle = {
  id: "square-perimeter",
  quota: { 1: 9, 2: 18 },
  text: [
    "مربع طول ضلعه {side} سم. كم سنتيمترًا محيطه؟",
    "Each side of a square is {side} cm. How many centimetres is its perimeter?",
    "ضلع مربعی {side} سانتی‌متر است. محیط آن چند سانتی‌متر است؟",
  ],
  explanation: [
    "للمربع أربعة أضلاع متساوية: {working}.",
    "A square has four equal sides: {working}.",
    "مربع چهار ضلع برابر دارد: {working}.",
  ],
  make({ between }, level) {
    const side = level === 1 ? between(2, 11) : between(12, 35);
    return {
      values: { side, working: formula(`4 × ${side} = ${4 * side}`) },
      answer: 4 * side,
      mistakes: [2 * side, 3 * side, 5 * side, 6 * side, side * side],
    };
  },
};

const rectangleArea: Puzzle = {
  id: "rectangle-area",
  quota: { 2: 25, 3: 40 },
  text: [
    "غرفة مستطيلة طولها {length} م وعرضها {width} م. كم مترًا مربعًا مساحتها؟",
    "A rectangular room is {length} m long and {width} m wide. How many square metres is its floor?",
    "اتاقی مستطیل‌شکل {length} متر طول و {width} متر عرض دارد. مساحت آن چند متر مربع است؟",
  ],
  explanation: [
    "المساحة هي الطول في العرض: {working}.",
    "Area is length times width: {working}.",
    "مساحت برابر طول ضرب در عرض است: {working}.",
  ],
  make({ between }, level) {
    const [length, width] = [level === 2 ? between(4, 10) : between(11, 18), between(3, 9)];
    if (width >= length) return null;
    const answer = length * width;
    return {
      values: { length, width, working: formula(`${length} × ${width} = ${answer}`) },
      answer,
      mistakes: [2 * (length + width), answer - width, answer + length, answer + width, 2 * answer],
    };
  },
};

const thirdAngle: Puzzle = {
  id: "third-angle",
  quota: { 3: 35, 4: 40 },
  text: [
    "في مثلث زاويتان قياسهما {a}° و{b}°. كم درجة قياس الزاوية الثالثة؟",
    "Two angles of a triangle are {a}° and {b}°. How many degrees is the third?",
    "دو زاویهٔ مثلثی {a} و {b} درجه‌اند. زاویهٔ سوم چند درجه است؟",
  ],
  explanation: [
    "مجموع زوايا المثلث 180 درجة: {working}.",
    "A triangle's angles add up to 180°: {working}.",
    "مجموع زاویه‌های مثلث 180 درجه است: {working}.",
  ],
  make({ between }, level) {
    const angle = (): number => level === 3 ? 5 * between(4, 20) : between(23, 98);
    const [a, b] = [angle(), angle()];
    const answer = 180 - a - b;
    if (a > b || answer < 25) return null;
    return {
      values: { a, b, working: formula(`180 − ${a + b} = ${answer}`) },
      answer,
      mistakes: [a + b, answer + 10, answer - 10, answer + 20, answer - 20],
      believable: [1, 179],
    };
  },
};

const triangleArea: Puzzle = {
  id: "triangle-area",
  quota: { 4: 30, 5: 35 },
  text: [
    "مثلث طول قاعدته {base} سم وارتفاعه {height} سم. كم سنتيمترًا مربعًا مساحته؟",
    "A triangle has a base of {base} cm and a height of {height} cm. What is its area in square centimetres?",
    "قاعدهٔ مثلثی {base} و ارتفاع آن {height} سانتی‌متر است. مساحتش چند سانتی‌متر مربع است؟",
  ],
  explanation: [
    "المساحة نصف القاعدة في الارتفاع: {working}.",
    "Area is half the base times the height: {working}.",
    "مساحت، نصف قاعده ضرب در ارتفاع است: {working}.",
  ],
  make({ between }, level) {
    const base = 2 * (level === 4 ? between(2, 6) : between(7, 14));
    const height = level === 4 ? between(3, 11) : between(7, 15);
    const answer = base * height / 2;
    return {
      values: { base, height, working: formula(`${base / 2} × ${height} = ${answer}`) },
      answer,
      mistakes: [base * height, base + height, answer + height, answer - height, answer / 2],
    };
  },
};

const boxVolume: Puzzle = {
  id: "box-volume",
  quota: { 5: 50 },
  text: [
    "صندوق طوله {a} سم وعرضه {b} سم وارتفاعه {c} سم. كم سنتيمترًا مكعبًا حجمه؟",
    "A box is {a} cm long, {b} cm wide and {c} cm high. What is its volume in cubic centimetres?",
    "جعبه‌ای {a} سانتی‌متر طول، {b} سانتی‌متر عرض و {c} سانتی‌متر ارتفاع دارد. حجمش چند سانتی‌متر مکعب است؟",
  ],
  explanation: WORKING,
  make({ between }) {
    const [a, b, c] = [between(6, 15), between(3, 8), between(3, 9)];
    if (b >= a) return null;
    const [answer, faces] = [a * b * c, a * b + b * c + a * c];
    return {
      values: { a, b, c, working: formula(`${a} × ${b} × ${c} = ${answer}`) },
      answer,
      mistakes: [2 * faces, faces, answer + a * b, answer - b * c, answer + b * c],
    };
  },
};

const areaFromPerimeter: Puzzle = {
  id: "area-from-perimeter",
  quota: { 6: 45, 7: 30 },
  text: [
    "حديقة مستطيلة محيطها {perimeter} م وعرضها {width} م. كم مترًا مربعًا مساحتها؟",
    "A rectangular garden has a perimeter of {perimeter} m and a width of {width} m. What is its area in square metres?",
    "محیط باغی مستطیل‌شکل {perimeter} متر و عرض آن {width} متر است. مساحتش چند متر مربع است؟",
  ],
  explanation: [
    "الطول نصف المحيط ناقص العرض، أي {length}، فالمساحة {working}.",
    "The length is half the perimeter less the width, or {length}, so the area is {working}.",
    "طول، نصف محیط منهای عرض یعنی {length} است، پس مساحت می‌شود {working}.",
  ],
  make({ between }, level) {
    const width = level === 6 ? between(4, 9) : between(12, 18);
    const length = width + between(2, 13);
    const [perimeter, answer] = [2 * (width + length), width * length];
    const working = formula(`${length} × ${width} = ${answer}`);
    return {
      values: { perimeter, width, length, working },
      answer,
      mistakes: [2 * length, length + width, length - 2, length - 1, length + 1]
        .map((wrongLength) => wrongLength * width),
    };
  },
};

const hypotenuse: Puzzle = {
  id: "hypotenuse",
  quota: { 6: 10, 8: 25 },
  text: [
    "مثلث قائم طول ضلعي قائمته {a} سم و{b} سم. كم سنتيمترًا طول وتره؟",
    "The two shorter sides of a right triangle are {a} cm and {b} cm. How many centimetres is the longest?",
    "دو ضلع قائمهٔ مثلثی قائم‌الزاویه {a} و {b} سانتی‌مترند. وتر آن چند سانتی‌متر است؟",
  ],
  explanation: [
    "بنظرية فيثاغورس: {working}.",
    "By Pythagoras: {working}.",
    "بنا بر قضیهٔ فیثاغورس: {working}.",
  ],
  make({ between }, level) {
    // Euclid's formula; 2 and 1 give the familiar 3, 4, 5.
    const [m, n] = level === 6 ? [2, 1] : [between(3, 8), between(1, 5)];
    const scale = level === 6 ? between(2, 12) : between(1, 7);
    const legs = [scale * (m * m - n * n), scale * 2 * m * n];
    const [a, b, answer] = [Math.min(...legs), Math.max(...legs), scale * (m * m + n * n)];
    if (n >= m || gcd(m, n) > 1 || (m + n) % 2 === 0 || answer > 100) return null;
    return {
      values: { a, b, working: formula(`${a}² + ${b}² = ${answer}²`) },
      answer,
      mistakes: [a + b, ...[-2, -1, 1, 2, 4].map((slip) => answer + slip)],
      believable: [b + 1, a + b],
    };
  },
};

const angleSum: Puzzle = {
  id: "polygon-angle-sum",
  quota: { 6: 5, 7: 14 },
  text: [
    "كم درجة مجموع الزوايا الداخلية لمضلع له {sides}؟",
    "How many degrees do the interior angles of a polygon with {sides} add up to?",
    "مجموع زاویه‌های داخلی چندضلعی‌ای با {sides} چند درجه است؟",
  ],
  explanation: [
    "ينقسم إلى مثلثات عددها أقل من أضلاعه باثنين: {working}.",
    "It splits into two fewer triangles than it has sides: {working}.",
    "شمار مثلث‌های آن دو تا کمتر از ضلع‌هاست: {working}.",
  ],
  make({ between }, level) {
    const sides = between(...forLevel<Span>(level, { 6: [6, 10], 7: [11, 24] }));
    const answer = 180 * (sides - 2);
    const working = formula(`${sides - 2} × 180 = ${answer}`);
    return {
      values: { sides: counted(sides, SIDES), working },
      answer,
      mistakes: [360, 180, -180, -360].map((slip) => answer + slip),
    };
  },
};

const diagonals: Puzzle = {
  id: "polygon-diagonals",
  quota: { 8: 18 },
  text: [
    "كم قطرًا لمضلع محدب له {sides}؟",
    "How many diagonals has a convex polygon with {sides}?",
    "چندضلعی محدبی با {sides} چند قطر دارد؟",
  ],
  explanation: [
    "يتصل كل رأس بكل الرؤوس إلا نفسه وجاريه، ولكل قطر طرفان: {working}.",
    "Each corner joins all but itself and its neighbours, and a diagonal has two ends: {working}.",
    "هر رأس به همهٔ رأس‌ها جز خودش و دو همسایه‌اش وصل است و هر قطر دو سر دارد: {working}.",
  ],
  make({ between }) {
    const sides = between(7, 25);
    const answer = sides * (sides - 3) / 2;
    const working = formula(`${sides} × ${sides - 3} ÷ 2 = ${answer}`);
    return {
      values: { sides: counted(sides, SIDES), working },
      answer,
      mistakes: [2 * answer, answer + sides, answer - sides + 2, answer + sides / 2, answer - 3],
    };
  },
};

const clockAngle: Puzzle = {
  id: "clock-angle",
  quota: { 8: 40, 9: 50 },
  text: [
    "كم درجة الزاوية الصغرى بين عقربي الساعات والدقائق عند الساعة {time}؟",
    "How many degrees is the smaller angle between a clock's hour and minute hands at {time}?",
    "زاویهٔ کوچک‌تر میان عقربه‌های ساعت‌شمار و دقیقه‌شمار در ساعت {time} چند درجه است؟",
  ],
  explanation: [
    "قياسًا من الرقم 12 يقف عقرب الساعات عند {short}° وعقرب الدقائق عند {long}°.",
    "Measured from the 12, the hour hand is at {short}° and the minute hand at {long}°.",
    "از عدد 12 که بسنجیم، ساعت‌شمار روی {short} درجه و دقیقه‌شمار روی {long} درجه است.",
  ],
  make({ between }, level) {
    const hour = between(1, 12);
    const minute = level === 8 ? 10 * between(1, 5) : 2 * between(6, 29);
    if (level === 9 && minute % 10 === 0) return null;
    const [onTheHour, long] = [hour % 12 * 30, minute * 6];
    const angleFrom = (short: number): number => 180 - Math.abs(180 - Math.abs(short - long));
    const short = onTheHour + minute / 2;
    return {
      values: { time: `${hour}:${minute}`, short, long },
      answer: angleFrom(short),
      // The hour hand left on its numeral, moved twice as far, or moved backwards.
      mistakes: [onTheHour, onTheHour + minute, onTheHour - minute / 2, short + 30].map(angleFrom),
      believable: [1, 180],
    };
  },
};

export const GEOMETRY: Puzzle[] = [
  squarePerimeter,
  rectangleArea,
  thirdAngle,
  triangleArea,
  boxVolume,
  areaFromPerimeter,
  hypotenuse,
  angleSum,
  diagonals,
  clockAngle,
];

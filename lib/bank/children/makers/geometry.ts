import { counted, SIDES } from "@/lib/bank/generated/procedural/words.ts";
import type { Trio } from "@/lib/i18n/lang.ts";
import { at } from "@/lib/platform/list.ts";
import { type Maker, worked } from "./maker.ts";

const ANGLES: [kind: Trio, rule: Trio][] = [
  [["حادة", "acute", "تند"], ["أصغر من 90 درجة", "under 90 degrees", "کمتر از 90 درجه"]],
  [["منفرجة", "obtuse", "باز"], [
    "بين 90 و180 درجة",
    "between 90 and 180 degrees",
    "بین 90 و 180 درجه",
  ]],
  [["قائمة", "right", "راست"], ["90 درجة تمامًا", "exactly 90 degrees", "دقیقاً 90 درجه"]],
  [["مستقيمة", "straight", "نیم‌صفحه"], ["180 درجة تمامًا", "exactly 180 degrees", "دقیقاً 180 درجه"]],
];

export const JUNIORS_GEOMETRY: Maker[] = [
  worked("square-perimeter", [14, 1, 3], [
    "مربع طول ضلعه {a} سم. كم سنتيمترًا محيطه؟",
    "A square has sides of {a} cm. What is its perimeter in cm?",
    "ضلع مربعی {a} سانتی‌متر است. محیطش چند سانتی‌متر است؟",
  ], ({ between }, level) => {
    const a = between(3, 7 * level + 2);
    return {
      values: { a },
      working: `4 × ${a}`,
      answer: 4 * a,
      mistakes: [2 * a, 3 * a, 5 * a, 6 * a],
    };
  }, ["أربعة أضلاع متساوية", "Four equal sides", "چهار ضلع برابر"]),
  worked("rectangle-perimeter", [20, 2, 5], [
    "مستطيل طوله {a} سم وعرضه {b} سم. كم سنتيمترًا محيطه؟",
    "A rectangle is {a} cm by {b} cm. What is its perimeter in cm?",
    "طول مستطیلی {a} و عرضش {b} سانتی‌متر است. محیطش چند سانتی‌متر است؟",
  ], ({ between }, level) => {
    const b = between(2, 2 * level);
    const a = b + between(1, 8);
    return {
      values: { a, b },
      working: `2 × (${a} + ${b})`,
      answer: 2 * (a + b),
      mistakes: [a + b, a * b, 2 * a + b],
    };
  }, ["طولان وعرضان", "Two lengths and two widths", "دو طول و دو عرض"]),
  worked("rectangle-area", [20, 3, 6], [
    "حديقة مستطيلة طولها {a} م وعرضها {b} م. كم مترًا مربعًا مساحتها؟",
    "A rectangular garden is {a} m by {b} m. What is its area in square metres?",
    "باغچه‌ای مستطیلی {a} متر در {b} متر است. مساحتش چند متر مربع است؟",
  ], ({ between }, level) => {
    const b = between(3, level + 3);
    const a = b + between(1, 6);
    return {
      values: { a, b },
      working: `${a} × ${b}`,
      answer: a * b,
      mistakes: [2 * (a + b), a * b + a, a * b - b],
    };
  }, ["الطول في العرض", "Length times width", "طول ضرب در عرض"]),
  worked("triangle-area", [16, 7, 9], [
    "مثلث قاعدته {a} سم وارتفاعه {b} سم. كم سنتيمترًا مربعًا مساحته؟",
    "A triangle has a base of {a} cm and a height of {b} cm. What is its area in square cm?",
    "قاعدهٔ مثلثی {a} و ارتفاعش {b} سانتی‌متر است. مساحتش چند سانتی‌متر مربع است؟",
  ], ({ between }, level) => {
    const [a, b] = [2 * between(2, level - 1), between(3, 9)];
    return {
      values: { a, b },
      working: `${a} × ${b} ÷ 2`,
      answer: a * b / 2,
      mistakes: [a * b, a + b],
    };
  }, ["نصف القاعدة في الارتفاع", "Half of base times height", "نصف قاعده ضرب در ارتفاع"]),
  worked("side-from-area", [14, 6, 8], [
    "مستطيل مساحته {area} سم² وعرضه {b} سم. كم سنتيمترًا طوله؟",
    "A rectangle of {area} square cm is {b} cm wide. How many cm long is it?",
    "مساحت مستطیلی {area} سانتی‌متر مربع و عرضش {b} سانتی‌متر است. طولش چند سانتی‌متر است؟",
  ], ({ between }, level) => {
    const b = between(3, level + 1);
    const answer = b + between(1, 6);
    return { values: { area: answer * b, b }, working: `${answer * b} ÷ ${b}`, answer };
  }, ["المساحة على العرض", "Area divided by width", "مساحت تقسیم بر عرض"]),
  worked("regular-perimeter", [14, 3, 5], [
    "مضلع له {sides}، طول كل منها {a} سم. كم سنتيمترًا محيطه؟",
    "A shape has {sides}, each {a} cm long. What is its perimeter in cm?",
    "شکلی {sides} دارد و هر ضلع {a} سانتی‌متر است. محیطش چند سانتی‌متر است؟",
  ], ({ between }, level) => {
    const [sides, a] = [between(5, 8), between(3, 2 * level + 2)];
    return {
      values: { sides: counted(sides, SIDES), a },
      working: `${sides} × ${a}`,
      answer: sides * a,
      mistakes: [(sides - 1) * a, (sides + 1) * a],
    };
  }),
  worked("diameter", [10, 2, 4], [
    "دائرة نصف قطرها {a} سم. كم سنتيمترًا قطرها؟",
    "A circle has a radius of {a} cm. What is its diameter in cm?",
    "شعاع دایره‌ای {a} سانتی‌متر است. قطرش چند سانتی‌متر است؟",
  ], ({ between }, level) => {
    const a = between(3, 7 * level);
    return {
      values: { a },
      working: `2 × ${a}`,
      answer: 2 * a,
      mistakes: [a, a / 2, 3 * a, 4 * a],
    };
  }, ["القطر ضعف نصف القطر", "A diameter is twice the radius", "قطر دو برابر شعاع است"]),
  worked("triangle-third-angle", [18, 6, 9], [
    "في مثلث زاويتان قياسهما {a}° و{b}°. كم درجة الثالثة؟",
    "Two angles of a triangle are {a}° and {b}°. How many degrees is the third?",
    "دو زاویهٔ مثلثی {a} و {b} درجه‌اند. زاویهٔ سوم چند درجه است؟",
  ], ({ between }, level) => {
    const unit = level < 8 ? 10 : 5;
    const [a, b] = [20 + unit * between(0, 60 / unit), 30 + unit * between(0, 50 / unit)];
    return {
      values: { a, b },
      working: `180 − ${a} − ${b}`,
      answer: 180 - a - b,
      mistakes: [a + b, 190 - a - b, 170 - a - b],
    };
  }, [
    "مجموع زوايا المثلث 180 درجة",
    "A triangle's angles make 180 degrees",
    "جمع زاویه‌های مثلث 180 درجه است",
  ]),
  worked("angles-on-a-line", [12, 5, 7], [
    "زاويتان تكوّنان معًا خطًا مستقيمًا، إحداهما {a}°. كم درجة الأخرى؟",
    "Two angles make a straight line, and one is {a}°. How many degrees is the other?",
    "دو زاویه با هم خط راست می‌سازند و یکی {a} درجه است. دیگری چند درجه است؟",
  ], ({ between }) => {
    const a = 5 * between(5, 29);
    return {
      values: { a },
      working: `180 − ${a}`,
      answer: 180 - a,
      mistakes: [90 - a, 190 - a, 170 - a],
    };
  }, [
    "الزاوية المستقيمة 180 درجة",
    "A straight line is 180 degrees",
    "زاویهٔ نیم‌صفحه 180 درجه است",
  ]),
  worked("cubes-in-a-box", [16, 7, 9], [
    "صندوق أبعاده {a} سم و{b} سم و{c} سم. كم سنتيمترًا مكعبًا حجمه؟",
    "A box is {a} cm by {b} cm by {c} cm. What is its volume in cubic cm?",
    "ابعاد جعبه‌ای {a} و {b} و {c} سانتی‌متر است. حجمش چند سانتی‌متر مکعب است؟",
  ], ({ between }, level) => {
    const [a, b, c] = [between(5, level + 1), between(3, 5), between(2, 3)];
    return {
      values: { a, b, c },
      working: `${a} × ${b} × ${c}`,
      answer: a * b * c,
      mistakes: [a * b, a * b * (c + 1), (a + 1) * b * c, (a - 1) * b * c],
    };
  }, ["نضرب الأبعاد الثلاثة", "Multiply the three sizes", "سه بُعد را در هم ضرب می‌کنیم"]),
  {
    id: "kind-of-angle",
    plan: [12, 2, 4],
    text: [
      "ما نوع زاوية قياسها {a}°؟",
      "What kind of angle is {a}°?",
      "زاویهٔ {a} درجه چه نوع زاویه‌ای است؟",
    ],
    explanation: [
      "هي {answer} لأن قياسها {rule}.",
      "An angle of {rule} is {answer}.",
      "زاویه‌ای که {rule} باشد {answer} است.",
    ],
    make({ between }) {
      const kind = between(0, 3);
      const a = at([5 * between(3, 17), 5 * between(19, 34), 90, 180], kind);
      const [name, rule] = at(ANGLES, kind);
      return { values: { a, rule }, answer: { name }, rivals: ANGLES.map(([name]) => ({ name })) };
    },
  },
];

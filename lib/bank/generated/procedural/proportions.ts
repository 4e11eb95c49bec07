import type { Trio } from "@/lib/i18n/lang.ts";
import { same } from "../phrase.ts";
import { gcd } from "./integers.ts";
import { forLevel, type Puzzle } from "./puzzle.ts";
import { counted, DINARS, formula, TESTS, WORKING } from "./words.ts";

const PARTS: Record<number, Trio> = {
  2: ["نصف", "half", "نصف"],
  3: ["ثلث", "a third", "یک‌سوم"],
  4: ["ربع", "a quarter", "یک‌چهارم"],
  5: ["خُمس", "a fifth", "یک‌پنجم"],
  6: ["سدس", "a sixth", "یک‌ششم"],
  8: ["ثُمن", "an eighth", "یک‌هشتم"],
};

function lowestTerms(top: number, bottom: number): Trio {
  const common = gcd(top, bottom);
  return same(bottom === common ? top / common : `${top / common}/${bottom / common}`);
}

const namedPart: Puzzle = {
  id: "named-part",
  quota: { 1: 25, 2: 25, 3: 30 },
  text: [
    "كم يساوي {part} العدد {whole}؟",
    "What is {part} of {whole}?",
    "{part} عدد {whole} چند است؟",
  ],
  explanation: WORKING,
  make({ between, pick }, level) {
    const parts = pick(forLevel(level, { 1: [2], 2: [3, 4], 3: [5, 6, 8] }));
    const answer = between(4, level === 1 ? 35 : 20);
    const whole = answer * parts;
    const working = formula(`${whole} ÷ ${parts} = ${answer}`);
    return {
      values: { part: forLevel(parts, PARTS), whole, working },
      answer,
      mistakes: [whole / 2, whole / (parts + 1), answer - 1, answer + 1, answer + 2, answer - 2],
    };
  },
};

const fractionOf: Puzzle = {
  id: "fraction-of-number",
  quota: { 4: 35, 5: 35 },
  text: [
    "كم يساوي {top}/{bottom} من العدد {whole}؟",
    "What is {top}/{bottom} of {whole}?",
    "{top}/{bottom} عدد {whole} چند است؟",
  ],
  explanation: WORKING,
  make({ between }, level) {
    const bottom = level === 4 ? between(3, 6) : between(7, 12);
    const [top, unit] = [between(2, bottom - 1), level === 4 ? between(4, 15) : between(7, 18)];
    if (gcd(top, bottom) > 1) return null;
    const [whole, answer] = [unit * bottom, unit * top];
    const working = formula(`${whole} ÷ ${bottom} × ${top} = ${answer}`);
    return {
      values: { top, bottom, whole, working },
      answer,
      mistakes: [whole - answer, answer - unit, answer + top, answer - top, answer + 2 * top],
      believable: [1, whole - 1],
    };
  },
};

const percentOf: Puzzle = {
  id: "percent-of-number",
  quota: { 3: 30, 4: 30, 6: 30 },
  text: [
    "كم تساوي نسبة {percent}% من العدد {whole}؟",
    "What is {percent}% of {whole}?",
    "{percent} درصدِ عدد {whole} چند است؟",
  ],
  explanation: WORKING,
  make({ between, pick }, level) {
    const percent = pick(
      forLevel(level, { 3: [10, 25, 50], 4: [20, 30, 40, 75], 6: [15, 35, 45, 65, 85] }),
    );
    const whole = 20 * between(3, 24);
    const answer = whole * percent / 100;
    const slips = [-whole / 20, whole / 20, whole / 10, -whole / 10].map((slip) => answer + slip);
    return {
      values: { percent, whole, working: formula(`${whole} × ${percent} ÷ 100 = ${answer}`) },
      answer,
      mistakes: [whole - answer, ...slips],
      believable: [1, whole - 1],
    };
  },
};

const discount: Puzzle = {
  id: "price-after-discount",
  quota: { 4: 30, 5: 35 },
  text: [
    "سعر حقيبة {price}، وعليها خصم {percent}%. كم دينارًا تدفع؟",
    "A bag costs {price}, and there is {percent}% off. How many dinars do you pay?",
    "قیمت کیفی {price} است و {percent} درصد تخفیف دارد. چند دینار می‌پردازید؟",
  ],
  explanation: [
    "اطرح قيمة الخصم من السعر: {working}.",
    "Take the discount off the price: {working}.",
    "مبلغ تخفیف را از قیمت کم کنید: {working}.",
  ],
  make({ between, pick }, level) {
    const percent = pick(forLevel(level, { 4: [10, 20, 25], 5: [15, 30, 35, 40] }));
    const price = 20 * between(3, 20);
    const cut = price * percent / 100;
    const answer = price - cut;
    const working = formula(`${price} − ${cut} = ${answer}`);
    return {
      values: { price: counted(price, DINARS), percent, working },
      answer,
      mistakes: [cut, price - percent, answer + price / 20, answer - price / 20, answer - 10],
      believable: [1, price - 1],
    };
  },
};

const beforeDiscount: Puzzle = {
  id: "price-before-discount",
  quota: { 7: 30, 8: 35 },
  text: [
    "دفعتَ {paid} ثمنًا لساعة بعد خصم {percent}%. كم دينارًا كان سعرها قبل الخصم؟",
    "You paid {paid} for a watch after {percent}% off. How many dinars was it before?",
    "برای ساعتی {paid} پرداختید، پس از {percent} درصد تخفیف. قیمت پیشین آن چند دینار بود؟",
  ],
  explanation: [
    "ما دفعتَه هو {share}% من السعر: {working}.",
    "You paid {share}% of the price: {working}.",
    "شما {share} درصد قیمت را پرداخته‌اید: {working}.",
  ],
  make({ between, pick }, level) {
    const percent = pick(forLevel(level, { 7: [20, 25, 40], 8: [15, 30, 35, 45] }));
    const [answer, share] = [20 * between(6, 30), 100 - percent];
    const paid = answer * share / 100;
    const working = formula(`${paid} ÷ ${share} × 100 = ${answer}`);
    // Round like the answer, which would otherwise stand out.
    const addedBack = Math.round(paid * (100 + percent) / 1000) * 10;
    return {
      values: { paid: counted(paid, DINARS), percent, share, working },
      answer,
      mistakes: [addedBack, answer - 20, answer + 20, answer + 40],
      believable: [paid + 1, Infinity],
    };
  },
};

const riseAndFall: Puzzle = {
  id: "rise-then-fall",
  quota: { 8: 55 },
  text: [
    "كان سعر جهاز {price}، فارتفع {rise}% ثم انخفض السعر الجديد {fall}%. كم دينارًا صار؟",
    "A price of {price} rises by {rise}%, and the new price falls by {fall}%. How many dinars is it now?",
    "قیمت کالایی {price} بود. {rise} درصد بالا رفت و قیمت تازه {fall} درصد پایین آمد. اکنون چند دینار است؟",
  ],
  explanation: [
    "صار {peak} بعد الارتفاع، ومنه يُحسب الانخفاض: {working}.",
    "It rose to {peak}, and the fall is a share of that: {working}.",
    "قیمت به {peak} رسید و کاهش از همین مبلغ حساب می‌شود: {working}.",
  ],
  make({ between, pick }) {
    const price = 100 * between(2, 9);
    const [rise, fall] = [pick([10, 20, 30, 40, 60]), pick([10, 20, 30, 40])];
    const peak = price * (100 + rise) / 100;
    const answer = peak * (100 - fall) / 100;
    const working = formula(`${peak} − ${peak - answer} = ${answer}`);
    const netted = price * (100 + rise - fall) / 100;
    return {
      values: { price: counted(price, DINARS), rise, fall, peak, working },
      answer,
      mistakes: [netted, peak - fall, 2 * answer - netted, answer - 20, answer + 10],
    };
  },
};

const fractionSum: Puzzle = {
  id: "sum-of-fractions",
  quota: { 6: 25, 7: 35 },
  text: [
    "ما مجموع الكسرين {a}/{b} و{c}/{d} في أبسط صورة؟",
    "What is {a}/{b} plus {c}/{d}, in its lowest terms?",
    "مجموع دو کسر {a}/{b} و {c}/{d} به ساده‌ترین صورت چند است؟",
  ],
  explanation: [
    "وحّد المقامين: {working}.",
    "Use a common denominator: {working}.",
    "مخرج مشترک بگیرید: {working}.",
  ],
  make({ between }, level) {
    const [b, d] = [between(2, 9), between(3, 12)];
    const [a, c] = level === 6 ? [1, 1] : [between(1, b - 1), between(2, d - 1)];
    const [top, bottom] = [a * d + c * b, b * d];
    if (b >= d || gcd(a, b) > 1 || gcd(c, d) > 1 || top >= bottom) return null;
    const working = formula(`${a * d}/${bottom} + ${c * b}/${bottom} = ${top}/${bottom}`);
    return {
      values: { a, b, c, d, working },
      answer: lowestTerms(top, bottom),
      mistakes: [
        lowestTerms(a + c, b + d),
        ...[a + c, a * b + c * d, top + 1, top - 2].map((slip) => lowestTerms(slip, bottom)),
      ],
    };
  },
};

const ratioShare: Puzzle = {
  id: "share-by-ratio",
  quota: { 5: 25, 6: 35 },
  text: [
    "اقتسم شريكان {total} بنسبة {a} إلى {b}. كم دينارًا النصيب الأكبر؟",
    "Two partners split {total} in the ratio {a} to {b}. How many dinars is the larger share?",
    "دو شریک {total} را به نسبت {a} به {b} تقسیم کردند. سهم بزرگ‌تر چند دینار است؟",
  ],
  explanation: WORKING,
  make({ between }, level) {
    const b = level === 5 ? between(2, 4) : between(5, 9);
    const [a, unit] = [between(1, b - 1), level === 5 ? 10 * between(2, 12) : between(12, 35)];
    if (gcd(a, b) > 1) return null;
    const [total, answer] = [(a + b) * unit, b * unit];
    const working = formula(`${total} ÷ ${a + b} × ${b} = ${answer}`);
    return {
      values: { total: counted(total, DINARS), a, b, working },
      answer,
      mistakes: [total * a / b, answer - unit, answer + unit, answer - 10, answer + 10],
      believable: [total / 2, total - 1],
    };
  },
};

const neededMark: Puzzle = {
  id: "mark-for-average",
  quota: { 8: 50 },
  text: [
    "متوسط درجاتك في {tests} هو {now}. ما الدرجة التي ترفعه في الاختبار التالي إلى {goal}؟",
    "Your average over {tests} is {now}. What mark in the next test brings it to {goal}?",
    "میانگین نمره‌های شما در {tests} {now} است. با چه نمره‌ای در آزمون بعد به {goal} می‌رسد؟",
  ],
  explanation: [
    "اطرح المجموع الحالي من المجموع المطلوب: {working}.",
    "Take the present total from the total needed: {working}.",
    "مجموع کنونی را از مجموع لازم کم کنید: {working}.",
  ],
  make({ between }) {
    const [tests, now, gain] = [between(3, 8), between(58, 86), between(2, 4)];
    const goal = now + gain;
    const answer = goal + tests * gain;
    if (answer + 2 * gain > 100) return null;
    const working = formula(`${goal * (tests + 1)} − ${now * tests} = ${answer}`);
    return {
      values: { tests: counted(tests, TESTS), now, goal, working },
      answer,
      mistakes: [goal + gain, answer - gain, answer + gain, answer + 2 * gain],
      believable: [goal + 1, 100],
    };
  },
};

const roundTrip: Puzzle = {
  id: "round-trip-speed",
  quota: { 9: 20 },
  text: [
    "ذهبتَ بسرعة {out} كم/س وعدتَ من الطريق نفسه بسرعة {back} كم/س. ما متوسط سرعتك في الرحلة كلها؟",
    "You go at {out} km/h and return by the same road at {back} km/h. What is your average speed for the whole trip?",
    "با سرعت {out} کیلومتر بر ساعت رفتید و همان راه را با سرعت {back} برگشتید. تندی متوسط کل سفر چند است؟",
  ],
  explanation: [
    "الجزء الأبطأ يستغرق وقتًا أطول، فلا يصح متوسط العددين: {working}.",
    "The slower leg takes longer, so the plain mean is wrong: {working}.",
    "بخش کندتر بیشتر طول می‌کشد، پس میانگین ساده درست نیست: {working}.",
  ],
  make({ between }) {
    const out = between(12, 90);
    const back = 5 * between(6, 28);
    const answer = 2 * out * back / (out + back);
    if (back - out < 15 || back > 4 * out) return null;
    const working = formula(`2 × ${out} × ${back} ÷ ${out + back} = ${answer}`);
    return {
      values: { out, back, working },
      answer,
      mistakes: [Math.round((out + back) / 2), answer - 4, answer - 2, answer + 3],
      believable: [out + 1, back - 1],
    };
  },
};

export const PROPORTIONS: Puzzle[] = [
  namedPart,
  fractionOf,
  percentOf,
  discount,
  beforeDiscount,
  riseAndFall,
  fractionSum,
  ratioShare,
  neededMark,
  roundTrip,
];

import {
  BALLS,
  counted,
  DAYS,
  DINARS,
  MINUTES,
  type Noun,
  PUPILS,
  YEARS,
} from "@/lib/bank/generated/procedural/words.ts";
import { type Maker, worked } from "./maker.ts";

const APPLES: Noun = ["تفاحات", "تفاحة", "تفاحة", "apples", "سیب"];
const BIRDS: Noun = ["عصافير", "عصفورًا", "عصفور", "birds", "گنجشک"];
const BOXES: Noun = ["علب", "علبة", "علبة", "boxes", "جعبه"];
const CARS: Noun = ["سيارات", "سيارة", "سيارة", "cars", "ماشین"];
const CHILDREN: Noun = ["أطفال", "طفلًا", "طفل", "children", "بچه"];
const DATES: Noun = ["تمرات", "تمرة", "تمرة", "dates", "خرما"];
const HENS: Noun = ["دجاجات", "دجاجة", "دجاجة", "hens", "مرغ"];
const HOURS: Noun = ["ساعات", "ساعة", "ساعة", "hours", "ساعت"];
const PAGES: Noun = ["صفحات", "صفحة", "صفحة", "pages", "صفحه"];
const PENCILS: Noun = ["أقلام", "قلمًا", "قلم", "pencils", "مداد"];
const SHEEP: Noun = ["خراف", "خروفًا", "خروف", "sheep", "گوسفند"];
const SHELLS: Noun = ["صدفات", "صدفة", "صدفة", "shells", "صدف"];

export const KIDS_STORIES: Maker[] = [
  worked("picking-apples", [12, 1, 4], [
    "قطفت مريم {a} ثم {b}. كم تفاحة معها؟",
    "Maryam picks {a}, then {b}. How many has she got?",
    "مریم {a} چید و بعد {b} دیگر. چند سیب دارد؟",
  ], ({ between }, level) => {
    const [a, b] = [between(3, 2 * level + 3), between(3, level + 3)];
    return {
      values: { a: counted(a, APPLES), b: counted(b, APPLES) },
      working: `${a} + ${b}`,
      answer: a + b,
    };
  }),
  worked("birds-fly-off", [12, 2, 5], [
    "على الشجرة {a}، طار منها {b}. كم عصفورًا بقي؟",
    "There are {a} in a tree and {b} fly off. How many are left?",
    "{a} روی درخت بود و {b} تا پرید. چند تا ماند؟",
  ], ({ between }, level) => {
    const [answer, b] = [between(2, 2 * level), between(3, level + 3)];
    return {
      values: { a: counted(answer + b, BIRDS), b },
      working: `${answer + b} − ${b}`,
      answer,
    };
  }),
  worked("more-shells", [12, 5, 8], [
    "جمع علي {a} وجمعت سارة {b}. بكم يزيد ما جمعه علي؟",
    "Ali finds {a} and Sara finds {b}. How many more has Ali?",
    "علی {a} و سارا {b} جمع کرد. علی چند تا بیشتر دارد؟",
  ], ({ between }, level) => {
    const [answer, b] = [between(2, level + 2), between(3, 2 * level)];
    return {
      values: { a: counted(answer + b, SHELLS), b: counted(b, SHELLS) },
      working: `${answer + b} − ${b}`,
      answer,
      mistakes: [answer + 2 * b],
    };
  }),
  worked("sharing-dates", [12, 7, 9], [
    "وزّعنا {a} على {b} بالتساوي. كم تمرة لكل طفل؟",
    "We share {a} equally among {b}. How many does each get?",
    "{a} را مساوی بین {b} تقسیم کردیم. به هر کدام چند تا می‌رسد؟",
  ], ({ between }, level) => {
    const [answer, b] = [between(2, level - 3), between(3, 5)];
    return {
      values: { a: counted(answer * b, DATES), b: counted(b, CHILDREN) },
      working: `${answer * b} ÷ ${b}`,
      answer,
    };
  }),
  worked("car-wheels", [6, 7, 8], [
    "في الموقف {a}، لكل منها أربع عجلات. كم عجلة في الموقف؟",
    "There are {a}, each with four wheels. How many wheels in all?",
    "{a} داریم و هر کدام چهار چرخ دارد. روی هم چند چرخ است؟",
  ], ({ between }, level) => {
    const a = between(3, 3 * level - 16);
    return {
      values: { a: counted(a, CARS) },
      working: `${a} × 4`,
      answer: 4 * a,
      mistakes: [a + 4, 4 * a + 4, 4 * a - 4],
    };
  }),
  worked("hours-later", [10, 4, 7], [
    "الساعة الآن {a}. كم تصير بعد {b}؟",
    "It is {a} o'clock. What will the time be in {b}?",
    "ساعت {a} است. {b} دیگر ساعت چند می‌شود؟",
  ], ({ between }) => {
    const [a, b] = [between(1, 4), between(3, 5)];
    return { values: { a, b: counted(b, HOURS) }, working: `${a} + ${b}`, answer: a + b };
  }),
  worked("older-soon", [10, 3, 5], [
    "عمر يوسف {a}. كم يصير عمره بعد {b}؟",
    "Yusuf is {a} old. How old will he be in {b}?",
    "یوسف {a} دارد. {b} دیگر چندساله می‌شود؟",
  ], ({ between }, level) => {
    const [a, b] = [between(5, 9), between(3, level + 2)];
    return {
      values: { a: counted(a, YEARS), b: counted(b, YEARS) },
      working: `${a} + ${b}`,
      answer: a + b,
    };
  }),
  worked("in-and-out", [12, 8, 9], [
    "في السلة {a}. أخذنا منها {b} ثم أضفنا {c}. كم كرة فيها الآن؟",
    "A basket holds {a}. We take out {b} and put in {c}. How many now?",
    "در سبد {a} است. {b} تا برداشتیم و {c} تا گذاشتیم. حالا چند تاست؟",
  ], ({ between }) => {
    const [a, b, c] = [between(9, 18), between(3, 7), between(3, 8)];
    return b === c ? null : {
      values: { a: counted(a, BALLS), b, c },
      working: `${a} − ${b} + ${c}`,
      answer: a - b + c,
      mistakes: [a - b, a + c],
    };
  }),
];

export const JUNIORS_STORIES: Maker[] = [
  worked("boxes-of-pencils", [16, 1, 4], [
    "اشترى المعلم {a}، في كل منها {b}. كم قلمًا اشترى؟",
    "A teacher buys {a} with {b} in each. How many pencils is that?",
    "معلم {a} خرید و در هر کدام {b} است. چند مداد خریده؟",
  ], ({ between }, level) => {
    const [a, b] = [between(3, 9), between(6, 4 * level + 6)];
    return {
      values: { a: counted(a, BOXES), b: counted(b, PENCILS) },
      working: `${a} × ${b}`,
      answer: a * b,
      mistakes: [a + b, a * b + b, a * b - b],
    };
  }),
  worked("shop-change", [18, 3, 6], [
    "اشترت ليلى {a}، ثمن الواحد {b}، ودفعت {paid}. كم دينارًا يُردّ إليها؟",
    "Leila buys {a} at {b} each and pays {paid}. How many dinars is her change?",
    "لیلا {a} خرید، دانه‌ای {b}، و {paid} داد. چند دینار پس می‌گیرد؟",
  ], ({ between }, level) => {
    const [a, b] = [between(3, level + 2), between(3, 9)];
    const paid = a * b < 50 ? 50 : 100;
    return {
      values: { a: counted(a, PENCILS), b: counted(b, DINARS), paid: counted(paid, DINARS) },
      working: `${paid} − ${a} × ${b}`,
      answer: paid - a * b,
      mistakes: [a * b, paid - a * b + b, paid - a * b - b],
    };
  }),
  worked("days-to-read", [16, 3, 6], [
    "في الكتاب {a}، ويقرأ سامي {b} يوميًا. في كم يوم ينهيه؟",
    "A book has {a} and Sami reads {b} a day. How many days does it take?",
    "کتابی {a} دارد و سامی روزی {b} می‌خواند. چند روزه تمام می‌شود؟",
  ], ({ between }, level) => {
    const [answer, b] = [between(5, 12), between(5, 3 * level)];
    return {
      values: { a: counted(answer * b, PAGES), b: counted(b, PAGES) },
      working: `${answer * b} ÷ ${b}`,
      answer,
    };
  }),
  worked("saving-up", [16, 4, 7], [
    "مع نور {a}، وتدّخر {b} كل يوم. كم دينارًا معها بعد {c}؟",
    "Nour has {a} and saves {b} a day. How many dinars has she after {c}?",
    "نورا {a} دارد و روزی {b} پس‌انداز می‌کند. بعد از {c} چند دینار دارد؟",
  ], ({ between }, level) => {
    const [a, b, c] = [between(11, 40), between(3, 7), between(4, level + 5)];
    return {
      values: { a: counted(a, DINARS), b: counted(b, DINARS), c: counted(c, DAYS) },
      working: `${a} + ${b} × ${c}`,
      answer: a + b * c,
      mistakes: [b * c, a + b * (c + 1), a + b * (c - 1)],
    };
  }),
  worked("farm-legs", [16, 5, 7], [
    "في المزرعة {a} و{b}. كم رِجلًا لها كلها؟",
    "A farm has {a} and {b}. How many legs do they have in all?",
    "در مزرعه {a} و {b} هست. روی هم چند پا دارند؟",
  ], ({ between }, level) => {
    const [a, b] = [between(3, 2 * level), between(3, level + 3)];
    return {
      values: { a: counted(a, HENS), b: counted(b, SHEEP) },
      working: `${a} × 2 + ${b} × 4`,
      answer: 2 * a + 4 * b,
      mistakes: [2 * (a + b), 4 * (a + b), 2 * a + 4 * b + 4, 2 * a + 4 * b - 4],
    };
  }),
  worked("equal-teams", [14, 2, 4], [
    "قسّم المدرب {a} إلى فرق، في كل فريق {b}. كم فريقًا تكوّن؟",
    "A coach puts {a} into teams of {b}. How many teams are there?",
    "مربی {a} را به گروه‌های {b} نفره تقسیم کرد. چند گروه شد؟",
  ], ({ between }, level) => {
    const [answer, b] = [between(4, 3 * level + 1), between(4, 8)];
    return {
      values: { a: counted(answer * b, PUPILS), b },
      working: `${answer * b} ÷ ${b}`,
      answer,
    };
  }),
  worked("journey-distance", [14, 6, 8], [
    "يقطع قطار {a} كم في الساعة. كم كيلومترًا يقطع في {b}؟",
    "A train covers {a} km an hour. How many km does it cover in {b}?",
    "قطاری در هر ساعت {a} کیلومتر می‌رود. در {b} چند کیلومتر می‌رود؟",
  ], ({ between }, level) => {
    const [a, b] = [5 * between(10, 3 * level), between(3, 7)];
    return {
      values: { a, b: counted(b, HOURS) },
      working: `${a} × ${b}`,
      answer: a * b,
      mistakes: [a * (b + 1), a * (b - 1), a * b + 20, a * b - 20],
    };
  }),
  worked("price-of-more", [16, 8, 9], [
    "ثمن {a} هو {cost}. كم دينارًا ثمن {b}؟",
    "{a} cost {cost}. How many dinars do {b} cost?",
    "قیمت {a} برابر {cost} است. {b} چند دینار می‌شود؟",
  ], ({ between }) => {
    const [a, more, each] = [between(3, 6), between(2, 6), between(3, 9)];
    const b = a + more;
    return {
      values: { a: counted(a, BALLS), cost: counted(a * each, DINARS), b: counted(b, BALLS) },
      working: `${a * each} ÷ ${a} × ${b}`,
      answer: b * each,
      mistakes: [a * each + more, (b + 1) * each, (b - 1) * each],
    };
  }),
  worked("sawing-a-log", [12, 8, 9], [
    "نشر الخشبة مرة واحدة يستغرق {a}. كم دقيقة يلزم لتقسيمها إلى {b} قطع؟",
    "One cut through a log takes {a}. How many minutes does it take to cut it into {b} pieces?",
    "هر برش تنهٔ درخت {a} طول می‌کشد. {b} تکه کردن آن چند دقیقه طول می‌کشد؟",
  ], ({ between }) => {
    const [a, b] = [between(3, 7), between(4, 9)];
    return {
      values: { a: counted(a, MINUTES), b },
      working: `${a} × (${b} − 1)`,
      answer: (b - 1) * a,
      mistakes: [a * b, (b - 2) * a, (b + 1) * a],
    };
  }, [
    "مرات النشر أقل من القطع بواحد",
    "There is one cut fewer than pieces",
    "تعداد برش یکی کمتر از تکه‌هاست",
  ]),
];

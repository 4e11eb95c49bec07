import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_FRAME } from "./mind_frame.ts";

export const MIND_LAMHA = catalog({
  ...MIND_FRAME,
  how_1: [
    "ثبّت نظرك في الوسط. تومض سيارة، وحولها نجمة خماسية بين أشباهها.",
    "A car flashes in the middle, with one true star among the shapes around it.",
    "به وسط خیره شوید. خودرویی یک آن پیدا می‌شود و دورش ستاره‌ای پنج‌پر میان شکل‌های شبیه.",
  ],
  how_2: [
    "اختر السيارة، ثم مكان النجمة. مفاتيح الأرقام تعمل أيضًا.",
    "Pick the car, then where the star was. The number keys work too.",
    "خودرو و سپس جای ستاره را انتخاب کنید. کلیدهای عدد هم کار می‌کنند.",
  ],
  how_3: [
    "30 محاولة: تقصر اللمحة إن أصبت وتطول إن أخطأت. الرقم الأقل أفضل.",
    "30 trials. Each right answer shortens the glimpse. Lower is better.",
    "30 نوبت: با پاسخ درست زمان کوتاه‌تر و با نادرست بلندتر می‌شود. عدد کمتر بهتر است.",
  ],
  flashes: [
    "فيها صور تومض سريعًا. هي للتسلية، وليست فحصًا ولا علاجًا.",
    "It flashes pictures. It is a game, not a test or a treatment.",
    "تصویرهای چشمک‌زن دارد. سرگرمی است، نه آزمایش یا درمان.",
  ],
  trial_of: ["المحاولة {place} من {count}", "Trial {place} of {count}", "نوبت {place} از {count}"],
  ms: ["{count} م.ث", "{count} ms", "{count} میلی‌ثانیه"],
  best_ms: ["أفضل رقم: {count} م.ث", "Your best: {count} ms", "رکورد شما: {count} میلی‌ثانیه"],
  score_is: [
    "هذا ما تحتاجه لتلتقط المشهد. أصبت في {right} من {count}.",
    "That is how long you needed to catch the scene. You got {right} of {count} right.",
    "برای دیدن صحنه همین‌قدر زمان خواستید. {right} از {count} درست بود.",
  ],
  say_showing: ["انظر إلى الوسط", "Look at the middle", "به وسط نگاه کنید"],
  say_car: ["أي سيارة رأيت؟", "Which car was it?", "کدام خودرو بود؟"],
  say_star: ["أين كانت النجمة؟", "Where was the star?", "ستاره کجا بود؟"],
  say_right: ["أصبت!", "Right!", "درست!"],
  say_wrong: ["هذا ما ظهر", "This is what it was", "این بود"],
  say_paused: ["توقف مؤقت", "Paused", "مکث"],
  not_counted: [
    "لا تُحسب محاولة غابت فيها اللعبة عن نظرك.",
    "A trial does not count if the game was out of sight.",
    "نوبتی که بازی در آن پنهان بوده حساب نمی‌شود.",
  ],
  resume: ["تابِع", "Carry on", "ادامه"],
  star: ["النجمة", "The star", "ستاره"],
  saloon: ["سيدان", "Saloon", "سواری"],
  pickup: ["وانيت", "Pickup", "وانت"],
  van: ["فان", "Van", "ون"],
  lorry: ["شاحنة", "Lorry", "کامیون"],
  hatchback: ["هاتشباك", "Hatchback", "هاچ‌بک"],
  roadster: ["مكشوفة", "Roadster", "روباز"],
  jeep: ["جيب", "Off-roader", "جیپ"],
  bus: ["حافلة", "Bus", "اتوبوس"],
  n: ["أعلى", "Top", "بالا"],
  ne: ["أعلى اليمين", "Top right", "بالا راست"],
  e: ["يمين", "Right", "راست"],
  se: ["أسفل اليمين", "Bottom right", "پایین راست"],
  s: ["أسفل", "Bottom", "پایین"],
  sw: ["أسفل اليسار", "Bottom left", "پایین چپ"],
  w: ["يسار", "Left", "چپ"],
  nw: ["أعلى اليسار", "Top left", "بالا چپ"],
});

export type LamhaKey = keyof typeof MIND_LAMHA;

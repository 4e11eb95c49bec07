import type { Trio } from "@/lib/i18n/lang.ts";
import { at, range } from "@/lib/platform/list.ts";
import { choiceOf, listOf, say } from "../phrase.ts";
import type { Span } from "./integers.ts";
import { forLevel, type Puzzle } from "./puzzle.ts";
import { BALLS, counted, DAYS, formula, PUPILS, WEEK } from "./words.ts";

const PEOPLE: Trio[] = [
  ["سارة", "Sara", "سارا"],
  ["مريم", "Maryam", "مریم"],
  ["ليلى", "Layla", "لیلا"],
  ["هدى", "Huda", "هدی"],
  ["ياسمين", "Yasmin", "یاسمین"],
  ["زينب", "Zaynab", "زینب"],
  ["نادية", "Nadia", "نادیا"],
];

const weekday: Puzzle = {
  id: "weekday-ahead",
  quota: { 1: 18, 2: 25, 4: 30, 6: 40 },
  text: [
    "إذا كان اليوم هو {today}، فأي يوم من الأسبوع يكون بعد {days}؟",
    "If today is {today}, what day of the week will it be in {days}?",
    "اگر امروز {today} باشد، {days} دیگر چه روزی از هفته است؟",
  ],
  explanation: [
    "الأسابيع الكاملة لا تغيّر اليوم، فتقدّم بباقي القسمة على 7، وهو {rest}.",
    "Whole weeks change nothing, so move on by the remainder after dividing by 7: {rest}.",
    "هفته‌های کامل روز را عوض نمی‌کنند، پس به اندازهٔ باقی‌ماندهٔ تقسیم بر 7 یعنی {rest} جلو بروید.",
  ],
  make({ between }, level) {
    const spans: Record<number, Span> = { 1: [3, 5], 2: [8, 13], 4: [22, 60], 6: [100, 400] };
    const [today, days] = [between(0, 6), between(...forLevel(level, spans))];
    const after = (count: number): Trio => at(WEEK, (today + count) % 7);
    return {
      values: { today: after(0), days: counted(days, DAYS), rest: days % 7 },
      answer: after(days),
      mistakes: [6, 1, 2, 5].map((slip) => after(days + slip)),
    };
  },
};

const tallest: Puzzle = {
  id: "order-from-clues",
  quota: { 2: 25, 3: 30, 5: 45 },
  listsOptions: true,
  text: [
    "{clues}. من {rank}: {choice}؟",
    "{clues}. Who is {rank}: {choice}?",
    "{clues}. چه کسی {rank} است: {choice}؟",
  ],
  explanation: [
    "الترتيب من الأطول إلى الأقصر: {order}.",
    "From tallest to shortest: {order}.",
    "از بلندقدترین تا کوتاه‌قدترین: {order}.",
  ],
  make({ pick, shuffle }, level) {
    const people = shuffle(PEOPLE).slice(0, 4);
    const taller: Trio = ["{a} أطول من {b}", "{a} is taller than {b}", "{a} از {b} بلندتر است"];
    const shorter: Trio = ["{b} أقصر من {a}", "{b} is shorter than {a}", "{b} از {a} کوتاه‌تر است"];
    const clues = range(3).map((place) =>
      say(level === 5 ? pick([taller, shorter]) : taller, {
        a: at(people, place),
        b: at(people, place + 1),
      })
    );
    const ranks: Trio[] = [
      ["الأطول", "the tallest", "بلندقدترین"],
      ["الثانية طولًا", "the second tallest", "دومین نفر از نظر بلندی قد"],
      ["الثالثة طولًا", "the third tallest", "سومین نفر از نظر بلندی قد"],
      ["الأقصر", "the shortest", "کوتاه‌قدترین"],
    ];
    const place = pick(level === 5 ? [1, 2] : [0, 3]);
    const inTurn = level === 2 ? clues : shuffle(clues);
    const told = say(["{a}، و{b}، و{c}", "{a}, {b}, and {c}", "{a}، {b} و {c}"], {
      a: at(inTurn, 0),
      b: at(inTurn, 1),
      c: at(inTurn, 2),
    });
    const choice = choiceOf(told[1], people);
    return {
      values: { clues: told, rank: at(ranks, place), choice, order: listOf(people) },
      answer: at(people, place),
      mistakes: people,
    };
  },
};

const queue: Puzzle = {
  id: "queue-length",
  quota: { 3: 40 },
  text: [
    "ترتيبك في طابور {front} إذا عددنا من أوله، و{back} إذا عددنا من آخره. كم شخصًا في الطابور؟",
    "In a queue you are number {front} from the front and number {back} from the back. How many people are in it?",
    "در صفی از جلو نفر شمارهٔ {front} و از آخر نفر شمارهٔ {back} هستید. چند نفر در صف‌اند؟",
  ],
  explanation: [
    "جمع الترتيبين يحسبك مرتين: {working}.",
    "Adding the two places counts you twice: {working}.",
    "جمع دو شماره شما را دو بار می‌شمارد: {working}.",
  ],
  make({ between }) {
    const [front, back] = [between(4, 19), between(4, 19)];
    const answer = front + back - 1;
    return {
      values: { front, back, working: formula(`${front} + ${back} − 1 = ${answer}`) },
      answer,
      mistakes: [1, -1, 2, -2].map((slip) => answer + slip),
    };
  },
};

const bothSports: Puzzle = {
  id: "overlapping-groups",
  quota: { 7: 50 },
  text: [
    "في صف {total}: {football} منهم يلعبون الكرة، و{swimming} يسبحون، و{neither} لا يمارسون أيًّا منهما. كم طالبًا يمارس الرياضتين؟",
    "Of {total}, {football} play football, {swimming} swim and {neither} do neither. How many do both?",
    "از {total}، {football} نفر فوتبال بازی می‌کنند، {swimming} نفر شنا می‌کنند و {neither} نفر هیچ‌کدام. چند نفر هر دو ورزش را می‌کنند؟",
  ],
  explanation: [
    "الرياضيون {active}، وما زاد عليهم حُسب مرتين: {working}.",
    "{active} do some sport, and any excess was counted twice: {working}.",
    "{active} نفر ورزش می‌کنند و مازاد آن دو بار شمرده شده است: {working}.",
  ],
  make({ between }) {
    const [answer, neither] = [between(4, 12), between(3, 7)];
    const [football, swimming] = [answer + between(5, 15), answer + between(3, 11)];
    const active = football + swimming - answer;
    const working = formula(`${football} + ${swimming} − ${active} = ${answer}`);
    const total = counted(active + neither, PUPILS);
    return {
      values: { total, football, swimming, neither, active, working },
      answer,
      mistakes: [answer - neither, answer + neither, swimming - answer, answer + 1, answer - 1],
      believable: [1, Math.min(football, swimming)],
    };
  },
};

const blindDraw: Puzzle = {
  id: "draw-to-be-sure",
  quota: { 8: 55 },
  text: [
    "في كيس {red} حمراء و{blue} زرقاء و{green} خضراء. ما أقل عدد تسحبه دون أن تنظر لتضمن كرة من كل لون؟",
    "A bag holds {r} red, {b} blue and {g} green balls. What is the fewest you must draw blind to be sure of one of each colour?",
    "در کیسه‌ای {red} قرمز، {blue} آبی و {green} سبز است. دست‌کم چند توپ را ندیده بردارید تا حتماً از هر رنگ یکی داشته باشید؟",
  ],
  explanation: [
    "في أسوأ الأحوال يخرج اللونان الأكثر عددًا كاملين أولًا: {working}.",
    "At worst the two commonest colours all come out first: {working}.",
    "در بدترین حالت، نخست همهٔ توپ‌های دو رنگ پرشمارتر بیرون می‌آیند: {working}.",
  ],
  make({ between, shuffle }) {
    const few = between(3, 9);
    const some = few + between(1, 6);
    const most = some + between(1, 6);
    const [r = 0, b = 0, g = 0] = shuffle([few, some, most]);
    const balls = (count: number): Trio => counted(count, BALLS);
    const answer = most + some + 1;
    const working = formula(`${most} + ${some} + 1 = ${answer}`);
    return {
      values: { r, b, g, red: balls(r), blue: balls(b), green: balls(g), working },
      answer,
      mistakes: [answer - 1, few + some + 1, most + few + 1, answer + 1, answer + few - 1],
      believable: [3, few + some + most],
    };
  },
};

const snail: Puzzle = {
  id: "snail-on-wall",
  quota: { 7: 25, 8: 30 },
  text: [
    "يتسلق حلزون جدارًا ارتفاعه {height} سم، فيصعد {up} سم كل نهار وينزلق {down} سم كل ليلة. ما رقم اليوم الذي يبلغ فيه القمة؟",
    "A snail on a wall {height} cm high climbs {up} cm each day and slips {down} cm each night. On which day does it reach the top?",
    "حلزونی از دیواری {height} سانتی‌متری هر روز {up} سانتی‌متر بالا می‌رود و هر شب {down} سانتی‌متر سُر می‌خورد. روز چندم به بالا می‌رسد؟",
  ],
  explanation: [
    "يبدأ اليوم {answer} من ارتفاع {dawn} سم، فيبلغ القمة قبل أن ينزلق.",
    "It starts day {answer} at {dawn} cm, and reaches the top before it can slip.",
    "روز {answer} را از ارتفاع {dawn} سانتی‌متری آغاز می‌کند و پیش از سُر خوردن به بالا می‌رسد.",
  ],
  make({ between }, level) {
    const gain = level === 7 ? 10 : between(3, 7);
    const down = level === 7 ? 10 * between(1, 4) : between(4, 9);
    const answer = between(6, 18);
    const [up, dawn] = [gain + down, gain * (answer - 1)];
    const height = dawn + up - (level === 7 ? 0 : between(0, gain - 1));
    return {
      values: { height, up, down, dawn },
      answer,
      mistakes: [Math.ceil(height / gain), answer - 1, answer + 1, answer - 2, answer + 2],
    };
  },
};

export const DEDUCTION: Puzzle[] = [weekday, tallest, queue, bothSports, blindDraw, snail];

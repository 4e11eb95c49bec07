import { catalog } from "@/lib/i18n/translate.ts";

export const LIKELY = catalog({
  name: ["مين فينا؟", "Who among us?", "کدوم‌مون؟"],
  tagline: [
    "صوّتوا سرًّا، ووزّعوا الألقاب",
    "Vote in secret and hand out the titles",
    "پنهانی رأی بدهید و لقب‌ها را پخش کنید",
  ],
  how_1: [
    "يظهر سؤال عنكم، فيصوّت كل واحد سرًّا لمن ينطبق عليه.",
    "A question about you all appears. Vote in secret for whoever fits it.",
    "پرسشی دربارهٔ جمع می‌آید. پنهانی به کسی رأی بدهید که به او می‌خورد.",
  ],
  how_2: [
    "صاحب أكثر الأصوات يأخذ اللقب، والمتعادلون يتقاسمونه.",
    "The most voted takes the title, and a tie shares it.",
    "هر که بیشترین رأی را بیاورد لقب را می‌برد؛ در تساوی، لقب مشترک است.",
  ],
  how_3: [
    "لك نقطة إن صوّتّ لصاحب اللقب، ولا نقطة لمن صوّت لنفسه.",
    "Score a point by voting for the winner. A vote for yourself never scores.",
    "رأی به برنده یک امتیاز دارد، ولی رأی به خودتان امتیازی ندارد.",
  ],
  setting_rounds: ["الأسئلة", "Questions", "پرسش‌ها"],
  round: ["السؤال {round} من {rounds}", "Question {round} of {rounds}", "پرسش {round} از {rounds}"],
  vote_on_phones: [
    "صوّتوا من جوالاتكم، والتصويت سرّي",
    "Vote on your phones. Votes are secret",
    "با گوشی‌تان رأی بدهید؛ رأی‌ها مخفی است",
  ],
  vote_now: [
    "اختر واحدًا، وصوتك سرّي",
    "Pick one. Your vote is secret",
    "یک نفر را انتخاب کنید؛ رأیتان مخفی است",
  ],
  yourself: ["أنت، بلا نقطة", "You: no point", "خودتان، بی‌امتیاز"],
  voted: [
    "وصل صوتك، وسرّك في بير",
    "Your vote is in, and stays secret",
    "رأیتان ثبت شد و مخفی می‌ماند",
  ],
  votes: ["الأصوات", "Votes", "رأی‌ها"],
  no_votes: [
    "لم يصوّت أحد، فبقي اللقب بلا صاحب",
    "Nobody voted, so the title goes unclaimed",
    "کسی رأی نداد و لقب بی‌صاحب ماند",
  ],
  others: ["وغيرهم ({count})", "and {count} more", "و {count} نفر دیگر"],
  title_is_yours: ["اللقب لك!", "The title is yours!", "لقب مال شماست!"],
  you_scored: ["صوتك في محلّه: لك نقطة", "You called it: one point", "درست زدید: یک امتیاز"],
  no_point: ["لا نقطة هذه المرة", "No point this time", "این بار امتیازی نگرفتید"],
  titles: ["الألقاب", "The titles", "لقب‌ها"],
});

export type LikelyKey = keyof typeof LIKELY;

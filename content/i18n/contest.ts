import { catalog } from "@/lib/i18n/translate.ts";
import { KIDS_PLAY } from "./kids_play.ts";

export const CONTEST = catalog({
  ...KIDS_PLAY,
  contest: ["مسابقة العائلة", "Family contest", "مسابقهٔ خانواده"],
  closed: ["لا توجد مسابقة مفتوحة الآن", "No contest is open now", "الان مسابقه‌ای باز نیست"],
  closed_lead: [
    "يفتحها أحد الوالدين من صفحة العائلة.",
    "A parent opens one from the family's pages.",
    "پدر یا مادر آن را از صفحهٔ خانواده باز می‌کند.",
  ],
  ask: ["أريد أن ألعب", "I want to play", "من هم بازی می‌کنم"],
  ask_lead: [
    "لكل واحد أسئلة تناسب عمره، ولا يوجد مؤقّت.",
    "Everyone gets questions for their own age, and there is no clock.",
    "هر کس پرسش‌های سن خودش را می‌گیرد و زمان‌سنجی در کار نیست.",
  ],
  asked: ["ننتظر الموافقة…", "Waiting to be let in…", "منتظر اجازه‌ایم…"],
  lobby: ["من يلعب؟", "Who is playing?", "چه کسانی بازی می‌کنند؟"],
  lobby_host: [
    "تظهر المسابقة في عالم كل طفل. وافق على كل من يطلب الدخول.",
    "The contest shows in each child's world. Let in each one who asks.",
    "مسابقه در دنیای هر کودک دیده می‌شود. هر که درخواست داد راهش بدهید.",
  ],
  lobby_wait: ["نبدأ بعد قليل!", "We start soon!", "به‌زودی شروع می‌کنیم!"],
  knocking: ["طلب دخول: {name}", "{name} asks to join", "{name} می‌خواهد بیاید"],
  let_in: ["أوافق", "Let in", "بیاید"],
  not_now: ["ليس الآن", "Not now", "الان نه"],
  remove: ["إخراج {name}", "Remove {name}", "بیرون بردن {name}"],
  watching: ["يشاهد", "watching", "تماشاگر"],
  i_watch: ["أشاهد فقط", "I'll just watch", "فقط تماشا می‌کنم"],
  rounds: ["عدد الأسئلة", "Questions", "تعداد پرسش‌ها"],
  start: ["ابدأ", "Start", "شروع"],
  need_two: [
    "تبدأ المسابقة بلاعبَين على الأقل.",
    "A contest needs two players.",
    "مسابقه دست‌کم دو بازیکن می‌خواهد.",
  ],
  tv_link: [
    "للعرض على التلفاز، افتح عليه هذا العنوان:",
    "To show it on a TV, open this address there:",
    "برای نمایش روی تلویزیون، این نشانی را در آن باز کنید:",
  ],
  round: ["السؤال {round} من {rounds}", "Question {round} of {rounds}", "پرسش {round} از {rounds}"],
  on_devices: [
    "لكل واحد سؤاله على جهازه",
    "Everyone has a question on their own device",
    "پرسش هر کس روی دستگاه خودش است",
  ],
  waiting: [
    "وصل جوابك. ننتظر الباقين…",
    "Your answer is in. Waiting for the others…",
    "پاسخت رسید. منتظر بقیه‌ایم…",
  ],
  next_game: [
    "ستلعب في المسابقة التالية.",
    "You will play in the next contest.",
    "در مسابقهٔ بعدی بازی می‌کنی.",
  ],
  answered: ["أجاب", "answered", "پاسخ داد"],
  thinking: ["يفكّر", "thinking", "در حال فکر"],
  scored: ["جواب صحيح", "right", "درست"],
  close: ["لا تنتظر الباقين", "Stop waiting", "منتظر بقیه نمان"],
  results: ["النتيجة", "The result", "نتیجه"],
  winners: ["مبروك يا {names}!", "Well done, {names}!", "آفرین {names}!"],
  all_done: ["أحسنتم جميعًا!", "Well played, everyone!", "آفرین به همه!"],
  play_again: ["مسابقة أخرى", "Another contest", "یک مسابقهٔ دیگر"],
  end: ["أغلق الغرفة", "Close the room", "بستن اتاق"],
  back: ["رجوع", "Back", "بازگشت"],
});

export type ContestKey = keyof typeof CONTEST;

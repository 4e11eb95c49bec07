import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_FRAME } from "./mind_frame.ts";
import { MIND_HUNT } from "./mind_hunt.ts";

export const MIND_PAPER = catalog({
  ...MIND_FRAME,
  ...MIND_HUNT,
  how_1: [
    "اعثر على كلمات القائمة: اسحب عليها أو اضغط طرفيها.",
    "Find the Arabic words in the list: drag along one, or tap both ends.",
    "واژه‌های عربی فهرست را بیابید: رویشان بکشید یا دو سرشان را بزنید.",
  ],
  how_2: [
    "الحروف الباقية، سطرًا سطرًا من اليمين، تكوّن مثلًا أو حكمة أو شطر بيت.",
    "The letters left over, row by row from the right, spell a saying.",
    "حروف مانده، سطر به سطر از راست، یک مثل یا مصرع می‌سازند.",
  ],
  how_3: [
    "اكتب الحل متى عرفته لتسبق غيرك، وكل خطأ يزيد 30 ثانية.",
    "Type it as soon as you know it. A wrong guess adds 30 seconds.",
    "هر وقت فهمیدید بنویسیدش. هر حدس نادرست 30 ثانیه می‌افزاید.",
  ],
  masthead: ["جريدة اللمّة", "The Lamma Daily", "روزنامهٔ لمّه"],
  lost_saying: ["الكلمة الضائعة", "The Lost Saying", "سخن گمشده"],
  saying_found: ["عُثر على الكلمة الضائعة!", "Lost Saying Found!", "سخن گمشده پیدا شد!"],
  issue: ["العدد {issue}", "No. {issue}", "شمارهٔ {issue}"],
  todays: ["عدد اليوم ({issue})", "Today's (No. {issue})", "شمارهٔ امروز ({issue})"],
  back_issues: ["الأعداد السابقة", "Back issues", "شماره‌های پیشین"],
  ranking: ["ترتيب العدد", "Fastest readers", "رده‌بندی این شماره"],
  nobody_yet: [
    "لا أحد في ترتيب هذا العدد.",
    "Nobody is ranked in this issue.",
    "کسی در رده‌بندی این شماره نیست.",
  ],
  ranking_gone: [
    "يُحفظ الترتيب 30 يومًا.",
    "Rankings are kept for 30 days.",
    "رده‌بندی 30 روز نگه داشته می‌شود.",
  ],
  ranked: ["في الترتيب", "Ranked", "با رده‌بندی"],
  unranked: ["خارج الترتيب", "Unranked", "بی رده‌بندی"],
  standing_ranked: [
    "محاولتك الأولى وحدها تدخل الترتيب، والساعة لا تتوقف بعد البدء.",
    "Only your first try is ranked, and the clock does not stop once you start.",
    "فقط تلاش اولتان رده‌بندی می‌شود و ساعت پس از شروع نمی‌ایستد.",
  ],
  standing_replay: [
    "المحاولة الأولى وحدها تدخل الترتيب. وغدًا عدد جديد.",
    "Only a first try is ranked. There is a new issue tomorrow.",
    "فقط تلاش اول رده‌بندی می‌شود. فردا شمارهٔ تازه‌ای می‌آید.",
  ],
  standing_back_issue: [
    "الأعداد السابقة للمتعة، بلا ترتيب.",
    "Back issues are for fun, and are not ranked.",
    "شماره‌های پیشین برای سرگرمی‌اند و رده‌بندی ندارند.",
  ],
  standing_previewed: [
    "جرّبت هذا العدد من صفحة الإدارة، فتلعبه خارج الترتيب.",
    "You tried this issue as staff, so you play it unranked.",
    "این شماره را در بخش مدیریت آزموده‌اید، پس بی رده‌بندی بازی می‌کنید.",
  ],
  standing_guest: [
    "تلعب ضيفًا خارج الترتيب. لتدخله سجّل الدخول قبل أن تبدأ.",
    "Guests play unranked. To be ranked, sign in before you start.",
    "مهمان بی رده‌بندی بازی می‌کند. برای رده‌بندی، پیش از شروع وارد شوید.",
  ],
  standing_no_age: [
    "أضف شهر ميلادك في حسابك قبل أن تبدأ لتدخل الترتيب.",
    "To be ranked, add your birth month to your account before you start.",
    "برای رده‌بندی، پیش از شروع ماه تولدتان را در حساب بیفزایید.",
  ],
  standing_young: [
    "دون 16 سنة يحتاج الترتيب إلى ربط حساب أحد الوالدين.",
    "Under 16, you need a linked parent to be ranked.",
    "زیر 16 سال، رده‌بندی به پیوند حساب پدر یا مادر نیاز دارد.",
  ],
  standing_held: [
    "حسابك خارج الترتيب مؤقتًا، ويمكنك اللعب.",
    "Your account is out of the rankings for now. You can still play.",
    "حسابتان فعلاً بیرون از رده‌بندی است، ولی می‌توانید بازی کنید.",
  ],
  sign_in: ["سجّل الدخول", "Sign in", "ورود"],
  resume: ["أكمل الحل", "Carry on", "ادامه"],
  solve_again: ["حُلّه من جديد", "Solve it again", "دوباره حل کنید"],
  front_page: ["الصفحة الأولى", "Front page", "صفحهٔ اول"],
  time: ["الوقت", "Time", "زمان"],
  your_time: ["وقتك {time}", "Your time: {time}", "زمان شما {time}"],
  your_place: ["المركز {place}", "Place {place}", "رتبهٔ {place}"],
  guess: ["عرفت الحل", "I know it", "جواب را می‌دانم"],
  guess_label: [
    "اكتب الحل. الهمزات والتشكيل والمسافات لا تهم.",
    "Type the saying. Hamzas, vowels and spaces do not matter.",
    "جواب را بنویسید. همزه و اعراب و فاصله مهم نیست.",
  ],
  lengths: ["أطوال الكلمات: {lengths}", "Word lengths: {lengths}", "طول واژه‌ها: {lengths}"],
  send: ["هذا جوابي", "That's my answer", "جوابم همین است"],
  keep_looking: ["أواصل البحث", "Keep looking", "ادامهٔ جست‌وجو"],
  wrong: [
    "ليس هذا الحل. زاد وقتك 30 ثانية.",
    "That is not it. 30 seconds added.",
    "درست نیست. 30 ثانیه افزوده شد.",
  ],
  not_arabic: ["اكتب الحل بحروف عربية.", "Type it in Arabic letters.", "با حروف عربی بنویسید."],
  failed: [
    "لم تصل الجريدة. تحقّق من اتصالك وحاول مرة أخرى.",
    "The paper did not arrive. Check your connection and try again.",
    "روزنامه نرسید. اتصال را بررسی کنید و دوباره بکوشید.",
  ],
  sent_later: [
    "لا اتصال الآن. يُرسل حلّك عند عودته، ويُحسب وقت الترتيب عند وصوله.",
    "You are offline. Your answer goes out when you reconnect, and is timed for the ranking when it arrives.",
    "اتصال نیست. جوابتان پس از وصل شدن فرستاده و زمان رده‌بندی هنگام رسیدن حساب می‌شود.",
  ],
});

export type PaperKey = keyof typeof MIND_PAPER;

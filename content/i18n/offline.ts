import { catalog } from "@/lib/i18n/translate.ts";
import { SYNC } from "./sync.ts";

export const OFFLINE = catalog({
  ...SYNC,
  title: ["العب دون اتصال", "Play offline", "بازی آفلاین"],
  lead: [
    "نزّل ما تحب الآن، والعبه في الطائرة أو في البر.",
    "Download what you like now, and play it on a plane or far from a signal.",
    "آنچه دوست دارید حالا دانلود کنید و در هواپیما یا جای بی‌آنتن بازی کنید.",
  ],
  needs_script: [
    "اللعب دون اتصال يحتاج إلى تشغيل جافاسكربت في المتصفح.",
    "Offline play needs JavaScript switched on.",
    "بازی آفلاین به جاوااسکریپت نیاز دارد.",
  ],
  unsupported: [
    "لا يستطيع هذا المتصفح حفظ الألعاب من هذا العنوان. افتح لمّة بعنوان يبدأ بـ https، في متصفح الجهاز نفسه.",
    "This browser cannot keep games from this address. Open Lamma at an https address, in the device's own browser.",
    "این مرورگر نمی‌تواند بازی‌ها را از این نشانی نگه دارد. لمّه را با نشانی https و در مرورگر خود دستگاه باز کنید.",
  ],
  no_network: [
    "لا اتصال الآن.",
    "There is no connection.",
    "اتصالی نیست.",
  ],
  try_again: ["جرّب الاتصال", "Try to connect", "تلاش برای اتصال"],
  ready: ["جاهز للعب", "Ready to play", "آمادهٔ بازی"],
  nothing: [
    "لم تنزّل شيئًا بعد. اختر مما يلي وأنت متصل.",
    "Nothing is downloaded yet. Choose from below while you are connected.",
    "هنوز چیزی دانلود نشده. وقتی وصل هستید از پایین انتخاب کنید.",
  ],
  on_device: ["على هذا الجهاز: {size}", "On this device: {size}", "روی این دستگاه: {size}"],
  kilobytes: ["{count} ك.ب", "{count} KB", "{count} کیلوبایت"],
  megabytes: ["{count} م.ب", "{count} MB", "{count} مگابایت"],
  download: ["نزّل: {name}", "Download: {name}", "دانلود: {name}"],
  renew: ["أسئلة جديدة: {name}", "New questions: {name}", "سؤال‌های تازه: {name}"],
  remove: ["احذف: {name}", "Remove: {name}", "حذف: {name}"],
  downloading: ["جارٍ التنزيل…", "Downloading…", "در حال دانلود…"],
  download_failed: [
    "لم يكتمل التنزيل، وما نزّلته قبله سليم. تحقق من الاتصال وحاول مرة أخرى.",
    "The download did not finish. What you had is safe. Check the connection and try again.",
    "دانلود کامل نشد و آنچه داشتید سالم است. اتصال را بررسی کنید و دوباره بکوشید.",
  ],
  no_room: [
    "تعذّر الحفظ: مساحة الجهاز ممتلئة أو التخزين محجوب. أفرغ بعضها وحاول مرة أخرى.",
    "It could not be saved: the device's storage is full or blocked. Free some space and try again.",
    "ذخیره نشد: حافظهٔ دستگاه پر یا بسته است. کمی جا باز کنید و دوباره بکوشید.",
  ],
  mind: ["ألعاب العقل", "Mind games", "بازی‌های فکری"],
  mind_terms: [
    "تُحفظ اللعبة تلقائيًا عند فتحها أول مرة. جريدة اليوم تحتاج إلى اتصال.",
    "A game is kept by itself when you first open it. The daily paper needs a connection.",
    "هر بازی با نخستین باز کردن خودش ذخیره می‌شود. روزنامهٔ امروز اینترنت می‌خواهد.",
  ],
  board_terms: [
    "في كل فئة أسئلة ثلاث جولات، والجولة تحتاج إلى 6 فئات. تدخل الجولة سجلّك، وتعطي كل بطاقة نقطة المتجر مرة واحدة.",
    "A category brings three rounds of questions, and a round takes 6 categories. Rounds join your history, and each card pays its shop point once.",
    "هر دسته سؤال‌های سه دور را دارد و هر دور 6 دسته می‌خواهد. دورها در سابقه‌تان می‌آید و هر کارت یک بار امتیاز فروشگاه می‌دهد.",
  ],
  stage_terms: [
    "دون اتصال تكسب التقدّم والنجوم والقلوب، ولا تكسب نقاط المنافسة، لأن الإجابات على جهازك.",
    "Offline you earn progress, stars and hearts, but no competition points, since your device holds the answers.",
    "آفلاین پیشرفت و ستاره و قلب می‌گیرید، اما امتیاز رقابت نه، چون پاسخ‌ها روی دستگاه شماست.",
  ],
  seen_terms: [
    "السؤال الذي تنزّله يُعدّ سؤالًا رأيته، ويبقى على الجهاز 90 يومًا.",
    "A downloaded question counts as seen, and stays on the device for 90 days.",
    "سؤال دانلودشده دیده‌شده حساب می‌شود و 90 روز روی دستگاه می‌ماند.",
  ],
  pick_for_me: [
    "نزّل لي فئات جولة كاملة",
    "Download a round",
    "دسته‌های یک دور را برایم دانلود کن",
  ],
  choose_categories: [
    "اختر الفئات بنفسك",
    "Choose categories yourself",
    "خودتان دسته‌ها را انتخاب کنید",
  ],
  all_stages: ["نزّل المراحل التالية", "Download the next stages", "دانلود مرحله‌های بعد"],
  all_games: ["نزّلها كلها", "Download them all", "دانلود همه"],
  stage: ["المرحلة {stage}", "Stage {stage}", "مرحلهٔ {stage}"],
  category_count: [{ one: "فئة واحدة", two: "فئتان", few: "{count} فئات", other: "{count} فئة" }, {
    one: "{count} category",
    other: "{count} categories",
  }, "{count} دسته"],
  stage_count: [
    { one: "مرحلة واحدة", two: "مرحلتان", few: "{count} مراحل", other: "{count} مرحلة" },
    { one: "{count} stage", other: "{count} stages" },
    "{count} مرحله",
  ],
  home: ["الرئيسية", "Home", "خانه"],
  onward: ["تابع", "Carry on", "ادامه"],
  downloads: ["التنزيلات", "Downloads", "دانلودها"],
  no_categories: [
    "لا فئات لهذه اللعبة على الجهاز. نزّل بعضها وأنت متصل.",
    "No categories for this game are on the device. Download some while you are connected.",
    "دسته‌ای برای این بازی روی دستگاه نیست. وقتی وصل هستید چند تا دانلود کنید.",
  ],
  no_stages: [
    "لا مراحل على هذا الجهاز. نزّل بعضها وأنت متصل.",
    "No stages are on this device. Download some while you are connected.",
    "مرحله‌ای روی این دستگاه نیست. وقتی وصل هستید چند تا دانلود کنید.",
  ],
  finish_first: [
    "أنهِ المرحلة {stage} أولًا",
    "Finish stage {stage} first",
    "اول مرحلهٔ {stage} را تمام کنید",
  ],
  hearts_tomorrow: [
    "يعود إليك قلبان غدًا.",
    "Two hearts come back tomorrow.",
    "فردا دو قلب برمی‌گردد.",
  ],
});

export type OfflineKey = keyof typeof OFFLINE;

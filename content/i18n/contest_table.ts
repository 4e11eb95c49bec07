import { catalog } from "@/lib/i18n/translate.ts";

export const CONTEST_TABLE = catalog({
  lead: [
    "يلعب الصغير والكبير معًا، ولكلٍّ أسئلة من عمره. الجواب الصحيح من أول محاولة بـ{points} نقطة للجميع، ولا يوجد مؤقّت.",
    "Young and old play together, each with questions for their own age. A right answer at the first try is {points} points for anyone, and there is no clock.",
    "کوچک و بزرگ با هم بازی می‌کنند و هر کس پرسش سن خودش را دارد. پاسخ درست در اولین تلاش برای همه {points} امتیاز دارد و زمان‌سنجی نیست.",
  ],
  private: ["غرفة للعائلة وحدها", "A room for your family alone", "اتاقی فقط برای خانواده"],
  private_is: [
    "يلعب كل فرد من جهازه، ولا يدخل أحد دون موافقتك. شاشة التلفاز تعرض السباق دون أسئلة.",
    "Each plays on their own device, and nobody comes in unless you let them. A TV shows the race and no question.",
    "هر کس با دستگاه خودش بازی می‌کند و کسی بی‌اجازهٔ شما وارد نمی‌شود. تلویزیون فقط مسابقه را نشان می‌دهد، نه پرسش‌ها را.",
  ],
  open: ["افتح غرفة العائلة", "Open a family room", "باز کردن اتاق خانواده"],
  enter: ["ادخل مسابقة العائلة", "Go to the family contest", "رفتن به مسابقهٔ خانواده"],
  own_device: [
    "هذا جهاز طفل. افتح الغرفة من جهازك أنت، ليلعب طفلك من هنا.",
    "This is a child's device. Open the room on your own, so that your child can play on this one.",
    "این دستگاه کودک است. اتاق را از دستگاه خودتان باز کنید تا کودک با این یکی بازی کند.",
  ],
  table: ["جدول العائلة", "The family table", "جدول خانواده"],
  table_is: [
    "لا يراه غيركم، ولا يُحسب في أي ترتيب عام.",
    "Only your family sees it, and it counts in no public ranking.",
    "فقط خانوادهٔ شما آن را می‌بیند و در هیچ رده‌بندی عمومی حساب نمی‌شود.",
  ],
  no_contests: [
    "أكملوا مسابقة واحدة ليبدأ الجدول.",
    "Finish a contest, and the table begins.",
    "یک مسابقه را تمام کنید تا جدول آغاز شود.",
  ],
  member: ["اللاعب", "Player", "بازیکن"],
  wins: ["الفوز", "Wins", "برد"],
  played: ["لعب", "Played", "بازی"],
  points: ["النقاط", "Points", "امتیاز"],
});

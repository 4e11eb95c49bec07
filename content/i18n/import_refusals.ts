import { catalog } from "@/lib/i18n/translate.ts";

/** Why a whole file, a picture or a change to a host's category is refused. */
export const IMPORT_REFUSALS = catalog({
  file_too_large: [
    "الملف أكبر من {max} ميغابايت. قسّمه إلى ملفات أصغر.",
    "The file is larger than {max} MB. Split it into smaller ones.",
    "فایل از {max} مگابایت بزرگ‌تر است. آن را چند بخش کنید.",
  ],
  too_many_rows: [
    "في الملف أكثر من {max} صف. قسّمه إلى ملفات أصغر.",
    "The file has more than {max} rows. Split it into smaller ones.",
    "فایل بیش از {max} ردیف دارد. آن را چند بخش کنید.",
  ],
  workbook_too_large: [
    "يتجاوز المصنّف {max} ميغابايت بعد فكّ ضغطه. انسخ الأسئلة وحدها إلى ملف جديد.",
    "The workbook unpacks to more than {max} MB. Copy just the questions into a new one.",
    "این کاربرگ پس از باز شدن از {max} مگابایت می‌گذرد. فقط پرسش‌ها را در فایلی تازه بگذارید.",
  ],
  workbook_too_wide: [
    "في المصنّف خلايا بعيدة جدًا عن الجدول. انسخ الأسئلة وحدها إلى ملف جديد.",
    "The workbook has cells very far from its table. Copy just the questions into a new one.",
    "این کاربرگ خانه‌هایی بسیار دور از جدول دارد. فقط پرسش‌ها را در فایلی تازه بگذارید.",
  ],
  file_too_slow: [
    "استغرقت قراءة الملف وقتًا أطول من المسموح. جرّب ملفًا أصغر.",
    "The file took too long to read. Try a smaller one.",
    "خواندن فایل بیش از اندازه طول کشید. فایل کوچک‌تری بیازمایید.",
  ],
  bad_path: [
    "تعذّر فتح الملف {path}.",
    "The file {path} cannot be opened.",
    "فایل {path} باز نمی‌شود.",
  ],
  bad_no_file: ["اختر ملفًا أولًا.", "Choose a file first.", "نخست فایلی برگزینید."],
  bad_empty_file: [
    "لا أسئلة في هذا الملف.",
    "The file holds no questions.",
    "این فایل پرسشی ندارد.",
  ],
  bad_file_format: [
    "لا نعرف صيغة هذا الملف. نقرأ xlsx،\u200f CSV،\u200f TSV،\u200f JSON،\u200f Aiken،\u200f GIFT.",
    "We do not know this kind of file. We read xlsx, CSV, TSV, JSON, Aiken and GIFT.",
    "این نوع فایل را نمی‌شناسیم. xlsx،\u200f CSV،\u200f TSV،\u200f JSON،\u200f Aiken و GIFT را می‌خوانیم.",
  ],
  bad_header: [
    "لم نجد صف العناوين. أضف فوق الأسئلة صفًا فيه «السؤال» و«الإجابة»، كما في القالب.",
    "We found no header. Above the questions, add a row that names “Question” and “Answer”.",
    "ردیف عنوان‌ها پیدا نشد. بالای پرسش‌ها ردیفی با «پرسش» و «پاسخ» بیفزایید.",
  ],
  bad_quote: [
    "في الصف {row} علامة تنصيص لم تُغلق. أغلقها أو احذفها.",
    "Row {row} opens a quotation mark that is never closed. Close it or remove it.",
    "در ردیف {row} گیومه‌ای باز شده و بسته نشده است. آن را ببندید یا بردارید.",
  ],
  not_pairs: [
    "يلزم ملف CSV فيه العمودان question1 وquestion2.",
    "This needs a CSV file with the columns question1 and question2.",
    "فایل CSV با ستون‌های question1 و question2 لازم است.",
  ],
  bad_json_file: [
    "ملف JSON تالف أو ناقص. نزّله من جديد.",
    "The JSON is damaged or cut short. Download it again.",
    "فایل JSON خراب یا ناقص است. دوباره آن را بگیرید.",
  ],
  bad_workbook: [
    "المصنّف تالف. افتحه واحفظه من جديد بصيغة xlsx أو CSV.",
    "The workbook is damaged. Open it and save it again as xlsx or CSV.",
    "کاربرگ خراب است. آن را باز کنید و دوباره xlsx یا CSV ذخیره کنید.",
  ],
  bad_old_workbook: [
    "هذا ملف Office قديم أو محمي بكلمة مرور. احفظه بصيغة xlsx دون كلمة مرور.",
    "This is an old Office file, or has a password. Save it as xlsx with no password.",
    "این فایل Office قدیمی است یا گذرواژه دارد. آن را بی گذرواژه و xlsx ذخیره کنید.",
  ],
  bad_picture: [
    "تعذّرت قراءة الصورة. نقبل JPEG،\u200f PNG،\u200f WebP،\u200f GIF،\u200f HEIC،\u200f AVIF.",
    "The picture could not be read. We take JPEG, PNG, WebP, GIF, HEIC and AVIF.",
    "تصویر خوانده نشد. JPEG،\u200f PNG،\u200f WebP،\u200f GIF،\u200f HEIC و AVIF را می‌پذیریم.",
  ],
  picture_too_large: [
    "الصورة أكبر من {megabytes} ميغابايت أو {megapixels} ميغابكسل. اختر نسخة أصغر.",
    "The picture is over {megabytes} MB or {megapixels} megapixels. Choose a smaller copy.",
    "تصویر از {megabytes} مگابایت یا {megapixels} مگاپیکسل بزرگ‌تر است. نسخهٔ کوچک‌تری برگزینید.",
  ],
  bad_category_name: [
    "اكتب للفئة اسمًا لا يزيد على {max} حرفًا.",
    "Give the category a name of up to {max} characters.",
    "برای دسته نامی تا {max} نویسه بنویسید.",
  ],
  too_many_categories: [
    "الحد الأقصى للفئات {max}.",
    "There can be at most {max} categories.",
    "بیش از {max} دسته نمی‌شود داشت.",
  ],
  category_full: [
    "تتّسع الفئة لـ{max} سؤال، والمتبقّي فيها {room}. وزّع الأسئلة على أكثر من فئة.",
    "A category holds {max} questions, and this one has room for {room}. Use more than one.",
    "هر دسته {max} پرسش جا دارد و جای خالی این یکی {room} است. از چند دسته بهره بگیرید.",
  ],
  too_many_questions: [
    "في الملف أكثر من {max} سؤال، وهو أقصى ما تتّسع له فئة. قسّمه إلى ملفات أصغر.",
    "The file has more than {max} questions, which is all that a category holds. Split it.",
    "فایل بیش از {max} پرسش دارد و هر دسته همین‌قدر جا دارد. آن را چند بخش کنید.",
  ],
  too_many_pictures: [
    "تتّسع الفئة لـ{max} صورة. احذف بعضها أو أنشئ فئة أخرى.",
    "A category holds {max} pictures. Remove some, or start another category.",
    "هر دسته {max} تصویر جا دارد. چندتا را بردارید یا دسته‌ای دیگر بسازید.",
  ],
  preview_gone: [
    "انتهت هذه المعاينة أو أُضيفت أسئلتها. ارفع الملف من جديد إن لزم.",
    "This preview has expired or was already added. Upload the file again if you need to.",
    "این پیش‌نمایش منقضی یا پیش‌تر افزوده شده است. اگر لازم است فایل را دوباره بفرستید.",
  ],
  needs_more_questions: [
    {
      one: "تحتاج «{category}» إلى سؤال واحد آخر لتُلعب على اللوحة.",
      two: "تحتاج «{category}» إلى سؤالين آخرين لتُلعب على اللوحة.",
      other: "تحتاج «{category}» إلى {count} أسئلة أخرى لتُلعب على اللوحة.",
    },
    {
      one: "“{category}” needs one more question to fill a column of the board.",
      other: "“{category}” needs {count} more questions to fill a column of the board.",
    },
    "«{category}» برای بازی روی تخته {count} پرسش دیگر می‌خواهد.",
  ],
});

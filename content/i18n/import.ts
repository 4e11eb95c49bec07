import type { Trio } from "@/lib/i18n/lang.ts";
import { catalog } from "@/lib/i18n/translate.ts";

export const TRUE_FALSE: Trio<readonly [yes: string, no: string]> = [
  ["صح", "خطأ"],
  ["True", "False"],
  ["درست", "نادرست"],
];

/** Why a row of a file, or a question in a form, cannot be used. */
export const ROW_FAULTS = catalog({
  no_text: ["نص السؤال فارغ.", "The question is empty.", "متن پرسش خالی است."],
  no_answer: ["لا توجد إجابة صحيحة.", "No right answer is given.", "پاسخ درست داده نشده است."],
  no_options: [
    "لا توجد خيارات قبل سطر الإجابة.",
    "No options come before the answer line.",
    "پیش از سطر پاسخ گزینه‌ای نیست.",
  ],
  key_not_an_option: [
    "الإجابة «{value}» لا تطابق أيًّا من الخيارات.",
    "The answer “{value}” matches none of the options.",
    "پاسخ «{value}» با هیچ گزینه‌ای نمی‌خواند.",
  ],
  unclear_key: [
    "قد تكون «{value}» هي الإجابة أو رقم الخيار. اكتب حرف الخيار، مثل ب.",
    "“{value}” could be the answer or an option's number. Write the option's letter, such as B.",
    "«{value}» می‌تواند خود پاسخ یا شمارهٔ گزینه باشد. حرف گزینه را بنویسید، مانند ب.",
  ],
  right_and_wrong: [
    "«{value}» مكتوبة إجابةً صحيحة وخاطئة معًا.",
    "“{value}” is given as both right and wrong.",
    "«{value}» هم درست و هم نادرست آمده است.",
  ],
  unplayable_type: [
    "أسئلة «{value}» ليس لها إجابة صحيحة واحدة.",
    "A “{value}” question has no single right answer.",
    "پرسش «{value}» یک پاسخ درستِ یگانه ندارد.",
  ],
  matching: [
    "أسئلة التوصيل لا تُلعب هنا.",
    "Matching questions cannot be played.",
    "پرسش‌های جورکردنی بازی نمی‌شوند.",
  ],
  many_right: [
    "يتطلّب السؤال اختيار عدة إجابات معًا.",
    "The question needs several answers picked together.",
    "این پرسش چند پاسخ را با هم می‌خواهد.",
  ],
  bad_braces: [
    "يجب أن تكون الإجابات بين قوسين معقوفين، مرة واحدة.",
    "The answers must stand inside one pair of braces.",
    "پاسخ‌ها باید درون یک جفت آکولاد باشند.",
  ],
  bad_json: [
    "هذا ليس سؤالًا بصيغة JSON.",
    "This is not a question in JSON.",
    "این یک پرسش به قالب JSON نیست.",
  ],
  bad_field: [
    "قيمة الحقل «{value}» غير صالحة.",
    "The field “{value}” holds something that we cannot use.",
    "مقدار «{value}» پذیرفتنی نیست.",
  ],
  extra_cells: [
    "خلايا الصف أكثر من العناوين. ضع النص الذي فيه فاصلة بين علامتي تنصيص.",
    "The row has more cells than the header. Put a text that holds a comma in quotation marks.",
    "خانه‌های این ردیف از عنوان‌ها بیشتر است. متنِ دارای ویرگول را در گیومه بگذارید.",
  ],
  repeated: ["تكرار للصف {row}.", "It repeats row {row}.", "تکرار ردیف {row} است."],
  already_here: [
    "السؤال موجود في هذه الفئة.",
    "The category has this question already.",
    "این پرسش در این دسته هست.",
  ],
  lost_letters: [
    "ضاعت بعض الحروف عند حفظ الملف. احفظه بصيغة CSV UTF-8 أو xlsx.",
    "Letters were lost when the file was saved. Save it as CSV UTF-8 or xlsx.",
    "هنگام ذخیره برخی حروف از دست رفته‌اند. فایل را CSV UTF-8 یا xlsx ذخیره کنید.",
  ],
  long_text: [
    "السؤال أطول من {max} حرف.",
    "The question is longer than {max} characters.",
    "پرسش از {max} نویسه بلندتر است.",
  ],
  long_option: [
    "إحدى الإجابات أطول من {max} حرف.",
    "An answer is longer than {max} characters.",
    "یکی از پاسخ‌ها از {max} نویسه بلندتر است.",
  ],
  long_explanation: [
    "الشرح أطول من {max} حرف.",
    "The explanation is longer than {max} characters.",
    "توضیح از {max} نویسه بلندتر است.",
  ],
  many_wrong: [
    "الخيارات الخاطئة أكثر من {max}.",
    "There are more than {max} wrong options.",
    "گزینه‌های نادرست بیش از {max} تاست.",
  ],
  many_accepted: [
    "الإجابات المقبولة الأخرى أكثر من {max}.",
    "There are more than {max} other accepted answers.",
    "پاسخ‌های پذیرفتهٔ دیگر بیش از {max} تاست.",
  ],
  bad_link: [
    "لا يصلح الرابط «{value}». للصوت والفيديو استخدم رابط https أو رابط يوتيوب.",
    "The link “{value}” cannot be used. For sound and video, give an https or YouTube link.",
    "پیوند «{value}» به کار نمی‌آید. برای صدا و ویدیو پیوند https یا یوتیوب بدهید.",
  ],
  two_clips: [
    "للسؤال صوت أو فيديو، لا الاثنان معًا.",
    "A question takes sound or video, not both.",
    "هر پرسش یا صدا دارد یا ویدیو، نه هر دو.",
  ],
  bad_span: [
    "اكتب البداية والنهاية بالثواني أو مثل 1:30، والنهاية بعد البداية.",
    "Give the start and end in seconds or like 1:30, with the end after the start.",
    "آغاز و پایان را به ثانیه یا مانند 1:30 بنویسید؛ پایان باید پس از آغاز باشد.",
  ],
  bad_cover: [
    "لكل غطاء أربعة أرقام من 0 إلى 100، وعرضه وارتفاعه أكبر من صفر.",
    "A cover needs four numbers from 0 to 100, with a width and a height above zero.",
    "هر پوشش چهار عدد از 0 تا 100 می‌خواهد و پهنا و بلندی‌اش باید بیش از صفر باشد.",
  ],
});

/** What `bank import` prints. */
export const IMPORT_REPORT = catalog({
  row: ["الصف {row}: {reason}", "Row {row}: {reason}", "ردیف {row}: {reason}"],
  totals: [
    "الصفوف المقبولة: {accepted}. المتروكة: {skipped}.",
    "Rows accepted: {accepted}. Skipped: {skipped}.",
    "ردیف‌های پذیرفته: {accepted}. کنار گذاشته: {skipped}.",
  ],
  category: [
    "{name} ({id}): الجديد {added}، والموجود من قبل {known}.",
    "{name} ({id}): {added} new, {known} there already.",
    "{name} ({id}): {added} تازه، {known} از پیش موجود.",
  ],
  categoryWaiting: [
    "{name} ({id}): الجديد {added}، والموجود من قبل {known}. خارج اللعب لغياب الصورة: {waiting}.",
    "{name} ({id}): {added} new, {known} there already. Out of play for want of a picture: {waiting}.",
    "{name} ({id}): {added} تازه، {known} از پیش موجود. بیرون از بازی برای نبود تصویر: {waiting}.",
  ],
  high: [
    "محجوز للمراجعة: «{text}» يكاد يطابق «{other}».",
    "Held for review: “{text}” is nearly the same as “{other}”.",
    "در انتظار بازبینی: «{text}» تقریباً همان «{other}» است.",
  ],
  medium: [
    "تنبيه: «{text}» يشبه «{other}».",
    "Warning: “{text}” is like “{other}”.",
    "هشدار: «{text}» شبیه «{other}» است.",
  ],
  dryRun: ["تجربة فقط: لم يُحفظ شيء.", "Dry run: nothing was stored.", "آزمایشی: چیزی ذخیره نشد."],
});

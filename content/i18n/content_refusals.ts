import { catalog } from "@/lib/i18n/translate.ts";

export const CONTENT_REFUSALS = catalog({
  question_changed: [
    "حفظ شخص آخر هذا السؤال قبلك. راجع نسخته ثم أعد المحاولة.",
    "Somebody else saved this question first. Look at their version, then try again.",
    "کس دیگری پیش از شما این پرسش را ذخیره کرد. نسخهٔ او را ببینید و دوباره تلاش کنید.",
  ],
  nothing_to_change: [
    "السؤال على هذه الحال أصلًا، فلم يتغيّر شيء.",
    "The question is like that already, so nothing changed.",
    "پرسش از پیش همین‌گونه است؛ چیزی تغییر نکرد.",
  ],
  bad_note: [
    "اكتب للمحرّرين ما ينبغي إصلاحه، في {max} حرف على الأكثر.",
    "Tell the editors what to mend, in up to {max} characters.",
    "در حداکثر {max} نویسه به ویراستاران بگویید چه چیزی باید درست شود.",
  ],
  bad_wording: ["{language}: {reason}", "{language}: {reason}", "{language}: {reason}"],
  bad_no_wording: [
    "اكتب السؤال وجوابه بلغة واحدة على الأقل.",
    "Write the question and its answer in at least one language.",
    "پرسش و پاسخش را دست‌کم به یک زبان بنویسید.",
  ],
  bad_option_count: [
    "لكل خيار في هذا السؤال صورة، فاكتب {count} من الخيارات الخاطئة بالضبط.",
    "Each option of this question has a picture, so give exactly {count} wrong ones.",
    "هر گزینهٔ این پرسش یک تصویر دارد؛ دقیقاً {count} گزینهٔ نادرست بنویسید.",
  ],
  bad_no_selection: [
    "حدّد سؤالًا واحدًا على الأقل، واختر ما تفعله به.",
    "Tick at least one question, and choose what to do with it.",
    "دست‌کم یک پرسش را تیک بزنید و کاری برایش انتخاب کنید.",
  ],
  looks_duplicated: [
    "في البنك سؤال شديد الشبه بهذا. قارن بينهما قبل الاعتماد.",
    "The bank has a question very like this one. Compare the two before approving.",
    "بانک پرسشی بسیار شبیه این دارد. پیش از تأیید، آن دو را بسنجید.",
  ],
  review_claimed: [
    "يعمل مراجع آخر على هذا السؤال الآن.",
    "Another reviewer is working on this question.",
    "بازبین دیگری اکنون روی این پرسش کار می‌کند.",
  ],
  review_gone: [
    "لم يعد هذا السؤال ينتظر المراجعة.",
    "This question is no longer waiting for review.",
    "این پرسش دیگر در انتظار بررسی نیست.",
  ],
  bad_no_picture: [
    "اختر ملف الصورة أولًا.",
    "Choose a picture file first.",
    "نخست فایل تصویر را انتخاب کنید.",
  ],
  tmdb_unavailable: [
    "لم يستجب TMDB. حاول بعد قليل، وإن تكرر ذلك فتحقق من المفتاح.",
    "TMDB did not answer. Try again shortly, and if it goes on, check the key.",
    "TMDB پاسخ نداد. کمی بعد دوباره تلاش کنید و اگر ادامه داشت کلید را بررسی کنید.",
  ],
  bad_import_size: [
    "في الملف أكثر من {max} سؤال. قسّمه، أو استورده من سطر الأوامر.",
    "The file has more than {max} questions. Split it, or import it from the command line.",
    "فایل بیش از {max} پرسش دارد. آن را بخش کنید یا از خط فرمان وارد کنید.",
  ],
});

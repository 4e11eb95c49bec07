import { catalog } from "@/lib/i18n/translate.ts";

export const STAFF_REFUSALS = catalog({
  not_staff: [
    "هذا الشخص لم يعد من المشرفين.",
    "That person is no longer on the staff.",
    "این شخص دیگر از همکاران نیست.",
  ],
  role_above_yours: [
    "هذا الدور أعلى من دورك.",
    "That role is above your own.",
    "این نقش بالاتر از نقش شماست.",
  ],
  owner_needed: [
    "لا بد للموقع من مالك. عيّن مالكًا آخر أولًا.",
    "The site must keep an owner. Appoint another one first.",
    "سایت باید مالک داشته باشد. اول مالک دیگری تعیین کنید.",
  ],
  too_many_invitations: [
    "الدعوات المفتوحة {max} على الأكثر. ألغِ بعضها أولًا.",
    "At most {max} invitations can be open. Revoke some first.",
    "حداکثر {max} دعوت می‌تواند باز باشد. اول چند تا را لغو کنید.",
  ],
  staff_link_spent: [
    "هذه الدعوة استُعملت أو انتهت أو أُلغيت. اطلب دعوة جديدة.",
    "This invitation was used, has expired or was revoked. Ask for a new one.",
    "این دعوت استفاده، منقضی یا لغو شده است. دعوت تازه‌ای بخواهید.",
  ],
  already_staff: [
    "أنت من المشرفين أصلًا. يُغيَّر الدور من صفحة المشرفين.",
    "You are on the staff already. A role is changed on the staff page.",
    "شما از پیش همکار هستید. نقش در صفحهٔ همکاران عوض می‌شود.",
  ],
  not_below: [
    "هذا مشرف في درجتك أو أعلى. اترك الأمر لمن هو فوقه.",
    "They are staff of your standing or higher. Leave it to someone above them.",
    "او همکاری هم‌رده یا بالاتر از شماست. کار را به بالادستش بسپارید.",
  ],
  bad_reason: [
    "اكتب سببًا لا يزيد على {max} حرف.",
    "Give a reason of up to {max} characters.",
    "دلیلی تا {max} نویسه بنویسید.",
  ],
  bad_filter: [
    "راجع الشروط: تاريخان صحيحان بالترتيب، ونص لا يزيد على {max} حرف.",
    "Check the filters: real dates in order, and text of up to {max} characters.",
    "شرط‌ها را بررسی کنید: تاریخ‌های درست و به‌ترتیب، و متنی تا {max} نویسه.",
  ],
  bad_amount: [
    "اكتب مقدارًا غير الصفر، من مضاعفات {step}، لا يتجاوز {max} زيادةً أو خصمًا.",
    "Type an amount other than zero, in steps of {step}, up to {max} either way.",
    "مقداری جز صفر بنویسید، مضرب {step} و حداکثر {max} افزایش یا کاهش.",
  ],
  below_zero: [
    "هذا الخصم أكبر من الرصيد.",
    "That would take the balance below zero.",
    "این کاهش از موجودی بیشتر است.",
  ],
  bad_ban_length: [
    "المدة عدد صحيح، من ساعة إلى {max} يومًا.",
    "The length is a whole number, from one hour to {max} days.",
    "مدت عددی درست است، از یک ساعت تا {max} روز.",
  ],
  already_banned: [
    "هذا اللاعب موقوف أصلًا.",
    "This player is banned already.",
    "این بازیکن از پیش تعلیق است.",
  ],
  not_banned: [
    "انتهى هذا الإيقاف أو رُفع.",
    "That ban has ended or was lifted.",
    "این تعلیق تمام یا برداشته شده است.",
  ],
  banned: [
    "لعبك موقوف مؤقتًا. افتح الصفحة الرئيسية لترى السبب والمدة.",
    "You are banned for a while. Open the home page to see why, and until when.",
    "موقتاً تعلیق شده‌اید. برای دیدن دلیل و مدت، صفحهٔ اصلی را باز کنید.",
  ],
  bad_name_choice: [
    "اختر اسمًا من القائمة.",
    "Choose a name from the list.",
    "نامی از فهرست برگزینید.",
  ],
  too_many_name_reports: [
    "أرسلت بلاغات كثيرة. حاول بعد قليل.",
    "You have sent many reports. Try again in a while.",
    "گزارش‌های زیادی فرستاده‌اید. کمی بعد بکوشید.",
  ],
  name_retired: [
    "أزال مشرف هذا الاسم. اختر غيره.",
    "A moderator removed that name. Choose another.",
    "ناظر این نام را برداشته است. نام دیگری برگزینید.",
  ],
  bad_stage: [
    "المرحلة {stage}: الأسئلة من 1 إلى {questions}، والقلوب من 0 إلى {hearts} بالأنصاف، والصعوبة من القائمة.",
    "Stage {stage} needs 1 to {questions} questions, 0 to {hearts} hearts in halves, and a listed difficulty.",
    "مرحلهٔ {stage}: 1 تا {questions} پرسش، 0 تا {hearts} قلب با گام نیم، و دشواری از فهرست.",
  ],
  stage_changed: [
    "عدّل غيرك المرحلة {stage} قبلك، فلم يُحفظ شيء. قيمه تحت قيمك؛ احفظ ثانية لتستبدلها.",
    "Someone changed stage {stage} meanwhile, so nothing was saved. Their values are under yours; save again to replace them.",
    "دیگری مرحلهٔ {stage} را تغییر داده و چیزی ذخیره نشد. مقدارهای او زیر مقدارهای شماست؛ برای جایگزینی دوباره ذخیره کنید.",
  ],
  stage_table_changed: [
    "عُدّل الجدول قبل قليل. راجعه ثم أعد المحاولة.",
    "The table was changed meanwhile. Look at it, then try again.",
    "جدول در این میان تغییر کرد. آن را ببینید و دوباره بکوشید.",
  ],
  total_differs: [
    "سيصير المجموع {total} والمعتمد {approved}. اكتب سببًا ليُسجَّل.",
    "The total would be {total}, not the approved {approved}. Give a reason for the record.",
    "جمع {total} می‌شود، نه {approved} مصوب. دلیلی برای ثبت بنویسید.",
  ],
});

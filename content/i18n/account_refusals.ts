import { catalog } from "@/lib/i18n/translate.ts";

export const ACCOUNT_REFUSALS = catalog({
  sign_in_first: ["سجّل دخولك أولًا.", "Sign in first.", "اول وارد حسابتان شوید."],
  sign_in_again: [
    "لنتأكد أنك صاحب الحساب، ادخل مع Google مرة أخرى ثم أعد المحاولة.",
    "So that we know it is you, sign in with Google again, then try once more.",
    "برای اینکه بدانیم خودتان هستید، دوباره با Google وارد شوید و باز امتحان کنید.",
  ],
  has_account: [
    "صار لهذا الضيف حساب. سجّل دخولك إليه.",
    "This guest already has an account. Sign in to it.",
    "این مهمان حساب دارد. وارد همان شوید.",
  ],
  account_name_taken: [
    "هذا الاسم مأخوذ. اختر غيره، أو سجّل دخولك إن كان لك.",
    "That name is taken. Choose another, or sign in if it is yours.",
    "این نام گرفته شده است. نام دیگری بنویسید، یا اگر مال شماست وارد شوید.",
  ],
  bad_password_length: [
    "اجعل عدد أحرف كلمة المرور بين {min} و{max}.",
    "A password needs {min} to {max} characters.",
    "گذرواژه باید {min} تا {max} نویسه باشد.",
  ],
  bad_password_easy: [
    "كلمة المرور هذه يسهل تخمينها. جرّب ثلاث كلمات لا رابط بينها.",
    "That password is easy to guess. Try three words that do not belong together.",
    "حدس این گذرواژه آسان است. سه واژهٔ بی‌ربط را امتحان کنید.",
  ],
  bad_birth_month: [
    "اختر شهر ميلادك وسنته، على أن يكون تاريخًا مضى.",
    "Choose the month and the year of your birth. It cannot be in the future.",
    "ماه و سال تولدتان را انتخاب کنید. نمی‌تواند در آینده باشد.",
  ],
  too_young: [
    "لا نستطيع أن نفتح لك حسابًا الآن، ولم نحفظ شيئًا مما كتبت. الألعاب تنتظرك مع أهلك بلا حساب!",
    "We cannot open an account for you just yet, and we kept nothing that you typed. The games are all there to play with your family, with no account!",
    "هنوز نمی‌توانیم برایت حساب بسازیم و چیزی از نوشته‌هایت را نگه نداشتیم. بازی‌ها بدون حساب، کنار خانواده‌ات منتظرت هستند!",
  ],
  wrong_sign_in: [
    "الاسم أو كلمة المرور غير صحيح.",
    "The name or the password is wrong.",
    "نام یا گذرواژه درست نیست.",
  ],
  wrong_password: [
    "هذه ليست كلمة مرورك الحالية.",
    "That is not your current password.",
    "این گذرواژهٔ کنونی شما نیست.",
  ],
  wrong_recovery: [
    "الاسم أو رمز الاسترداد غير صحيح. إن كنت استعملته للتو فادخل بكلمة المرور الجديدة.",
    "The name or the recovery code is wrong. If you have just used it, sign in with your new password.",
    "نام یا کد بازیابی درست نیست. اگر همین حالا به کارش برده‌اید، با گذرواژهٔ تازه وارد شوید.",
  ],
  too_many_tries: [
    {
      one: "محاولات كثيرة. حاول بعد دقيقة.",
      two: "محاولات كثيرة. حاول بعد دقيقتين.",
      few: "محاولات كثيرة. حاول بعد {count} دقائق.",
      other: "محاولات كثيرة. حاول بعد {count} دقيقة.",
    },
    {
      one: "Too many tries. Try again in a minute.",
      other: "Too many tries. Try again in {count} minutes.",
    },
    "تلاش‌ها زیاد شد. {count} دقیقهٔ دیگر امتحان کنید.",
  ],
  identity_taken: [
    "حساب Google هذا مربوط بلاعب آخر.",
    "That Google account is linked to another player.",
    "این حساب Google به بازیکن دیگری وصل است.",
  ],
  other_identity: [
    "حساب Google هذا ليس المربوط بحسابك.",
    "That is not the Google account that is linked to yours.",
    "این همان حساب Google نیست که به حساب شما وصل است.",
  ],
  last_way_in: [
    "ضع كلمة مرور أولًا، وإلا فلن تستطيع الدخول.",
    "Set a password first, or you would have no way to sign in.",
    "اول گذرواژه بگذارید، وگرنه راهی برای ورود نمی‌ماند.",
  ],
  google_cancelled: [
    "لم يكتمل الدخول مع Google، ولم يتغيّر شيء.",
    "Signing in with Google was not finished, and nothing changed.",
    "ورود با Google کامل نشد و چیزی تغییر نکرد.",
  ],
  google_expired: [
    "انتهت مهلة هذا الدخول، أو بدأ في متصفح آخر. ابدأ من جديد.",
    "That sign-in ran out of time, or began in another browser. Start again.",
    "مهلت این ورود تمام شده یا در مرورگر دیگری آغاز شده است. از نو شروع کنید.",
  ],
  google_failed: [
    "لم نستطع التحقق من دخولك مع Google. حاول بعد قليل.",
    "We could not check your sign-in with Google. Try again shortly.",
    "نتوانستیم ورودتان را با Google بررسی کنیم. کمی بعد امتحان کنید.",
  ],
  bad_confirmation: [
    "ضع علامة في المربع لتؤكد الحذف.",
    "Tick the box to confirm the deletion.",
    "برای تأیید حذف، خانه را علامت بزنید.",
  ],
  last_owner: [
    "أنت المالك الوحيد لهذا الموقع، فلا يُحذف حسابك حتى يكون له مالك آخر.",
    "You are this site's only owner, so your account stays until there is another.",
    "شما تنها مالک این سایت هستید؛ تا مالک دیگری نباشد حسابتان حذف نمی‌شود.",
  ],
  owner_link_spent: [
    "رابط المالك هذا استُعمل أو لم يعد صالحًا. إن لم يكن للموقع مالك بعد، فاستعمل الرابط الذي طُبع عند آخر تشغيل.",
    "That owner's link is used or out of date. If the site has no owner yet, use the link from its latest start.",
    "این پیوند مالک استفاده شده یا دیگر معتبر نیست. اگر سایت هنوز مالک ندارد، پیوندِ آخرین اجرا را باز کنید.",
  ],
});

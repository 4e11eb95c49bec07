import { catalog } from "@/lib/i18n/translate.ts";

export const FAMILY_REFUSALS = catalog({
  for_grown_ups: [
    "هذا المكان للكبار. هيا نعود إلى اللعب!",
    "This place is for grown-ups. Let's go back and play!",
    "اینجا برای بزرگ‌ترهاست. بیا برگردیم بازی کنیم!",
  ],
  parent_too_young: [
    "يُنشئ العائلةَ من بلغ {age} سنة فأكثر.",
    "Only somebody aged {age} or over can start a family.",
    "فقط کسی که {age} سال یا بیشتر دارد می‌تواند خانواده بسازد.",
  ],
  bad_consent: [
    "ضع علامة في مربع الموافقة لنكمل.",
    "Tick the consent box to go on.",
    "برای ادامه، خانهٔ رضایت را علامت بزنید.",
  ],
  bad_pin: [
    "الرمز السري أرقام فقط، من {min} إلى {max} أرقام.",
    "A PIN is {min} to {max} digits, and nothing else.",
    "رمز باید فقط {min} تا {max} رقم باشد.",
  ],
  bad_pin_easy: [
    "هذا الرمز يخمّنه طفل. تجنّب الأرقام المكررة والمتتالية.",
    "A child would guess that PIN. Avoid one repeated digit and digits in a row.",
    "کودک این رمز را حدس می‌زند. از رقم‌های تکراری و پشت‌سرهم پرهیز کنید.",
  ],
  wrong_pin: [
    "الرمز السري غير صحيح. إن نسيته فعيّن غيره بكلمة مرور الحساب.",
    "That is not the PIN. If you forgot it, set a new one with the account's password.",
    "رمز درست نیست. اگر فراموشش کرده‌اید، با گذرواژهٔ حساب رمز تازه بگذارید.",
  ],
  bad_nickname: [
    "اكتب للطفل لقبًا لا يزيد على {max} حرفًا.",
    "Give the child a nickname of at most {max} characters.",
    "برای کودک نام مستعاری با حداکثر {max} نویسه بنویسید.",
  ],
  nickname_taken: [
    "في عائلتك طفل بهذا اللقب. اختر لقبًا آخر.",
    "One of your children has that nickname already. Choose another.",
    "یکی از کودکانتان همین نام را دارد. نام دیگری برگزینید.",
  ],
  bad_avatar: ["اختر إحدى الصور.", "Choose one of the pictures.", "یکی از تصویرها را انتخاب کنید."],
  bad_child_birth: [
    "اختر شهر ميلاد الطفل وسنته، على أن يكون تاريخًا مضى.",
    "Choose the month and the year of the child's birth. It cannot be in the future.",
    "ماه و سال تولد کودک را انتخاب کنید. نمی‌تواند در آینده باشد.",
  ],
  bad_child_too_young: [
    "عوالم الأطفال تبدأ من سن 3 سنوات. راجع شهر الميلاد وسنته.",
    "The children's worlds begin at age 3. Check the month and the year of birth.",
    "دنیاهای کودکان از 3 سالگی آغاز می‌شود. ماه و سال تولد را بررسی کنید.",
  ],
  bad_child_too_old: [
    "ملف الطفل لمن هم دون 13 سنة. الأكبر ينشئ حسابه، وتربطه أنت من صفحة «اليافعون».",
    "A child's profile is for under-13s. Somebody older makes their own account, which you link under Teenagers.",
    "نمایهٔ کودک برای زیر 13 سال است. بزرگ‌ترها حساب خودشان را می‌سازند و شما از بخش «نوجوانان» پیوندش می‌دهید.",
  ],
  bad_child_choice: [
    "اختر طفلًا واحدًا على الأقل من أطفالك.",
    "Choose at least one of your children.",
    "دست‌کم یکی از کودکانتان را انتخاب کنید.",
  ],
  bad_quiet_hours: [
    "اختر لساعات الراحة بداية ونهاية مختلفتين، أو اترك الاثنتين بلا تحديد.",
    "Give quiet hours a start and a different end, or leave both unset.",
    "برای ساعت‌های استراحت آغاز و پایانی متفاوت برگزینید، یا هر دو را خالی بگذارید.",
  ],
  bad_week: [
    "اختر يومًا من هذا الأسبوع أو من السنة الماضية.",
    "Choose a day in this week or in the past year.",
    "روزی از این هفته یا یک سال گذشته انتخاب کنید.",
  ],
  bad_name_is_nickname: [
    "اسم الحساب يراه الجميع، فاختر اسمًا غير لقب طفولتك.",
    "Everybody can see an account's name, so choose one that is not your childhood nickname.",
    "نام حساب را همه می‌بینند، پس نامی جز نام کودکی‌ات انتخاب کن.",
  ],
  family_full: [
    "تتسع العائلة لـ{children} أطفال و{teens} يافعين و{devices} جهازًا. احذف واحدًا أولًا.",
    "A family has room for {children} children, {teens} teenagers and {devices} devices. Remove one first.",
    "هر خانواده جا برای {children} کودک، {teens} نوجوان و {devices} دستگاه دارد. نخست یکی را بردارید.",
  ],
  link_code_wrong: [
    "لم نجد هذا الرمز. راجع أرقامه الـ{digits} على شاشة ولي الأمر.",
    "We do not know that code. Check its {digits} digits on the parent's screen.",
    "این کد را پیدا نکردیم. {digits} رقم آن را روی صفحهٔ سرپرست بررسی کنید.",
  ],
  link_code_used: [
    "استُخدم هذا الرمز من قبل. اطلب من ولي الأمر رمزًا جديدًا.",
    "That code has already been used. Ask the parent for a new one.",
    "این کد پیش‌تر به کار رفته است. از سرپرست کد تازه بخواهید.",
  ],
  link_code_expired: [
    "انتهت صلاحية هذا الرمز. اطلب من ولي الأمر رمزًا جديدًا.",
    "That code has expired. Ask the parent for a new one.",
    "مهلت این کد گذشته است. از سرپرست کد تازه بخواهید.",
  ],
  no_hand_over_here: [
    "لا يمكن جعل هذه النافذة جهاز طفل. افتح الموقع في متصفح، أو أنشئ رمز ربط.",
    "This window cannot become a child's device. Open the site in a browser, or make a link code.",
    "این پنجره نمی‌تواند دستگاه کودک شود. سایت را در مرورگر باز کنید یا کد پیوند بسازید.",
  ],
  task_not_waiting: [
    "هذه المهمة لا تنتظر تأكيدًا.",
    "That task is not waiting to be confirmed.",
    "این کار در انتظار تأیید نیست.",
  ],
  not_a_teen: [
    "الربط بولي أمر للحسابات من 13 إلى 15 سنة التي لم تُربط بعد.",
    "Linking is for accounts aged 13 to 15 that have no parent yet.",
    "پیوند برای حساب‌های 13 تا 15 ساله‌ای است که هنوز سرپرست ندارند.",
  ],
  not_supervised: [
    "هذا الحساب ليس تحت إشراف ولي أمر.",
    "This account is not under a parent's supervision.",
    "این حساب زیر نظر سرپرست نیست.",
  ],
  not_yet_sixteen: [
    "يمكنك طلب الاستقلال حين تبلغ 16 سنة.",
    "You can ask for independence once you are 16.",
    "از 16 سالگی می‌توانی درخواست استقلال بدهی.",
  ],
  independence_not_asked: [
    "اطلب الاستقلال أولًا، ثم أكّده.",
    "Ask for independence first, then confirm it.",
    "نخست درخواست استقلال بده، سپس تأییدش کن.",
  ],
});

import { catalog } from "@/lib/i18n/translate.ts";
import { ACCOUNT_REFUSALS } from "./account_refusals.ts";
import { CONTENT_REFUSALS } from "./content_refusals.ts";
import { FACTORY_REFUSALS } from "./factory_refusals.ts";
import { DUEL_REFUSALS } from "./duel_refusals.ts";
import { FAMILY_REFUSALS } from "./family_refusals.ts";
import { IMPORT_REFUSALS } from "./import_refusals.ts";
import { MIND_REFUSALS } from "./mind_refusals.ts";
import { OFFLINE_REFUSALS } from "./offline_refusals.ts";
import { OWNER_REFUSALS } from "./owner_refusals.ts";
import { SOLO_REFUSALS } from "./solo_refusals.ts";
import { STAFF_REFUSALS } from "./staff_refusals.ts";
import { TELEGRAM_REFUSALS } from "./telegram_refusals.ts";

/** Every reason for which something can be refused. The keys are the API's error codes. */
export const REFUSALS = catalog({
  ...ACCOUNT_REFUSALS,
  ...CONTENT_REFUSALS,
  ...FACTORY_REFUSALS,
  ...DUEL_REFUSALS,
  ...FAMILY_REFUSALS,
  ...IMPORT_REFUSALS,
  ...MIND_REFUSALS,
  ...OFFLINE_REFUSALS,
  ...OWNER_REFUSALS,
  ...SOLO_REFUSALS,
  ...STAFF_REFUSALS,
  ...TELEGRAM_REFUSALS,
  bad_request: [
    "لم نفهم هذا الطلب. حدّث الصفحة وحاول مرة أخرى.",
    "That request made no sense to us. Reload the page and try again.",
    "این درخواست را نفهمیدیم. صفحه را تازه کنید و دوباره بکوشید.",
  ],
  bad_action: [
    "هذه ليست حركة في هذه اللعبة.",
    "That is not a move in this game.",
    "این حرکت در این بازی وجود ندارد.",
  ],
  bad_settings: [
    "هذه الإعدادات لا تناسب اللعبة.",
    "Those settings do not fit this game.",
    "این تنظیمات به این بازی نمی‌خورد.",
  ],
  bad_origin: [
    "جاء هذا الطلب من موقع آخر، فلم ننفّذه.",
    "That request came from another site, so it was not carried out.",
    "این درخواست از سایت دیگری آمده بود و انجام نشد.",
  ],
  bad_token: [
    "هذا المفتاح ليس لمقعد في هذه الغرفة.",
    "That token belongs to no seat in this room.",
    "این کلید مال هیچ جایی در این اتاق نیست.",
  ],
  bad_method: [
    "هذا العنوان لا يقبل هذا النوع من الطلبات.",
    "This address does not take that kind of request.",
    "این نشانی چنین درخواستی را نمی‌پذیرد.",
  ],
  not_found: [
    "لا توجد صفحة بهذا العنوان.",
    "There is no page at this address.",
    "صفحه‌ای با این نشانی وجود ندارد.",
  ],
  too_large: [
    "ما أرسلته أكبر من المسموح.",
    "What you sent is larger than we accept.",
    "آنچه فرستادید از اندازهٔ مجاز بزرگ‌تر است.",
  ],
  too_fast: [
    "محاولات كثيرة في وقت قصير. انتظر دقيقة ثم حاول.",
    "Too many tries in a short time. Wait a minute and try again.",
    "تلاش‌ها در زمان کوتاه زیاد شد. یک دقیقه صبر کنید.",
  ],
  body_too_slow: [
    "انقطع الإرسال أو كان بطيئًا جدًا. تحقّق من اتصالك ثم حاول.",
    "The sending stopped, or was too slow. Check your connection and try again.",
    "فرستادن قطع شد یا بسیار کند بود. اتصال را بررسی کنید و دوباره بکوشید.",
  ],
  server_busy: [
    "الخادم مشغول الآن. انتظر دقيقة ثم حاول.",
    "The server is busy right now. Wait a minute and try again.",
    "سرور اکنون شلوغ است. یک دقیقه صبر کنید و دوباره بکوشید.",
  ],
  server_error: [
    "حدث خلل عندنا، وما حُفظ من قبل باقٍ. حاول مرة أخرى.",
    "Something went wrong on our side. What was saved is safe; try again.",
    "مشکلی از سمت ما پیش آمد. آنچه ذخیره شده سر جایش است؛ دوباره بکوشید.",
  ],

  no_game: ["لا توجد لعبة بهذا الاسم.", "There is no such game.", "چنین بازی‌ای نداریم."],
  no_room: [
    "لا توجد غرفة بهذا الرمز. تأكّد من حروفه الأربعة.",
    "No room has that code. Check its four letters.",
    "اتاقی با این کد نیست. چهار حرفش را بررسی کنید.",
  ],
  too_many_guesses: [
    "رموز خاطئة كثيرة من شبكتك. انتظر دقيقة ثم حاول.",
    "Too many wrong codes from your network. Wait a minute and try again.",
    "از شبکهٔ شما کدهای نادرست زیادی آمده. یک دقیقه صبر کنید.",
  ],
  too_many_joins: [
    "دخول متكرر في وقت قصير. انتظر دقيقة ثم حاول.",
    "Too many joins in a short time. Wait a minute and try again.",
    "ورودهای پیاپی زیاد شد. یک دقیقه صبر کنید.",
  ],
  room_full: ["الغرفة ممتلئة.", "The room is full.", "اتاق پر است."],
  removed_by_host: [
    "أخرجك المضيف من هذه الغرفة. اطلب منه أن يسمح لك بالعودة.",
    "The host removed you from this room. Ask them to let you back in.",
    "میزبان شما را از این اتاق بیرون کرده است. از او بخواهید اجازهٔ بازگشت بدهد.",
  ],
  room_locked: [
    "الغرفة مقفلة. اطلب من المضيف أن يفتحها.",
    "The room is locked. Ask the host to open it.",
    "اتاق قفل است. از میزبان بخواهید بازش کند.",
  ],
  room_ended: [
    "انتهت هذه السهرة. اطلب رمزاً جديداً من المضيف.",
    "This night has ended. Ask the host for a new code.",
    "این شب‌نشینی تمام شده. از میزبان کد تازه بگیرید.",
  ],
  bad_name: [
    "اكتب اسماً من حرف إلى {max} حرفاً.",
    "Type a name of 1 to {max} characters.",
    "نامی با 1 تا {max} نویسه بنویسید.",
  ],
  name_taken: [
    "هذا الاسم مأخوذ هنا. اختر اسماً آخر.",
    "Someone here has that name. Choose another.",
    "کسی اینجا همین نام را دارد. نام دیگری برگزینید.",
  ],
  name_rude: [
    "هذا الاسم لا يناسب الجلسة. اختر اسماً آخر.",
    "That name does not suit the room. Choose another.",
    "این نام مناسب جمع نیست. نام دیگری برگزینید.",
  ],
  no_seat: [
    "ليس لك مقعد في هذه الغرفة. ادخل باسمك أولاً.",
    "You have no seat in this room. Join with your name first.",
    "در این اتاق جایی ندارید. اول با نامتان وارد شوید.",
  ],
  no_such_player: [
    "هذا اللاعب ليس في الغرفة.",
    "That player is not in the room.",
    "این بازیکن در اتاق نیست.",
  ],
  not_host: ["هذه للمضيف وحده.", "Only the host can do that.", "این کار فقط با میزبان است."],
  not_playing: [
    "أنت تشاهد الآن، وستلعب حين يتاح لك مكان.",
    "You are watching for now, and will play when there is a place.",
    "فعلاً تماشاگرید و هر وقت جا باز شود بازی می‌کنید.",
  ],
  too_few_players: [
    "أقل عدد لهذه اللعبة {min}. ادعُ غيرك أو أضف روبوتات.",
    "This game needs at least {min} players. Invite someone, or add bots.",
    "این بازی دست‌کم {min} بازیکن می‌خواهد. کسی را دعوت کنید یا ربات بیفزایید.",
  ],
  too_many_bots: [
    "لا مكان لروبوت آخر.",
    "There is no place for another bot.",
    "برای ربات دیگری جا نیست.",
  ],
  game_running: [
    "اللعبة لم تنتهِ، وإن تركتموها الآن فلن تُحسب لأحد.",
    "The game is not over. Left now, it counts for nobody.",
    "بازی تمام نشده؛ اگر حالا رهایش کنید برای کسی حساب نمی‌شود.",
  ],

  wrong_phase: [
    "ليس هذا وقت هذه الحركة.",
    "This is not the moment for that.",
    "الان وقت این کار نیست.",
  ],
  too_late: [
    "فات الوقت، فقد انتقلت اللعبة إلى ما بعدها.",
    "Too late: the game has moved on.",
    "دیر شد؛ بازی جلو رفته است.",
  ],
  already_done: ["سجّلنا اختيارك من قبل.", "Your choice is already in.", "انتخابتان پیش‌تر ثبت شده."],
  not_your_turn: ["ليس دورك الآن.", "It is not your turn.", "نوبت شما نیست."],
  bad_choice: ["هذا الخيار غير متاح.", "That choice is not on offer.", "این گزینه در دسترس نیست."],
  own_choice: [
    "لا يمكنك اختيار نفسك أو ما كتبته.",
    "You cannot pick yourself, or what is yours.",
    "نمی‌توانید خودتان یا مال خودتان را انتخاب کنید.",
  ],
  bad_text: [
    "اكتب نصاً من حرف إلى {max} حرفاً.",
    "Type 1 to {max} characters.",
    "1 تا {max} نویسه بنویسید.",
  ],
  lie_is_truth: [
    "هذا هو الجواب الصحيح! اكتب كذبة غيره.",
    "That is the true answer! Write a lie instead.",
    "این همان پاسخ درست است! یک دروغ بنویسید.",
  ],
  lie_needs_words: [
    "اكتب كذبتك بحروف أو أرقام، فالرموز لا تظهر بين الخيارات.",
    "Write your lie in letters or digits: symbols do not show in the list.",
    "دروغتان را با حرف یا عدد بنویسید؛ نمادها در گزینه‌ها دیده نمی‌شوند.",
  ],
  bad_names: [
    "اكتب من {min} إلى {max} اسماً مختلفاً، كل اسم في سطر.",
    "Type {min} to {max} different names, one to a line.",
    "{min} تا {max} نام متفاوت بنویسید، هر کدام در یک خط.",
  ],
  bad_stroke: ["تعذّر رسم هذا الخط.", "That stroke could not be drawn.", "این خط کشیده نشد."],
  canvas_full: [
    "امتلأت اللوحة بالخطوط.",
    "The canvas can take no more strokes.",
    "بوم دیگر جای خط تازه ندارد.",
  ],

  bad_team_count: [
    "عدد الفرق من {min} إلى {max}.",
    "There must be {min} to {max} teams.",
    "شمار تیم‌ها باید {min} تا {max} باشد.",
  ],
  bad_team_name: [
    "اسم الفريق {team} يجب أن يكون من حرف إلى {max} حرفاً.",
    "Team {team} needs a name of 1 to {max} characters.",
    "نام تیم {team} باید 1 تا {max} نویسه باشد.",
  ],
  same_team_names: [
    "لفريقين الاسم نفسه. غيّر أحدهما.",
    "Two teams have the same name. Change one.",
    "نام دو تیم یکی است. یکی را عوض کنید.",
  ],
  bad_category_count: [
    "عدد الفئات لهذه الجولة من {min} إلى {max}، وقد اخترت {count}.",
    "This round takes {min} to {max} categories; you chose {count}.",
    "این دور {min} تا {max} دسته می‌خواهد؛ شما {count} تا برگزیده‌اید.",
  ],
  no_category: [
    "إحدى الفئات غير متاحة. اختر غيرها.",
    "One of the categories is not available. Choose another.",
    "یکی از دسته‌ها در دسترس نیست. دستهٔ دیگری برگزینید.",
  ],
  too_few_questions: [
    "أسئلة «{category}» لا تكفي لجولة.",
    "“{category}” has too few questions for a round.",
    "پرسش‌های «{category}» برای یک دور کافی نیست.",
  ],
  no_round_link: [
    "رابط الجولة ناقص أو غير معروف. اطلبه من صاحبه مرة أخرى، أو جهّز جولة جديدة.",
    "This round link is damaged or unknown. Ask for it again, or set up a new round.",
    "پیوند این دور ناقص یا ناشناخته است. دوباره آن را بخواهید یا دور تازه‌ای بسازید.",
  ],
  card_used: ["هذه البطاقة لُعبت.", "That card has been played.", "این کارت بازی شده است."],
  nobody_to_pass_to: [
    "مرّ السؤال على كل الفرق.",
    "Every team has had this question.",
    "این پرسش به همهٔ تیم‌ها رسیده است.",
  ],
  team_cannot_score: [
    "هذا الفريق لا يمكنه التسجيل في هذا السؤال.",
    "That team cannot score on this question.",
    "این تیم نمی‌تواند از این پرسش امتیاز بگیرد.",
  ],
  nothing_to_undo: [
    "لا يوجد ما نتراجع عنه.",
    "There is nothing to undo.",
    "چیزی برای برگرداندن نیست.",
  ],
  help_spent: [
    "لم يبقَ للفريق من هذه المساعدة.",
    "The team has none of that help left.",
    "از این کمک چیزی برای تیم نمانده.",
  ],
  help_locked: [
    "لا تصلح هذه المساعدة الآن.",
    "That help cannot be used now.",
    "الان نمی‌شود از این کمک استفاده کرد.",
  ],
  bad_target: ["اختر فريقاً منافساً.", "Choose an opposing team.", "یک تیم حریف را برگزینید."],
  team_fixed: [
    "لا يمكن تغيير الفريق بعد بدء اللعب. اطلب ذلك من المضيف.",
    "You cannot change teams once play has begun. Ask the host.",
    "پس از شروع بازی نمی‌شود تیم را عوض کرد. از میزبان بخواهید.",
  ],
  host_is_playing: [
    "من يلعب في فريق لا يطّلع على الإجابة.",
    "A host who plays in a team cannot peek.",
    "میزبانی که در تیمی بازی می‌کند نمی‌تواند پاسخ را ببیند.",
  ],

  not_allowed: [
    "هذه الصفحة للمشرفين المخوّلين بها.",
    "This page is for staff who have the permission for it.",
    "این صفحه برای کارکنانی است که اجازه‌اش را دارند.",
  ],
  nothing_to_appeal: [
    "لا قرار يمكن الاعتراض عليه الآن.",
    "There is no decision to appeal now.",
    "اکنون تصمیمی برای اعتراض نیست.",
  ],
  own_case: [
    "لا يحكم أحد في قضيته. اتركها لمشرف آخر.",
    "Nobody judges their own case. Leave it to another moderator.",
    "هیچ‌کس پروندهٔ خودش را داوری نمی‌کند. آن را به ناظر دیگری بسپارید.",
  ],
  case_changed: [
    "تغيّرت هذه القضية منذ فتحتها. راجعها من جديد.",
    "This case has changed since you opened it. Look at it again.",
    "این پرونده از وقتی بازش کردید تغییر کرده است. دوباره ببینید.",
  ],
  not_enough_points: [
    "نقاطك لا تكفي: السعر {price} ومعك {balance}. كل إجابة صحيحة تزيدك نقطة.",
    "Not enough points: it costs {price} and you have {balance}. Each right answer earns one.",
    "امتیازتان کافی نیست: بها {price} است و شما {balance} دارید. هر پاسخ درست یک امتیاز می‌دهد.",
  ],
  most_copies: [
    "تملك أقصى عدد من هذه المساعدة.",
    "You own as many of that help as anyone can.",
    "بیشترین شمار این کمک را دارید.",
  ],
});

import { catalog } from "@/lib/i18n/translate.ts";

/** What the bot writes in chats. */
export const BOT = catalog({
  turn: [
    "⏳ جاء دورك! مبارزتك مع {rival} تنتظرك.",
    "⏳ Your turn! Your duel with {rival} is waiting.",
    "⏳ نوبت شماست! دوئلتان با {rival} منتظر شماست.",
  ],
  reminder: [
    "⏰ بقيت ساعات قليلة على دورك مع {rival}. العب قبل أن تخسر المبارزة.",
    "⏰ Only a few hours are left for your turn against {rival}. Play, or you forfeit the duel.",
    "⏰ فقط چند ساعت از نوبتتان برابر {rival} مانده. بازی کنید تا دوئل را نبازید.",
  ],
  joined: [
    "⚔️ بدأت مبارزتك مع {rival}!",
    "⚔️ Your duel with {rival} is on!",
    "⚔️ دوئل شما با {rival} شروع شد!",
  ],
  finished: [
    "🏁 انتهت مبارزتك مع {rival}. مَن فاز يا ترى؟",
    "🏁 Your duel with {rival} is over. See who won.",
    "🏁 دوئل شما با {rival} تمام شد. ببینید چه کسی برد!",
  ],
  your_rival: ["منافسك", "your rival", "حریف"],
  play: ["إلى المبارزة", "Go to the duel", "رفتن به دوئل"],
  see_result: ["شاهد النتيجة", "See the result", "دیدن نتیجه"],
  open: ["🎮 افتح اللعبة", "🎮 Open the game", "🎮 شروع بازی"],
  welcome: [
    "👋 أهلًا بك في لمّة!\n\nبارز صديقًا أو منافسًا جديدًا في 6 جولات، وأخبرك هنا حين يأتي دورك.\n\nولمسابقة مباشرة، أضفني إلى مجموعة واكتب فيها /quiz",
    "👋 Welcome to Lamma!\n\nDuel a friend or a stranger over 6 rounds, and I will tell you here when it is your turn.\n\nFor a live quiz, add me to a group and send /quiz there.",
    "👋 به لمّه خوش آمدید!\n\nبا یک دوست یا حریفی ناشناس در 6 راند دوئل کنید. هر وقت نوبتتان شد همین‌جا خبرتان می‌کنم.\n\nبرای مسابقهٔ زنده، مرا به یک گروه اضافه کنید و آنجا بنویسید /quiz",
  ],
  invited: [
    "⚔️ لديك دعوة إلى اللعب. افتحها من الزر.",
    "⚔️ You are invited to a game. The button opens it.",
    "⚔️ به یک بازی دعوت شده‌اید. با دکمهٔ زیر بازش کنید.",
  ],
  quiz_open: [
    "🎯 مسابقة مباشرة! ادخلوا من الزر، ويبدؤها مَن طلبها.\nرمز الغرفة: {code}",
    "🎯 A live quiz! Join with the button; whoever asked for it starts it.\nRoom code: {code}",
    "🎯 مسابقهٔ زنده! با دکمهٔ زیر وارد شوید؛ سازندهٔ مسابقه آن را شروع می‌کند.\nکد اتاق: {code}",
  ],
  quiz_join: ["ادخل المسابقة", "Join the quiz", "ورود به مسابقه"],
  quiz_needs_host: [
    "المسابقة تحتاج إلى مضيف. أرسل الأمر باسمك لا باسم المجموعة.",
    "A quiz needs a host. Send the command as yourself, not as the group.",
    "مسابقه میزبان می‌خواهد. دستور را با نام خودتان بفرستید، نه با نام گروه.",
  ],
  result: ["🏆 نتيجة المسابقة", "🏆 The quiz's result", "🏆 نتیجهٔ مسابقه"],
  // The mark keeps a line right to left when its name is in Latin letters.
  result_line: ["\u200f# {name}: {count}", "# {name}: {count}", "\u200f# {name}: {count} امتیاز"],
  result_more: ["وغيرهم: {count}", "and {count} more", "و {count} نفر دیگر"],
  result_again: ["لمسابقة أخرى: /quiz", "For another: /quiz", "برای مسابقه‌ای دیگر: /quiz"],
  command_start: ["افتح اللعبة", "Open the game", "شروع بازی"],
  command_quiz: ["مسابقة مباشرة للمجموعة", "A live quiz for the group", "مسابقهٔ زنده برای گروه"],
  player: ["لاعب", "Player", "بازیکن"],
});

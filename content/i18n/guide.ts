import { catalog } from "@/lib/i18n/translate.ts";

export const GUIDE = catalog({
  lead: [
    "كل ما تحتاجه: شاشة، وجمعة حلوة.",
    "All you need is a screen and good company.",
    "یک صفحه و یک جمع خوب کافی است.",
  ],
  round: ["الجولة", "The round", "هر دور"],
  round_text: [
    "من فريقين إلى ستة، ولكل فريق ثلاث فئات أو أربع. للسؤال 60 ثانية، أو 80 أو 120. إن انتهت انتقل إلى الفريق التالي، ثم تُكشف الإجابة. للمقدّم أن يوقف المؤقّت، أو يتراجع، أو ينهي الجولة مبكرًا من القائمة.",
    "Two to six teams, with three or four categories for each. A question has 60 seconds, or 80 or 120. When they run out it passes to the next team, and then the answer shows. The host can pause, undo, or finish early from the menu.",
    "دو تا شش تیم، با سه یا چهار دسته برای هر تیم. هر پرسش 60 ثانیه وقت دارد، یا 80 یا 120. وقت که تمام شود به تیم بعد می‌رسد و سپس پاسخ نشان داده می‌شود. مجری می‌تواند مکث کند، برگردد یا از منو دور را زودتر تمام کند.",
  ],
  host_cards: ["بطاقات المقدّم", "The host's cards", "کارت‌های مجری"],
  host_cards_text: [
    "بجانب كل فريق: مكافأة تزيد 50، وصفراء تنقص 100، وحمراء تنقص 300. ولا ينزل رصيد تحت الصفر.",
    "Beside each team: a bonus adds 50, a yellow takes 100 and a red takes 300. No score falls below zero.",
    "کنار هر تیم: پاداش 50 امتیاز می‌افزاید، زرد 100 و قرمز 300 امتیاز کم می‌کند. امتیاز هیچ تیمی منفی نمی‌شود.",
  ],
  wheel: ["العجلة", "The wheel", "گردونه"],
  wheel_text: [
    "كلما بلغ فريق 1500 نقطة جديدة أدار العجلة، وأخذ سؤالًا إضافيًا نقاطه مرة أو مرتين أو ثلاثًا. والتعادل في النهاية يفصله سؤال واحد منها.",
    "Each new 1500 points earn a team a spin, and an extra question that pays once, twice or three times. A tie at the end gets one such question.",
    "هر 1500 امتیاز تازه یک چرخش و یک پرسش اضافه دارد که یک، دو یا سه برابر امتیاز می‌دهد. تساوی پایانی هم با یک پرسش گردونه داوری می‌شود.",
  ],
  keys: ["لوحة المفاتيح وجهاز التحكم", "Keys and the remote", "صفحه‌کلید و کنترل"],
  keys_text: [
    "المسافة تكشف الإجابة، وP يوقف المؤقّت، وEsc يغلق الصورة المكبّرة. وتكفي أسهم جهاز التحكم وزر OK لجولة كاملة.",
    "Space reveals, P pauses, and Esc closes a zoomed picture. A remote's arrows and OK are enough for a whole round.",
    "کلید فاصله پاسخ را نشان می‌دهد، P مکث می‌کند و Esc تصویر بزرگ‌شده را می‌بندد. جهت‌نماها و دکمهٔ OK کنترل برای یک دور کامل کافی است.",
  ],
  phones: ["مع الجوالات", "With phones", "با گوشی‌ها"],
  phones_text: [
    "افتح القائمة ليمسح الحاضرون الرمز وينضموا إلى فرقهم. وإن أدرت اللعبة من جوالك فافتح «شاشة التلفاز» على الشاشة الكبيرة، ولك أن ترى الإجابة وحدك قبل كشفها.",
    'Open the menu so that others can scan the code and join their teams. To run the board from your phone, open "TV screen" on the big one; you can then peek at an answer before it shows.',
    "منو را باز کنید تا دیگران کد را اسکن کنند و به تیمشان بپیوندند. اگر بازی را با گوشی می‌گردانید، «صفحهٔ تلویزیون» را روی نمایشگر بزرگ باز کنید؛ آن‌وقت می‌توانید پاسخ را پنهانی ببینید.",
  ],
  link: ["رابط الجولة", "The round's link", "پیوند دور"],
  link_text: [
    "من القائمة: رابط يلعب به أصحابك الأسئلة والمفاجآت نفسها متى شاؤوا.",
    "From the menu: a link with which friends play the same questions and surprises whenever they like.",
    "از منو: پیوندی که دوستانتان هر وقت خواستند با آن همین پرسش‌ها و غافلگیری‌ها را بازی کنند.",
  ],
  surprises: ["المفاجآت", "Surprises", "غافلگیری‌ها"],
  surprises_text: [
    "عشر مخبّأة بين كل 36 بطاقة. تظهر عند فتح البطاقة، ولا تعمل إلا بإجابة صحيحة. وإن كثرت الفرق دفع المنافس المتصدّر.",
    "Ten hide among every 36 cards. One shows when its card opens, and acts only on a right answer. With more than two teams, the leading rival pays.",
    "میان هر 36 کارت ده تا پنهان است. با باز شدن کارت پیدا می‌شود و فقط با پاسخ درست اثر می‌کند. با بیش از دو تیم، رقیبِ پیشتاز تاوان می‌دهد.",
  ],
  helps_text: [
    "لكل فريق «جوابان» و«مكالمة» و«اسرق الدور» مجانًا، والبقية من المتجر. تُقفل كلها عند كشف الإجابة.",
    "Every team gets the first three free, and the rest come from the shop. All lock at the reveal.",
    "سه کمک اول برای هر تیم رایگان است و بقیه در فروشگاه. همه با نمایش پاسخ قفل می‌شوند.",
  ],
  night: ["السهرة", "The night", "شب‌نشینی"],
  night_text: [
    "رمز واحد للسهرة كلها: يغيّر المضيف اللعبة فينتقل الجميع معه. كل لعبة تكتمل تمنح ذهبية وفضية وبرونزية، و«اختم السهرة» يتوّج البطل. وإن انقطع جوالك فافتح الرابط نفسه تجد مقعدك.",
    'One code lasts all night: the host changes game and everyone moves along. Each finished game gives gold, silver and bronze, and "End the night" crowns the champion. If your phone drops, open the same link and your seat is there.',
    "یک کد برای تمام شب: میزبان بازی را عوض می‌کند و همه همراهش می‌روند. هر بازیِ تمام‌شده طلا، نقره و برنز می‌دهد و «پایان شب‌نشینی» قهرمان را معرفی می‌کند. اگر گوشی‌تان قطع شد همان پیوند را باز کنید؛ جایتان محفوظ است.",
  ],
  bots: ["مع الروبوتات", "Against bots", "با ربات‌ها"],
  bots_text: [
    "ما عندك أحد؟ افتح أي لعبة من ألعاب السهرة واضغط «جرّبها مع الروبوتات» فتبدأ فورًا. وفي الدافور تجيب أيضًا بالمفاتيح من 1 إلى 4.",
    'Nobody around? Open any party game and tap "Try it against bots": it starts at once. In the quiz, the keys 1 to 4 also answer.',
    "کسی نیست؟ یکی از بازی‌های شب‌نشینی را باز کنید و «با ربات‌ها امتحان کنید» را بزنید تا فوراً شروع شود. در همه‌چیزدان با کلیدهای 1 تا 4 هم می‌شود پاسخ داد.",
  ],
  alone: ["وحدك مع جمجم", "On your own, with Jumjum", "تنها، با جمجم"],
  adventure_text: [
    "200 مرحلة تصعب شيئًا فشيئًا، وللسؤال 30 ثانية. الخطأ يكلّفك قلبًا، وإنهاء المرحلة يزيد قلوبك. إن نفدت عاد إليك قلبان في اليوم، وتكمل من حيث توقفت. وبعد كل خمس مراحل تختار مساعدة.",
    "200 stages that grow harder, at 30 seconds a question. A miss costs a heart, and finishing a stage wins more. If they run out, two come back each day and you go on where you stopped. After every five stages you choose a help.",
    "200 مرحله که کم‌کم سخت می‌شود، با 30 ثانیه برای هر پرسش. هر خطا یک قلب می‌گیرد و پایان هر مرحله قلب می‌دهد. اگر تمام شوند، روزی دو قلب برمی‌گردد و از همان‌جا ادامه می‌دهید. پس از هر پنج مرحله یک کمک انتخاب می‌کنید.",
  ],
  survival_text: [
    "أسئلة صعبة، لكل منها خمس ثوانٍ ونقاط مضاعفة، حتى الخطأ الثالث. وأفضل جولاتك لها ترتيبها الخاص.",
    "Hard questions at five seconds each, for double points, until your third miss. Your best run has its own leaderboard.",
    "پرسش‌های سخت، هر کدام پنج ثانیه و با امتیاز دو برابر، تا سومین خطا. بهترین دورتان جدول خودش را دارد.",
  ],
  daily_text: [
    "عشرة أسئلة واحدة للجميع كل يوم. المواظبة تمنحك أوسمة، والغياب لا يخصم منك شيئًا.",
    "Ten questions a day, the same for everyone. Streaks earn badges, and a missed day takes no points away.",
    "روزی ده پرسش، یکسان برای همه. روزهای پیاپی نشان می‌آورد و غیبت از امتیازتان کم نمی‌کند.",
  ],
  mind: ["ألعاب العقل", "Mind games", "بازی‌های فکری"],
  mind_text: [
    "ألغاز للنظر والذاكرة والمنطق والكلمات، ولكل لعبة زر «؟» يشرحها. يُحفظ تقدّمك على جهازك، وينتقل إلى أجهزتك الأخرى بحسابك أو برمز التقدّم.",
    "Puzzles of sight, memory, logic and words; the ? button in each explains it. Progress is kept on your device, and reaches your others through your account or your progress code.",
    "معماهای دید، حافظه، منطق و واژه؛ دکمهٔ «؟» در هر بازی آن را توضیح می‌دهد. پیشرفت روی دستگاهتان می‌ماند و با حساب یا کد پیشرفت به دستگاه‌های دیگرتان می‌رسد.",
  ],
  duels: ["المبارزات", "Duels", "دوئل‌ها"],
  duels_text: [
    "ست جولات في كل منها ثلاثة أسئلة، وللسؤال 15 ثانية. تتناوبان على اختيار الفئة، ويلعب كلٌّ حين يناسبه خلال 48 ساعة. بالعملات تشتري المساعدات، والكؤوس تُكسب من منافس عشوائي.",
    "Six rounds of three questions, at 15 seconds each. You take turns to choose the category, and each plays when it suits them, within 48 hours. Coins buy helps, and cups are won from random rivals.",
    "شش راندِ سه‌پرسشی، با 15 ثانیه برای هر پرسش. به نوبت موضوع را انتخاب می‌کنید و هر کس تا 48 ساعت، هر وقت خواست بازی می‌کند. با سکه کمک می‌خرید و کاپ را از حریف شانسی می‌برید.",
  ],
  credits_lead: [
    "لمّة برنامج حر برخصة MIT، قائم على أعمال حرة أخرى.",
    "Lamma is free software under the MIT licence, and stands on other free work.",
    "لمّه نرم‌افزاری آزاد با مجوز MIT است و بر کارهای آزاد دیگری تکیه دارد.",
  ],
  credits_questions: [
    "الأسئلة والترجمات كتبها نموذج لغوي وفحصها نموذج آخر، أو وُلّدت من جداول حقائق وقواعد حسابية، وقد يقع فيها خطأ.",
    "The questions and translations are model-written and model-checked, or generated from fact tables and arithmetic. They can hold mistakes.",
    "پرسش‌ها و ترجمه‌ها را مدل زبانی نوشته و وارسی کرده، یا از جدول‌های داده و قاعده‌های حساب ساخته شده‌اند. ممکن است خطا داشته باشند.",
  ],
  credit_font: ["خط", "Font", "قلم"],
  credit_art: ["الرسوم", "Art", "نگاره‌ها"],
  credit_icons: ["الأيقونات", "Icons", "نمادها"],
  credit_flags: ["الأعلام", "Flags", "پرچم‌ها"],
  credit_maps: ["الخرائط", "Maps", "نقشه‌ها"],
  credit_data: ["بيانات", "Data", "داده"],
  credit_sounds: ["أصوات", "Sounds", "صداها"],
  credit_pictures: [
    "صور، يُذكر صاحب كل منها مع الإجابة",
    "Pictures, each credited beside its answer",
    "تصویرها، با نام صاحب هر یک کنار پاسخ",
  ],
  credit_code: ["برمجيات", "Software", "نرم‌افزار"],
});

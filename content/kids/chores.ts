import type { Trio } from "@/lib/i18n/lang.ts";

export interface Chore {
  id: string;
  art: string;
  text: Trio;
}

/** Real-world tasks. All are done at home, with nothing sharp, hot or high, and no stranger. */
export const CHORES: Record<"babys" | "kids" | "juniors", Chore[]> = {
  babys: [
    {
      id: "toys",
      art: "teddy-bear",
      text: ["ضع ألعابك في مكانها.", "Put your toys away.", "اسباب‌بازی‌هایت را سر جایشان بگذار."],
    },
    {
      id: "hands",
      art: "soap",
      text: [
        "اغسل يديك بالصابون مع ماما أو بابا.",
        "Wash your hands with soap, with a parent.",
        "با مامان یا بابا دست‌هایت را با صابون بشوی.",
      ],
    },
    {
      id: "teeth",
      art: "toothbrush",
      text: [
        "نظّف أسنانك مع ماما أو بابا.",
        "Brush your teeth with a parent.",
        "با مامان یا بابا مسواک بزن.",
      ],
    },
    {
      id: "shoes",
      art: "running-shoe",
      text: ["ضع حذاءك في مكانه.", "Put your shoes in their place.", "کفش‌هایت را سر جایشان بگذار."],
    },
    {
      id: "story",
      art: "open-book",
      text: [
        "اسمع قصة من ماما أو بابا.",
        "Listen to a story from a parent.",
        "به قصهٔ مامان یا بابا گوش بده.",
      ],
    },
    {
      id: "sun",
      art: "crayon",
      text: [
        "ارسم شمسًا كبيرة على ورقة.",
        "Draw a big sun on paper.",
        "روی کاغذ یک خورشید بزرگ بکش.",
      ],
    },
    {
      id: "socks",
      art: "socks",
      text: ["ابحث عن جوربين متشابهين.", "Find two socks that match.", "دو جوراب مثل هم پیدا کن."],
    },
    {
      id: "clap",
      art: "clapping-hands",
      text: [
        "صفّق خمس مرات وعُدّ بصوت عالٍ.",
        "Clap five times and count out loud.",
        "پنج بار دست بزن و بلند بشمار.",
      ],
    },
  ],
  kids: [
    { id: "bed", art: "bed", text: ["رتّب سريرك.", "Make your bed.", "تختت را مرتب کن."] },
    {
      id: "plant",
      art: "potted-plant",
      text: [
        "اسقِ نبتة في البيت مع أحد والديك.",
        "Water a plant at home with a parent.",
        "با پدر یا مادرت به یک گلدان در خانه آب بده.",
      ],
    },
    {
      id: "read",
      art: "open-book",
      text: [
        "اقرأ صفحة من قصة لأحد أفراد عائلتك.",
        "Read a page of a story to someone in your family.",
        "یک صفحه قصه برای یکی از اعضای خانواده بخوان.",
      ],
    },
    {
      id: "spoons",
      art: "spoon",
      text: [
        "ضع الملاعق على المائدة قبل الطعام.",
        "Lay the spoons on the table before a meal.",
        "پیش از غذا قاشق‌ها را سر سفره بگذار.",
      ],
    },
    {
      id: "bag",
      art: "backpack",
      text: ["رتّب حقيبتك المدرسية.", "Tidy your school bag.", "کیف مدرسه‌ات را مرتب کن."],
    },
    {
      id: "family",
      art: "crayon",
      text: [
        "ارسم عائلتك وأرِهم الرسمة.",
        "Draw your family and show them.",
        "خانواده‌ات را نقاشی کن و نشانشان بده.",
      ],
    },
    {
      id: "thanks",
      art: "sparkling-heart",
      text: [
        "اشكر أحد أفراد عائلتك على شيء فعله لك.",
        "Thank someone in your family for something they did.",
        "از یکی از اعضای خانواده برای کاری که کرده تشکر کن.",
      ],
    },
    {
      id: "fold",
      art: "t-shirt",
      text: ["اطوِ ثلاث قطع من ملابسك.", "Fold three of your clothes.", "سه تا از لباس‌هایت را تا کن."],
    },
    {
      id: "toys",
      art: "teddy-bear",
      text: [
        "أعد ألعابك وكتبك إلى أماكنها.",
        "Put your toys and books away.",
        "اسباب‌بازی‌ها و کتاب‌هایت را سر جایشان بگذار.",
      ],
    },
  ],
  juniors: [
    {
      id: "desk",
      art: "books",
      text: ["رتّب مكتبك وكتبك.", "Tidy your desk and your books.", "میز و کتاب‌هایت را مرتب کن."],
    },
    {
      id: "read",
      art: "open-book",
      text: [
        "اقرأ عشر دقائق، ثم احكِ لأحد والديك ما قرأت.",
        "Read for ten minutes, then tell a parent what you read.",
        "ده دقیقه کتاب بخوان و برای پدر یا مادرت تعریف کن.",
      ],
    },
    {
      id: "table",
      art: "spoon",
      text: ["ساعد في تجهيز المائدة.", "Help to set the table.", "در چیدن سفره کمک کن."],
    },
    {
      id: "laundry",
      art: "t-shirt",
      text: [
        "اطوِ ملابسك النظيفة وضعها في مكانها.",
        "Fold your clean clothes and put them away.",
        "لباس‌های تمیزت را تا کن و سر جایشان بگذار.",
      ],
    },
    {
      id: "childhood",
      art: "speech-balloon",
      text: [
        "اسأل أحد والديك عن لعبته المفضلة في طفولته.",
        "Ask a parent about their favourite childhood game.",
        "از پدر یا مادرت بپرس در کودکی چه بازی‌ای را دوست داشت.",
      ],
    },
    {
      id: "note",
      art: "love-letter",
      text: [
        "اكتب رسالة شكر قصيرة لأحد أفراد عائلتك.",
        "Write a short thank-you note to someone in your family.",
        "برای یکی از اعضای خانواده یک یادداشت تشکر بنویس.",
      ],
    },
    {
      id: "teach",
      art: "light-bulb",
      text: [
        "علّم أحد أفراد عائلتك معلومة تعلّمتها اليوم.",
        "Teach someone in your family a fact that you learned today.",
        "چیزی را که امروز یاد گرفتی به یکی از اعضای خانواده یاد بده.",
      ],
    },
    {
      id: "plan",
      art: "spiral-calendar",
      text: [
        "اكتب ثلاثة أشياء تريد إنجازها غدًا.",
        "Write down three things that you want to do tomorrow.",
        "سه کاری را که می‌خواهی فردا انجام بدهی بنویس.",
      ],
    },
    {
      id: "map",
      art: "world-map",
      text: [
        "ارسم خريطة لغرفتك كما تبدو من الأعلى.",
        "Draw a map of your room as seen from above.",
        "نقشهٔ اتاقت را از نمای بالا بکش.",
      ],
    },
    {
      id: "plant",
      art: "potted-plant",
      text: [
        "اسقِ نباتات البيت بعد أن تسأل أحد والديك.",
        "Ask a parent, then water the plants at home.",
        "از پدر یا مادرت بپرس و به گلدان‌های خانه آب بده.",
      ],
    },
  ],
};

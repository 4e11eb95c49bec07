import { catalog } from "@/lib/i18n/translate.ts";
import { MIND_LADDER } from "./mind_ladder.ts";
import { MIND_HUNT } from "./mind_hunt.ts";

export const MIND_SEARCH = catalog({
  ...MIND_LADDER,
  ...MIND_HUNT,
  how_1: [
    "كلمات القائمة مختبئة في الشبكة، كل واحدة في خط مستقيم.",
    "Each Arabic word in the list hides in the grid, in a straight line.",
    "هر واژهٔ عربی فهرست در یک خط راست در جدول پنهان است.",
  ],
  how_2: [
    "اسحب من أول حرف إلى آخر حرف، أو اضغط الطرفين. الأسهم وEnter تعمل أيضًا.",
    "Drag from its first letter to its last, or tap both ends. The arrows and Enter work too.",
    "از حرف اول تا آخر بکشید، یا دو سرش را بزنید. پیکان‌ها و Enter هم کار می‌کنند.",
  ],
  how_3: [
    "تبدأ أفقية وعمودية، ثم مائلة من المستوى 21، ومعكوسة من 121.",
    "Words run leftwards and down at first, diagonally from level 21, and backwards from 121.",
    "واژه‌ها نخست افقی و عمودی‌اند، از مرحلهٔ 21 مورب و از 121 وارونه.",
  ],
  found_of: ["{found} من {total}", "{found} of {total}", "{found} از {total}"],
  all_found: [
    { few: "وجدت {count} كلمات عن {theme}.", other: "وجدت {count} كلمة عن {theme}." },
    "{theme}: all {count} words found.",
    "{theme}: هر {count} واژه پیدا شد.",
  ],
});

export type SearchKey = keyof typeof MIND_SEARCH;

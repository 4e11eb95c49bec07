import { catalog } from "@/lib/i18n/translate.ts";

/**
 * The words of the audit log: `act_` and `result_` for an entry's own, `field_` for a key of its
 * before and after, and `value_` for a fixed word among their values.
 */
export const AUDIT_ACTS = catalog({
  result_done: ["تم", "Done", "انجام شد"],
  act_first_owner: ["تعيين المالك الأول", "First owner appointed", "تعیین نخستین مالک"],
  act_account_deleted: ["حذف حساب", "Account deleted", "حذف حساب"],
  act_fair_play_flagged: ["رصد لعب مريب", "Suspect play flagged", "ثبت بازی مشکوک"],
  act_fair_play_clear: ["تبرئة لاعب", "Player cleared", "تبرئهٔ بازیکن"],
  act_fair_play_cancel: ["إلغاء نتائج", "Results cancelled", "لغو نتیجه‌ها"],
  act_fair_play_reject: ["رفض اعتراض", "Appeal rejected", "رد اعتراض"],
  act_question_approved: ["قبول سؤال لاعب", "Player's question approved", "تأیید پرسش بازیکن"],
  act_question_rejected: ["رفض سؤال لاعب", "Player's question rejected", "رد پرسش بازیکن"],
  // Staff, players and stages

  // Content, media and data

  // Games and settings
});

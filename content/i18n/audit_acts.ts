import { catalog } from "@/lib/i18n/translate.ts";

/**
 * The words of the audit log: `act_` and `result_` for an entry's own, `field_` for a key of its
 * before and after, and `value_` for a fixed word among their values.
 */
export const AUDIT_ACTS = catalog({
  result_done: ["تم", "Done", "انجام شد"],
  act_first_owner: ["تعيين المالك الأول", "First owner appointed", "تعیین نخستین مالک"],
  act_backup_downloaded: ["تنزيل نسخة احتياطية", "Backup downloaded", "دریافت نسخهٔ پشتیبان"],
  act_account_deleted: ["حذف حساب", "Account deleted", "حذف حساب"],
  act_consent_given: ["موافقة ولي أمر", "Parent's consent given", "رضایت سرپرست"],
  act_consent_withdrawn: [
    "سحب موافقة ولي أمر",
    "Parent's consent withdrawn",
    "پس‌گرفتن رضایت سرپرست",
  ],
  act_pin_changed: ["تغيير رمز ولي الأمر", "Parent's PIN changed", "تغییر رمز سرپرست"],
  act_child_added: ["إضافة طفل", "Child added", "افزودن کودک"],
  act_child_changed: ["تعديل ملف طفل", "Child's profile changed", "ویرایش نمایهٔ کودک"],
  act_child_settings_changed: [
    "تغيير إعدادات طفل",
    "Child's settings changed",
    "تغییر تنظیمات کودک",
  ],
  act_child_exported: ["تنزيل بيانات طفل", "Child's data exported", "دریافت داده‌های کودک"],
  act_child_deleted: ["حذف طفل", "Child deleted", "حذف کودک"],
  act_child_graduated: [
    "تحويل ملف طفل إلى حساب",
    "Child's profile became an account",
    "تبدیل نمایهٔ کودک به حساب",
  ],
  act_task_confirmed: ["تأكيد مهمة طفل", "Child's task confirmed", "تأیید کار کودک"],
  act_device_code_issued: [
    "إصدار رمز لجهاز طفل",
    "Code made for a child's device",
    "ساخت کد دستگاه کودک",
  ],
  act_device_handed_over: ["تسليم جهاز لطفل", "Device handed to a child", "سپردن دستگاه به کودک"],
  act_device_linked: ["ربط جهاز طفل", "Child's device linked", "پیوند دستگاه کودک"],
  act_device_taken_back: [
    "استرداد جهاز من طفل",
    "Device taken back from a child",
    "پس‌گرفتن دستگاه از کودک",
  ],
  act_device_revoked: ["فصل جهاز طفل", "Child's device revoked", "قطع دستگاه کودک"],
  act_teen_code_issued: ["إصدار رمز ليافع", "Code made for a teenager", "ساخت کد نوجوان"],
  act_teen_linked: ["بدء الإشراف على يافع", "Supervision begun", "آغاز سرپرستی نوجوان"],
  act_teen_unlinked: ["إنهاء الإشراف على يافع", "Supervision ended", "پایان سرپرستی نوجوان"],
  act_teen_independent: ["استقلال يافع", "Teenager became independent", "استقلال نوجوان"],
  act_fair_play_flagged: ["رصد لعب مريب", "Suspect play flagged", "ثبت بازی مشکوک"],
  act_fair_play_clear: ["تبرئة لاعب", "Player cleared", "تبرئهٔ بازیکن"],
  act_fair_play_cancel: ["إلغاء نتائج", "Results cancelled", "لغو نتیجه‌ها"],
  act_fair_play_reject: ["رفض اعتراض", "Appeal rejected", "رد اعتراض"],
  act_question_approved: ["قبول سؤال لاعب", "Player's question approved", "تأیید پرسش بازیکن"],
  act_question_rejected: ["رفض سؤال لاعب", "Player's question rejected", "رد پرسش بازیکن"],
  // Staff, players and stages

  // Content, media and data

  // Games and settings
  act_game_hidden: ["إخفاء لعبة", "Game hidden", "پنهان کردن بازی"],
  act_game_shown: ["إظهار لعبة", "Game shown again", "نمایش دوبارهٔ بازی"],
  act_notice_posted: ["نشر رسالة للجميع", "Notice posted", "انتشار پیام همگانی"],
  act_notice_stopped: ["إيقاف الرسالة", "Notice stopped", "توقف پیام همگانی"],
  act_tag_set: ["وضع وسم", "Name tag set", "گذاشتن برچسب"],
  act_tag_removed: ["إزالة وسم", "Name tag removed", "برداشتن برچسب"],
  act_portrait_set: ["رفع صورة المالك", "Owner's picture set", "گذاشتن تصویر مالک"],
  act_portrait_removed: ["إزالة صورة المالك", "Owner's picture removed", "برداشتن تصویر مالک"],
  act_household_on: ["تشغيل وضع العائلة", "Household mode turned on", "روشن کردن حالت خانگی"],
  act_household_off: ["إيقاف وضع العائلة", "Household mode turned off", "خاموش کردن حالت خانگی"],
  act_device_labelled: ["تسمية جهاز", "Device labelled", "نام‌گذاری دستگاه"],
  field_hidden: ["مخفية", "Hidden", "پنهان"],
  field_ar: ["العربية", "Arabic", "عربی"],
  field_en: ["الإنجليزية", "English", "انگلیسی"],
  field_fa: ["الفارسية", "Persian", "فارسی"],
  field_endsAt: ["النهاية", "Ends", "پایان"],
  field_tag: ["الوسم", "Tag", "برچسب"],
  field_portrait: ["الصورة", "Picture", "تصویر"],
  field_household: ["وضع العائلة", "Household mode", "حالت خانگی"],
  field_label: ["اسم الجهاز", "Label", "نام دستگاه"],
});

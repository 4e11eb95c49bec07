import { catalog } from "@/lib/i18n/translate.ts";

export const STAFF = catalog({
  admin: ["إدارة الموقع", "Site admin", "مدیریت سایت"],
  your_role: ["دورك: {role}", "Your role: {role}", "نقش شما: {role}"],
  role_owner: ["المالك", "Owner", "مالک"],
  role_super_admin: ["مدير عام", "Super admin", "مدیر ارشد"],
  role_content_editor: ["محرر محتوى", "Content editor", "ویراستار محتوا"],
  role_content_reviewer: ["مراجع محتوى", "Content reviewer", "بازبین محتوا"],
  role_stage_manager: ["مدير المراحل", "Stage manager", "مدیر مرحله‌ها"],
  role_player_support: ["دعم اللاعبين", "Player support", "پشتیبان بازیکنان"],
  role_analyst: ["محلل", "Analyst", "تحلیلگر"],
  own_site: ["كن مالك هذا الموقع", "Become this site's owner", "مالک این سایت شوید"],
  own_site_is: [
    "المالك يدير الموقع كله. هذا الرابط يعمل مرة واحدة.",
    "The owner runs the whole site. This link works once.",
    "مالک همهٔ سایت را می‌گرداند. این پیوند یک بار کار می‌کند.",
  ],
  own_needs_account: [
    "تحتاج حسابًا أولًا، ثم نعيدك إلى هنا.",
    "You need an account first. You come back here afterwards.",
    "اول حساب لازم دارید. سپس به همین‌جا برمی‌گردید.",
  ],
  own_as: ["اجعل {name} المالك", "Make {name} the owner", "{name} مالک شود"],
});

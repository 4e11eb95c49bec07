import { catalog } from "@/lib/i18n/translate.ts";

export const MAP = catalog({
  worlds: ["العوالم", "Worlds", "جهان‌ها"],
  stages: ["المراحل من {first} إلى {last}", "Stages {first} to {last}", "مرحلهٔ {first} تا {last}"],
  stars: ["النجوم: {count} من {all}", "Stars: {count} of {all}", "ستاره‌ها: {count} از {all}"],
  stage_done: [
    "المرحلة {stage}، النجوم: {count}",
    "Stage {stage}, stars: {count}",
    "مرحلهٔ {stage}، ستاره‌ها: {count}",
  ],
  stage_next: [
    "المرحلة {stage}: أنت هنا",
    "Stage {stage}: you are here",
    "مرحلهٔ {stage}: شما اینجایید",
  ],
  stage_locked: ["المرحلة {stage}: مقفلة", "Stage {stage}: locked", "مرحلهٔ {stage}: قفل است"],
});

import { define } from "@/lib/web/define.ts";
import { followCode } from "@/routes/(_shared)/code_page.tsx";

export const handler = define.handlers({ GET: (ctx) => followCode(ctx, "tv") });

import { define } from "@/lib/web/define.ts";
import { followCode } from "./(_shared)/code_page.tsx";

export const handler = define.handlers({ GET: (ctx) => followCode(ctx, "phone") });

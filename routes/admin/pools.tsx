import { page } from "fresh";
import { z } from "zod";
import { AdminPage } from "@/components/admin/page.tsx";
import { PoolTable } from "@/components/dashboard/bank.tsx";
import { BankSwitch } from "@/components/dashboard/parts.tsx";
import { DASHBOARD } from "@/content/i18n/dashboard.ts";
import { poolSizes, THIN_POOL } from "@/lib/admin/pools.ts";
import { DIFFICULTIES } from "@/lib/bank/taxonomy.ts";
import { LANGS } from "@/lib/i18n/lang.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { define, dress } from "@/lib/web/define.ts";

export const handler = define.handlers({
  async GET(ctx) {
    const { services: { bank }, reader } = ctx.state;
    const lang = z.enum(LANGS).catch(reader.lang).parse(ctx.url.searchParams.get("bank"));
    dress(ctx, translator(DASHBOARD, reader)("pools"), "admin", "dashboard");
    return page({ lang, pools: poolSizes(await bank.shelves(), lang) });
  },
});

export default define.page<typeof handler>(({ data: { lang, pools }, state, url }) => {
  const t = translator(DASHBOARD, state.reader);
  const count = pools.flatMap(({ sizes }) => sizes).filter((size) => size < THIN_POOL).length;
  return (
    <AdminPage
      state={state}
      url={url}
      title={t("pools")}
      lead={t("pools_lead")}
      actions={<BankSwitch {...{ t, url, lang }} />}
    >
      <p>
        {t("pools_scale", { easiest: 1, hardest: DIFFICULTIES.length })}{" "}
        {count > 0 && t("pools_thin", { least: THIN_POOL, count })}
      </p>
      <PoolTable t={t} pools={pools} />
    </AdminPage>
  );
});

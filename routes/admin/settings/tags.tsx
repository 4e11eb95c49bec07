import { page } from "fresh";
import { z } from "zod";
import { Done } from "@/components/admin/done.tsx";
import { AdminPage } from "@/components/admin/page.tsx";
import { OwnFlair, TagForm, type Tagged, TagList, TAGS_PATH } from "@/components/site/tags.tsx";
import { Problem } from "@/components/ui/form.tsx";
import { OWNER } from "@/content/i18n/owner.ts";
import { knownNames, playerCalled, shortId } from "@/lib/admin/players.ts";
import { MAX_PICTURE_MEGABYTES } from "@/lib/bank/uploads/limits.ts";
import { resizePicture } from "@/lib/bank/uploads/resize.ts";
import { Refusal, refuse } from "@/lib/i18n/refusal.ts";
import { translator } from "@/lib/i18n/translate.ts";
import { PORTRAIT_SIDE, setPortrait, setTag } from "@/lib/site/tags.ts";
import { readForm } from "@/lib/web/body.ts";
import { type Ctx, define, dress, seeOther, type Shown } from "@/lib/web/define.ts";
import { readMultipart } from "@/lib/web/multipart.ts";
import { formProblem } from "@/lib/web/problems.ts";

const formSchema = z.object({ player: z.string(), text: z.string() });
type Typed = z.infer<typeof formSchema>;

interface Data {
  own: Tagged;
  chosen?: Tagged;
  others: Tagged[];
  typed?: Typed;
  problem?: string;
}

async function tagsPage(ctx: Ctx, refusal?: Refusal, typed?: Typed): Promise<Shown<Data>> {
  const { services: { kv, site }, playerId, reader } = ctx.state;
  const t = translator(OWNER, reader);
  await site.reload();
  const asked = typed?.player ?? ctx.url.searchParams.get("player");
  const found = asked ? await playerCalled(kv, asked) : null;
  const others = [...site.flairs].filter(([player, { tag }]) => tag && player !== playerId)
    .map(([player]) => player);
  const names = await knownNames(kv, [playerId, ...others, ...found ? [found] : []]);
  const tagged = (player: string): Tagged => ({
    player,
    name: names.get(player) ?? `${t("guest")} ${shortId(player)}`,
    flair: site.flairs.get(player),
  });
  const unknown = asked && !found ? refuse("bad_tagged_player") : undefined;
  const { problem, status } = formProblem(ctx, refusal ?? unknown);
  const chosen = found && found !== playerId ? tagged(found) : undefined;
  dress(ctx, t("tags"), "admin", "owner");
  return page({ own: tagged(playerId), chosen, others: others.map(tagged), typed, problem }, {
    status,
  });
}

async function changePortrait(
  { req, state: { services, playerId } }: Ctx,
): Promise<Refusal | null> {
  const most = { files: 1, fileBytes: MAX_PICTURE_MEGABYTES * 2 ** 20 };
  const { fields, files, refusal } = await readMultipart(req, most);
  if (refusal) return refusal;
  if (fields.has("remove")) return setPortrait(services, playerId, null);
  const sent = files.get("picture");
  const bytes = sent ? await resizePicture(sent.bytes, PORTRAIT_SIDE) : refuse("bad_picture");
  return bytes instanceof Refusal ? bytes : setPortrait(services, playerId, bytes);
}

async function changeTag(
  { state: { services, playerId } }: Ctx,
  form?: Typed,
): Promise<Refusal | null> {
  if (!form) return refuse("bad_request");
  const player = await playerCalled(services.kv, form.player);
  return player ? setTag(services, playerId, player, form.text) : refuse("bad_tagged_player");
}

export const handler = define.handlers({
  GET: (ctx) => tagsPage(ctx),

  async POST(ctx) {
    const hasFile = ctx.req.headers.get("content-type")?.startsWith("multipart/");
    const typed = hasFile
      ? undefined
      : formSchema.safeParse(Object.fromEntries(await readForm(ctx.req))).data;
    const refusal = await (hasFile ? changePortrait(ctx) : changeTag(ctx, typed));
    return refusal ? tagsPage(ctx, refusal, typed) : seeOther(ctx, `${TAGS_PATH}?done=saved`);
  },
});

export default define.page<typeof handler>(({ data, state, url }) => {
  const { own, chosen, others, typed, problem } = data;
  const t = translator(OWNER, state.reader);
  const isOwn = typed?.player === own.player;
  const yours = <OwnFlair t={t} own={own} typed={isOwn ? typed.text : undefined} />;
  return (
    <AdminPage state={state} url={url} title={t("tags")} lead={t("tags_lead")}>
      {problem ? <Problem message={problem} /> : <Done url={url} t={t} />}
      <div class="pair">
        {!chosen && yours}
        <div class="stack">
          <TagForm t={t} chosen={chosen} typed={isOwn ? undefined : typed} />
          <TagList t={t} tagged={others} />
        </div>
        {chosen && yours}
      </div>
    </AdminPage>
  );
});

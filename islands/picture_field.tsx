import type { JSX, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FileField } from "@/components/ui/file_field.tsx";
import { Icon } from "@/components/ui/art.tsx";
import { classes } from "@/components/ui/classes.ts";
import type { MINE_QUESTION } from "@/content/i18n/mine_question.ts";
import { MAX_COVERS } from "@/lib/bank/import/limits.ts";
import { translatorFrom, type Words } from "@/lib/i18n/translate.ts";
import { latinDigits } from "@/lib/text/fold.ts";

const SIDES = ["left", "top", "width", "height"] as const;
const BLANK_COVER = ["", "", "", ""];
const NEW_COVER = ["30", "40", "40", "20"];

type Point = [x: number, y: number];
type Touch = JSX.TargetedPointerEvent<HTMLElement>;

interface Props {
  name: "picture" | "answerPicture";
  src: string;
  /** Given for a picture that can have covers. */
  covers?: string[][];
  words: Words<keyof typeof MINE_QUESTION>;
}

function pointOf({ currentTarget, clientX, clientY }: Touch): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  const percent = (share: number): number => Math.round(100 * Math.min(1, Math.max(0, share)));
  return [percent((clientX - left) / width), percent((clientY - top) / height)];
}

function coverBetween([x0, y0]: Point, [x1, y1]: Point): string[] {
  const size = [Math.abs(x1 - x0), Math.abs(y1 - y0)].map((side) => Math.max(1, side));
  return [Math.min(x0, x1, 99), Math.min(y0, y1, 99), ...size].map(String);
}

function styleOf(cover: string[]): string {
  const percents = cover.map((typed) => parseFloat(latinDigits(typed).replace(/[٫,]/, ".")) || 0);
  return SIDES.map((side, n) => `${side}:${percents[n] ?? 0}%`).join(";");
}

/** A picture to upload. Script shows it at once, and lets covers be drawn as well as typed. */
export default function PictureField({ name, src, covers: given, words }: Props): VNode {
  const t = translatorFrom(words);
  const [shown, setShown] = useState(src);
  const [covers, setCovers] = useState(given ?? []);
  const [isLive, setLive] = useState(false);
  const [isDrawing, setDrawing] = useState(false);
  const from = useRef<Point | null>(null);
  useEffect(() => setLive(true), []);

  const change = (index: number, cover: string[]): void =>
    setCovers(covers.map((old, n) => n === index ? cover : old));
  const choose = (file?: File): void => {
    URL.revokeObjectURL(shown);
    setShown(file ? URL.createObjectURL(file) : src);
  };
  const drawing = isDrawing && {
    onPointerDown(event: Touch): void {
      event.currentTarget.setPointerCapture(event.pointerId);
      from.current = pointOf(event);
    },
    onPointerMove(event: Touch): void {
      if (from.current) change(covers.length - 1, coverBetween(from.current, pointOf(event)));
    },
    onLostPointerCapture(): void {
      from.current = null;
      setDrawing(false);
    },
  };
  const hasRoom = covers.length < MAX_COVERS;
  // With no script to add a row, there is always a blank one.
  const rows = isLive || !hasRoom ? covers : [...covers, BLANK_COVER];

  const coverRow = (cover: string[], index: number): VNode => (
    <fieldset key={index} class="cover-row" aria-label={t("cover", { number: index + 1 })}>
      {SIDES.map((side, n) => (
        <label key={side}>
          <small>{t(side)}</small>
          <input
            class="input"
            name="cover"
            inputMode="decimal"
            autocomplete="off"
            value={t.digits(cover[n] ?? "")}
            onInput={({ currentTarget: { value } }) =>
              change(
                index,
                cover.map((old, m) => m === n ? value : old),
              )}
          />
        </label>
      ))}
      {isLive && (
        <button
          type="button"
          class="button round"
          aria-label={t("remove_cover", { number: index + 1 })}
          onClick={() => {
            setCovers(covers.filter((_, n) => n !== index));
            setDrawing(false);
          }}
        >
          <Icon name="xmark" />
        </button>
      )}
    </fieldset>
  );

  return (
    <div class="stack picture-field" data-live={isLive || undefined}>
      <input type="hidden" name={name} value={src} />
      <FileField
        label={t(name)}
        action={t(shown ? "change_picture" : "choose_picture")}
        name={`${name}File`}
        accept="image/*"
        data-empty={(isLive && shown === src) || undefined}
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      {shown && (
        <div class={classes("canvas", isDrawing && "is-drawing")} {...drawing}>
          <img src={shown} alt={t(name)} draggable={false} />
          {covers.map((cover, index) => <i key={index} style={styleOf(cover)} />)}
        </div>
      )}
      {shown && given && (
        <>
          <p class="muted" role="status">{t(isDrawing ? "draw_cover" : "covers_hint")}</p>
          {rows.map(coverRow)}
          {isLive && hasRoom && (
            <button
              type="button"
              class="button"
              onClick={() => {
                setCovers([...covers, NEW_COVER]);
                setDrawing(true);
              }}
            >
              <Icon name="plus" />
              {t("add_cover")}
            </button>
          )}
        </>
      )}
      {src && shown === src && (
        <label class="tick">
          <input type="checkbox" name={`${name}Removed`} />
          {t("remove_picture")}
        </label>
      )}
    </div>
  );
}

import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type RoomScope, useRoom } from "@/components/rooms/screen.ts";
import { InkClient } from "@/lib/ink/client.ts";
import { type Mark, SHEET, visibleMarks } from "@/lib/ink/marks.ts";
import { Raster } from "@/lib/ink/raster.ts";

/** Between requests. Those without a place may be a whole hall, so they ask less often. */
export const REST_MS = { player: 40, onlooker: 1000 };

interface LiveInk {
  canvas: RefObject<HTMLCanvasElement>;
  add(mark: Mark): void;
  /** Why the last marks were refused. */
  problem: string | undefined;
}

function inkUrl({ view, isTv, r }: RoomScope, turn: number): string {
  return `/api/rooms/${view.code}/ink/${turn}?lang=${r.lang}${isTv ? "" : "&as=me"}`;
}

function paint(canvas: HTMLCanvasElement, raster: Raster, marks: Mark[]): void {
  raster.show(visibleMarks(marks));
  const image = new ImageData(new Uint8ClampedArray(raster.pixels.buffer), SHEET.width);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** Keeps a canvas of the sheet's size showing the drawing under way. */
export function useLiveInk(turn: number): LiveInk {
  const room = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  const client = useRef<InkClient>();
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const raster = new Raster();
    let latest: Mark[] = [];
    let frame = 0;
    const repaint = (): void => {
      frame ||= requestAnimationFrame(() => {
        frame = 0;
        if (canvas.current) paint(canvas.current, raster, latest);
      });
    };
    const ink = client.current = new InkClient(inkUrl(room, turn), {
      onMarks(marks): void {
        latest = marks;
        repaint();
      },
      // The stroke that the end of a turn cuts short is nobody's fault.
      onRefused: ({ error, message }) => setProblem(error === "too_late" ? undefined : message),
    });
    ink.follow(room.isTv || room.view.me ? REST_MS.player : REST_MS.onlooker);
    // A phone may throw a canvas's pixels away while it turns or sleeps.
    addEventListener("resize", repaint);
    document.addEventListener("visibilitychange", repaint);
    return () => {
      ink.stop();
      cancelAnimationFrame(frame);
      removeEventListener("resize", repaint);
      document.removeEventListener("visibilitychange", repaint);
    };
  }, [turn]);

  return { canvas, problem, add: (mark) => client.current?.add(mark) };
}

/** Paints a finished drawing on a canvas of any size. */
export function useFinishedInk(turn: number): RefObject<HTMLCanvasElement> {
  const room = useRoom();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const ink = new InkClient(inkUrl(room, turn), {
      onMarks(marks): void {
        const full = Object.assign(document.createElement("canvas"), SHEET);
        paint(full, new Raster(), marks);
        const small = canvas.current;
        small?.getContext("2d")?.drawImage(full, 0, 0, small.width, small.height);
        // Safari frees a canvas late, and a full gallery would pass its limit.
        full.width = 0;
      },
    });
    ink.load();
    return () => ink.stop();
  }, [turn]);
  return canvas;
}

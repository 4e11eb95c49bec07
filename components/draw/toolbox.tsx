import type { VNode } from "preact";
import { Icon } from "@/components/ui/art.tsx";
import { COLOR_NAMES, COLORS, type Mark, WIDTHS } from "@/lib/ink/marks.ts";
import type { Props } from "./parts.ts";
import { type Brush, TOOLS } from "./use_pointer.ts";

const ICON_OF = {
  pen: "pen",
  eraser: "eraser",
  fill: "fill-drip",
  undo: "rotate-left",
  clear: "trash-can",
} as const;

interface ToolboxProps extends Pick<Props, "t"> {
  brush: Brush;
  setBrush(brush: Brush): void;
  add(mark: Mark): void;
}

export function Toolbox({ brush, setBrush, add, t }: ToolboxProps): VNode {
  const step = WIDTHS.indexOf(brush.width);
  const widthLabel = t("width", { step: step + 1, steps: WIDTHS.length });
  const colouringTool = brush.tool === "eraser" ? "pen" : brush.tool;
  return (
    <div class="toolbox" style={`--paint:${COLORS[brush.color]}`}>
      <div role="group" aria-label={t("colors")}>
        {COLOR_NAMES.map((color) => (
          <button
            key={color}
            type="button"
            class="swatch"
            style={`--paint:${COLORS[color]}`}
            aria-label={t(color)}
            aria-pressed={color === brush.color}
            data-color={color}
            onClick={() => setBrush({ ...brush, color, tool: colouringTool })}
          />
        ))}
      </div>
      <div role="group" aria-label={t("tools")}>
        {TOOLS.map((tool) => (
          <button
            key={tool}
            type="button"
            class="button"
            title={t(tool)}
            aria-label={t(tool)}
            aria-pressed={tool === brush.tool}
            data-tool={tool}
            onClick={() => setBrush({ ...brush, tool })}
          >
            <Icon name={ICON_OF[tool]} />
          </button>
        ))}
        <button
          type="button"
          class="button"
          title={widthLabel}
          aria-label={widthLabel}
          data-tool="width"
          onClick={() => setBrush({ ...brush, width: WIDTHS[step + 1] ?? WIDTHS[0] })}
        >
          <i class="nib" style={`--step:${step}`} />
        </button>
        {(["undo", "clear"] as const).map((type) => (
          <button
            key={type}
            type="button"
            class="button"
            title={t(type)}
            aria-label={t(type)}
            data-tool={type}
            onClick={() => add({ type })}
          >
            <Icon name={ICON_OF[type]} />
          </button>
        ))}
      </div>
    </div>
  );
}

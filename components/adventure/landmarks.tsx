// Each landmark stands on the origin, on a floating island.
import type { VNode } from "preact";
import type { World } from "@/content/worlds.ts";

function Turret({ x, height, size }: { x: number; height: number; size: number }): VNode {
  return (
    <g transform={`translate(${x} ${-height}) scale(${size})`}>
      <path class="wall" d={`M-10 0h20v${height / size}h-20z`} />
      <path class="shade" d={`M4 0h6v${height / size}H4z`} />
      <path
        class="gilt"
        d="M-11 0C-19-13-5-19 0-30 5-19 19-13 11 0zM-13-1h26v3h-26zM-.5-38h1v9h-1z"
      />
      <path class="door" d="M-4 20v-7q0-4 4-7 4 3 4 7v7z" />
    </g>
  );
}

function Crystal({ x, size, lean }: { x: number; size: number; lean: number }): VNode {
  return (
    <g transform={`translate(${x} 4) rotate(${lean}) scale(${size})`}>
      <path class="glass" d="M-7 0-11-44 0-62 11-44 7 0z" />
      <path class="shade" d="M1 0 3-42 0-62 11-44 7 0z" />
      <path class="wall" d="M-11-44 0-62 3-42z" />
    </g>
  );
}

function Tree({ x, size }: { x: number; size: number }): VNode {
  return (
    <g transform={`translate(${x} 2) scale(${size})`}>
      <path class="door" d="M-5 0q4-14 1-32h8Q1-14 5 0z" />
      <path
        class="leaf"
        d="M-18-26a12 12 0 0 1-3-23 17 17 0 0 1 31-10 15 15 0 0 1 15 17 9 9 0 0 1-5 16z"
      />
      <path class="gilt" d="M-12-40a2 2 0 1 0 .1 0M2-56a2 2 0 1 0 .1 0M13-38a2 2 0 1 0 .1 0" />
    </g>
  );
}

const LANDMARKS: Record<World["landmark"], () => VNode> = {
  palace: () => (
    <>
      <Turret x={0} height={70} size={2.1} />
      <path class="wall" d="M-66 0v-34h132V0z" />
      <path class="door" d="M-11 0v-15q0-9 11-15 11 6 11 15V0z" />
      {[-1, 1].map((side) => <Turret key={side} x={side * 38} height={52} size={1.05} />)}
      {[-1, 1].map((side) => <Turret key={side} x={side * 70} height={80} size={0.75} />)}
    </>
  ),
  crystals: () => (
    <>
      <Crystal x={-38} size={1.4} lean={-20} />
      <Crystal x={36} size={1.6} lean={16} />
      <Crystal x={0} size={2.5} lean={-2} />
      <Crystal x={-62} size={0.7} lean={-34} />
      <Crystal x={60} size={0.8} lean={32} />
    </>
  ),
  grove: () => (
    <>
      <Tree x={0} size={2.1} />
      <Tree x={-58} size={1} />
      <Tree x={58} size={1.15} />
    </>
  ),
  tower: () => (
    <>
      <Turret x={0} height={105} size={1.5} />
      <Turret x={-30} height={48} size={1.1} />
      <Turret x={28} height={66} size={0.9} />
      <Tree x={62} size={0.7} />
      <Crystal x={-64} size={0.6} lean={-14} />
    </>
  ),
};

/** A floating rock, 200 wide. */
export function Island(): VNode {
  return (
    <>
      <path class="rock" d="M-98 4-74 38-56 34-34 72-16 62 2 98 22 60 38 66 58 32 76 36 98 4z" />
      <path class="shade" d="M2 98 22 60 38 66 58 32 76 36 98 4H14z" />
      <ellipse class="turf" cy="3" rx="100" ry="14" />
    </>
  );
}

export function Landmark({ kind }: { kind: World["landmark"] }): VNode {
  return (
    <>
      <Island />
      {LANDMARKS[kind]()}
    </>
  );
}

export interface Livery {
  readonly name: string;
  /** #rrggbb, bright enough to read on the sea and on dark panels. */
  readonly colour: string;
  /** A flat x,y polygon within -1..1. */
  readonly emblem: readonly number[];
}

/** The corners are evenly spaced from the top, and every other one lies at `innerRadius`. */
function starPolygon(corners: number, innerRadius: number): number[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const radius = corner % 2 === 0 ? 1 : innerRadius;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  }).flat();
}

const ARM = 0.34;
const CROSS = [
  [-ARM, -1, ARM, -1, ARM, -ARM],
  [1, -ARM, 1, ARM, ARM, ARM],
  [ARM, 1, -ARM, 1, -ARM, ARM],
  [-1, ARM, -1, -ARM, -ARM, -ARM],
].flat();

/** In the order of the colours in `battle/colour-names.ts`. */
export const LIVERIES: readonly Livery[] = [
  { name: "red", colour: "#ee4b3e", emblem: [0, -1, 1, 0, 0, 1, -1, 0] },
  { name: "blue", colour: "#4a9bff", emblem: starPolygon(20, 1) },
  { name: "green", colour: "#43c463", emblem: [0, -0.95, 1, 0.8, -1, 0.8] },
  { name: "gold", colour: "#f7b51e", emblem: [-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8] },
  { name: "purple", colour: "#b56cf0", emblem: CROSS },
  { name: "white", colour: "#f4f6f8", emblem: starPolygon(10, 0.45) },
  { name: "orange", colour: "#ff8a2b", emblem: [-1, -0.8, 1, -0.8, 0, 0.95] },
  { name: "teal", colour: "#2fd6cf", emblem: [-0.85, -0.9, 0.85, -0.9, 0.2, 0, 0.85, 0.9, -0.85, 0.9, -0.2, 0] },
  { name: "pink", colour: "#ff8fc7", emblem: [0, -0.9, 1, 0.1, 1, 0.9, 0, -0.05, -1, 0.9, -1, 0.1] },
  { name: "lime", colour: "#c3e83a", emblem: starPolygon(8, 0.38) },
];

const NO_SIDE = "#c9d3d8";

export function colourOf(livery: number | null): string {
  return LIVERIES[livery ?? -1]?.colour ?? NO_SIDE;
}

/** The colour of a hull bar with this share of its hit points left. */
export function hpBarColour(share: number): string {
  if (share > 1 / 2) return "#7fd99a";
  return share > 1 / 3 ? "#f0c664" : "#ff6a55";
}

import { colourOf, LIVERIES } from "../../art/liveries.ts";
import { bidiIsolated } from "../../view/text/bidi.ts";

export type GraphContext = CanvasRenderingContext2D;
export type GraphPainter = (context: GraphContext, width: number, height: number) => void;
export type SideLiveries = ReadonlyMap<string, number>;

/** The panels' colours, for canvases. */
export const GRAPH_COLOURS = {
  ground: "#0d1f2b",
  card: "#132a38",
  line: "#ffffff1f",
  text: "#f2ecdc",
  muted: "#a9bcc6",
  brass: "#f0c664",
} as const;

export function liveryOf(liveries: SideLiveries, side: string | null): number | null {
  return side === null ? null : (liveries.get(side) ?? null);
}

export function sideGraphColour(liveries: SideLiveries, side: string | null): string {
  return colourOf(liveryOf(liveries, side));
}

export interface GraphTextStyle {
  readonly size?: number;
  readonly colour?: string;
  readonly align?: CanvasTextAlign;
  readonly face?: "plain" | "bold" | "title";
  /** Longer text is cut short. */
  readonly room?: number;
  /** A dark edge, for text over the map. */
  readonly edged?: boolean;
}

/** Writes one line, centred on `y`, and gives its width. */
export function drawText(
  context: GraphContext,
  text: string,
  x: number,
  y: number,
  style: GraphTextStyle = {},
): number {
  const { size = 14, colour = GRAPH_COLOURS.muted, align = "left", face = "plain", room = Infinity, edged } = style;
  context.font = `${face === "plain" ? 400 : 700} ${size}px "Alegreya ${face === "title" ? "SC" : "Sans"}", sans-serif`;
  Object.assign(context, { textAlign: align, textBaseline: "middle", fillStyle: colour });
  let shown = bidiIsolated(text);
  for (let kept = text.length - 1; kept > 0 && context.measureText(shown).width > room; kept--)
    shown = bidiIsolated(`${text.slice(0, kept)}…`);
  if (edged)
    Object.assign(context, { strokeStyle: GRAPH_COLOURS.ground, lineWidth: 3, lineJoin: "round" }).strokeText(
      shown,
      x,
      y,
    );
  context.fillText(shown, x, y);
  return context.measureText(shown).width;
}

/** Begins a path of a side's emblem, by which it is known without its colour. */
export function traceEmblem(context: GraphContext, livery: number | null, x: number, y: number, radius: number): void {
  const points = LIVERIES[livery ?? -1]?.emblem ?? [-1, -0.3, 1, -0.3, 1, 0.3, -1, 0.3];
  context.beginPath();
  for (let index = 0; index < points.length; index += 2)
    context.lineTo(x + radius * (points[index] ?? 0), y + radius * (points[index + 1] ?? 0));
  context.closePath();
  context.fillStyle = colourOf(livery);
}

/** The largest of 1, 2, 5, 10, 20 and so on that is no more than the value. */
export function roundNumberBelow(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return power * ([5, 2].find((step) => step * power <= value) ?? 1);
}

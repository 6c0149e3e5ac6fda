import type { Drawing, DrawingMarker } from "../drawing.ts";
import type { Livery } from "../liveries.ts";
import { lerp, polyline, rotateAbout, sampleSteps, spar, stackLayers, type SvgLayer, type SvgPoint } from "../svg.ts";
import { bulwarkWidth } from "./hull.ts";

type Oar = (share: number) => SvgPoint;

function runOut(drawing: Drawing, bank: DrawingMarker, side: number): Oar[] {
  const { from = 0, to = from, count = 1, reach = 8, inboard = 0 } = bank;
  return sampleSteps(Math.max(count - 1, 1), (place): Oar => {
    const x = lerp(from, to, place);
    const pivot: SvgPoint = [x, side * drawing.halfBreadthAt(x)];
    const rake = side * lerp(116, 104, place);
    return (share) => rotateAbout([lerp(-inboard, reach, share), 0], rake, pivot);
  });
}

/** Stowed oars are drawn as one pair along each side, since all of a galley's would bury the deck. */
function shipped(drawing: Drawing, bank: DrawingMarker, side: number): Oar[] {
  const { from = 0, to = from, reach = 8, inboard = 0 } = bank;
  const middle = (from + to) / 2;
  const half = (reach + inboard) / 2;
  const wall = bulwarkWidth(drawing);
  return (drawing.beam < 10 ? [1.5] : [1.3, 1.65]).map((inset, index): Oar => {
    const y = side * (drawing.halfBreadthAt(middle) - wall * inset);
    return (share) => [middle + lerp(half, -half, share) * (index === 0 ? 1 : -1), y];
  });
}

export function oars(drawing: Drawing, out: boolean, livery: Livery | undefined): SvgLayer {
  const width = Math.min(0.5, drawing.beam * 0.045);
  return stackLayers(
    drawing.markers("oars").map((bank) => {
      const all = [-1, 1].flatMap((side) => (out ? runOut : shipped)(drawing, bank, side));
      const part = (from: number, to: number): string => all.map((oar) => polyline([oar(from), oar(to)])).join("");
      const blade = out && livery ? livery.colour : "#e9cf9a";
      return {
        markup: spar(part(0, 0.8), width, "#e2c088") + spar(part(0.78, 0.97), width * 1.9, blade),
        extent: all.map((oar) => oar(1.03)),
      };
    }),
  );
}

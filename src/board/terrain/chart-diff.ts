import type { Chart, Current, TerrainPatch } from "../../battle/battle.ts";
import { toCurrentScale } from "../../battle/chart-scale.ts";
import type { Rect } from "../../grid/rect.ts";

/** By value, since a players' screen is sent a new copy of the whole chart. */
function isAlike(a: object, b: object | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The patches that the longer list has beyond the shorter, or `null` if they differ in any other way. */
function extraPatches<Layer extends TerrainPatch | Current>(a: readonly Layer[], b: readonly Layer[]): Layer[] | null {
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a];
  return shorter.every((patch, place) => isAlike(patch, longer[place])) ? longer.slice(shorter.length) : null;
}

/** The blocks in which two charts differ, if one is the other with some strokes more. */
export function changedBlocks(before: Chart, after: Chart): Rect[] | null {
  const basis = ({ scale, drawnAt, ground, backdrop }: Chart): object => [scale, drawnAt, ground, backdrop];
  if (!isAlike(basis(before), basis(after))) return null;
  const [terrain, currents] = [
    extraPatches(before.terrain, after.terrain),
    extraPatches(before.currents, after.currents),
  ];
  return terrain && currents && [...terrain, ...currents].map((patch) => toCurrentScale(after, patch));
}

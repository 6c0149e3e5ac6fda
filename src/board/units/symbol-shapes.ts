import { LIVERIES } from "../../art/liveries.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { Halo } from "./board-unit.ts";

/**
 * Each livery's hull shape, by which a side is known where its emblem would be too small.
 * They are SVG paths with the bow to the east, in a square from about -1 to 1.
 */
const OUTLINES = [
  "M-1 -1H.2Q.75 -.8 1 0Q.75 .8 .2 1H-1L-.85 0Z",
  "M1 0Q.1 -1.05 -.55 -1.05Q-1 -1.05 -1 0Q-1 1.05 -.55 1.05Q.1 1.05 1 0Z",
  "M1 0Q.2 -1.1 -1 -1.25V1.25Q.2 1.1 1 0Z",
  "M-1 -1H.45L1 0L.45 1H-1Z",
  "M1 0Q.3 -1.2 -1 -1.3L-.5 0L-1 1.3Q.3 1.2 1 0Z",
  "M1 0L.2 -1.1H-.75V-.45H-1V.45H-.75V1.1H.2Z",
  "M1 0L-.1 -1.3L-1 0L-.1 1.3Z",
  "M1 0L.3 -1.25L-.3 -.6L-1 -1.25V1.25L-.3 .6L.3 1.25Z",
  "M1 0L.05 -1.35V-.65H-1V.65H.05V1.35Z",
  "M1 0Q1 -1.2 .35 -1.2L-1 -.4V.4L.35 1.2Q1 1.2 1 0Z",
];
const PLAIN_OUTLINE = "M-1 -1H.45L1 0L.45 1H-1Z";

/** Four levels of damage, beaten, and gone. */
const STATES = 6;
const HALOS: readonly Halo[] = [null, "mate", "group"];
/** Every livery, and none. */
const SIDES = LIVERIES.length + 1;

export const SYMBOL_VARIANTS = STATES * SIDES * HALOS.length;

export function symbolOutline(livery: number | null): string {
  return OUTLINES[livery ?? -1] ?? PLAIN_OUTLINE;
}

/** A number below `SYMBOL_VARIANTS`. Two symbols of one size and heading look alike if it is equal. */
export function symbolVariant({ gone, beaten, look }: UnitView, halo: Halo): number {
  const state = gone ? 5 : beaten ? 4 : look.damage;
  return (state * SIDES + (look.livery ?? LIVERIES.length)) * HALOS.length + HALOS.indexOf(halo);
}

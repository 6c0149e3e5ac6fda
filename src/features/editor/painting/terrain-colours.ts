import type { Terrain } from "../../../battle/battle.ts";

/** About how each kind looks on the map, for swatches and for a stroke that is still being drawn. */
export const TERRAIN_COLOURS: Readonly<Record<Terrain, string>> = {
  water: "#1c6783",
  shallows: "#62bdb4",
  land: "#86a35a",
  sand: "#e3cf98",
  road: "#b39a6d",
  woods: "#3f6f3c",
  reef: "#55696b",
  cliff: "#8d8677",
  wall: "#bdb6a6",
};

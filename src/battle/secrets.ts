import { footprint } from "../grid/hull.ts";
import { RectIndex } from "../grid/rect-index.ts";
import { type Rect, scaled } from "../grid/rect.ts";
import { subtractRects } from "../grid/region.ts";
import type { Battle, Chart, Secrets } from "./battle.ts";
import { isGone, type Unit } from "./unit.ts";

/** Until the GM says whose side the players are on, no side's figures are shown. */
export const DEFAULT_SECRETS: Secrets = { players: [], sight: null, exactHitPoints: false };

export function isOnPlayersSide({ secrets }: Pick<Battle, "secrets">, { side }: Pick<Unit, "side">): boolean {
  return side !== null && secrets.players.includes(side);
}

/** Whether the players see from it. */
export function givesPlayersSight(battle: Pick<Battle, "secrets">, unit: Unit): boolean {
  return isOnPlayersSide(battle, unit) && !unit.hidden && !isGone(unit);
}

/** Whether the players are told its hit points only as a state. */
export function hasSecretHitPoints(battle: Pick<Battle, "secrets">, unit: Pick<Unit, "side">): boolean {
  return !battle.secrets.exactHitPoints && !isOnPlayersSide(battle, unit);
}

/** Cells of the present scale, as cells of the chart as it was drawn. They need not be whole. */
export function toDrawnScale({ scale, drawnAt }: Chart, block: Rect): Rect {
  return scaled(block, scale, drawnAt);
}

/** How many cells the players see from their units, or `null` for any distance. */
export function sightInCells({ secrets: { sight }, chart }: Pick<Battle, "secrets" | "chart">): number | null {
  return sight === null ? null : Math.max(1, Math.floor(sight / chart.scale));
}

const indexes = new WeakMap<Battle["fog"], RectIndex>();

/** The banks of fog that reach into a block of the chart as it was drawn. */
export function fogOver(fog: Battle["fog"], block: Rect): Rect[] {
  if (fog.length === 0) return [];
  const index = indexes.get(fog) ?? new RectIndex(fog);
  indexes.set(fog, index);
  return index.search(block).flatMap((place) => fog[place] ?? []);
}

/** Whether fog lies over the whole of an area. */
export function isFogged({ fog, chart }: Battle, area: Rect): boolean {
  if (fog.length === 0) return false;
  const block = toDrawnScale(chart, area);
  return subtractRects([block], fogOver(fog, block)).length === 0;
}

export function isInFog(battle: Battle, unit: Unit): boolean {
  return isFogged(battle, footprint(unit));
}

/** Whether painted fog or a range of sight keeps any of the map from the players. */
export function hasFog({ fog, secrets }: Pick<Battle, "fog" | "secrets">): boolean {
  return fog.length > 0 || secrets.sight !== null;
}

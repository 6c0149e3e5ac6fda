import { everyoneWithin } from "../battle/whereabouts.ts";
import type { Cell } from "../grid/facing.ts";
import { cellRect, centreOf, contains, grown } from "../grid/rect.ts";
import { type UnitView, viewIn } from "../view/battle-view.ts";
import type { Mark } from "../view/manoeuvres.ts";
import type { Screen } from "../view/screen.ts";
import { type Lens, toMap } from "./lens.ts";
import { drawnRect } from "./overlays.ts";

/** In screen pixels. */
const MARK_REACH = 26;
const SMALLEST_TARGET = 20;
/** How many cells from its own a unit may be drawn. */
const ASTRAY = 3;

/** What lies under the pointer. */
export interface Spot {
  readonly at: Cell;
  readonly unit: UnitView | null;
  readonly mark: Mark | null;
  /** The pointer is on the unit's label, by which it cannot be dragged. */
  readonly onLabel?: boolean;
}

function unitAt({ battle, scene }: Screen, at: Cell, k: number): UnitView | null {
  const isUnder = (unit: UnitView, slack: number): boolean => contains(grown(drawnRect(unit), slack), at);
  const offCentre = (unit: UnitView): number => {
    const middle = centreOf(drawnRect(unit));
    return Math.hypot(middle.x - at.x, middle.y - at.y);
  };
  const isNear = (unit: UnitView): boolean => {
    if (!unit.shown) return false;
    if (!unit.aboard) return isUnder(unit, Math.max(0, (SMALLEST_TARGET / k - Math.min(unit.beam, unit.length)) / 2));
    // A counter is round, which leaves the corners of even a full deck to its ship.
    return offCentre(unit) <= 0.48 * unit.length * unit.girth;
  };
  const depth = ({ gone, aboard }: UnitView): number => (gone ? 3 : aboard ? Number(aboard.below) : 2);
  const around = grown(cellRect({ x: Math.floor(at.x), y: Math.floor(at.y) }), Math.ceil(SMALLEST_TARGET / k) + ASTRAY);
  const [unit = null] = everyoneWithin(scene.battle, around)
    .flatMap(({ id }) => viewIn(battle, id) ?? [])
    .filter(isNear)
    .sort(
      (a, b) =>
        b.altitude - a.altitude ||
        depth(a) - depth(b) ||
        Number(isUnder(b, 0)) - Number(isUnder(a, 0)) ||
        (isUnder(a, 0) ? a.length * a.beam - b.length * b.beam : offCentre(a) - offCentre(b)),
    );
  return unit;
}

/** How near the pointer must be to a mark, in pixels, for the mark to win over the unit under it. */
function reachOver({ turn }: Screen, unit: UnitView | null, mark: Mark, k: number): number {
  if (turn?.creature) return unit?.creature && !unit.gone && !unit.aboard?.below ? 0 : Math.max(0.75 * k, 10);
  if (!unit) return MARK_REACH;
  return unit.gone || unit.id === turn?.id || mark.kind === "impact" ? 16 : 7;
}

/** `labelled` is the id of the unit whose label is under the pointer. */
export function spotAt(screen: Screen, lens: Lens, pixel: Cell, labelled: string | undefined): Spot {
  const at = toMap(lens, pixel);
  const off = ({ x, y }: Cell): number => Math.hypot(x - at.x, y - at.y) * lens.k;
  const mark = screen.marks.reduce<Mark | null>((best, each) => (best && off(best) <= off(each) ? best : each), null);
  const named = viewIn(screen.battle, labelled);
  const unit = unitAt(screen, at, lens.k);
  if (mark && off(mark) <= reachOver(screen, unit ?? named ?? null, mark, lens.k)) return { at, unit: null, mark };
  return named && !unit?.aboard ? { at, unit: named, mark: null, onLabel: true } : { at, unit, mark: null };
}

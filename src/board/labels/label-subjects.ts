import type { Cell } from "../../grid/facing.ts";
import { fieldsOf } from "../../rules/orders.ts";
import type { Aim } from "../../view/orders/aiming.ts";
import type { Screen } from "../../view/screen.ts";
import { activeOnMap, nearestFoe } from "../camera/extents.ts";
import { aimsShown } from "../overlays/order-overlay.ts";
import { isOnFoot } from "../overlays/walk-range.ts";
import { type AreaCaption, goalCaptions } from "../overlays/zones.ts";
import type { BoardUnit } from "../units/board-unit.ts";
import type { UnitsLayer } from "../units/units-layer.ts";

/** With more hulls than this in sight, labels would hide them, so only those of present interest get one. */
const MAX_LABELLED_HULLS = 24;
/** Among so many hulls, only this many of the best targets show their odds. */
const MAX_TARGETS_IN_CROWD = 5;

/** What there is to label. */
export interface LabelSubjects {
  /** The units that may get a label, and the people whose counters a label should not cover. */
  readonly units: readonly BoardUnit[];
  readonly aims: readonly Aim[];
  /** The ends of the active unit's moves, which its own label keeps off if it can. */
  readonly marks: readonly Cell[];
  readonly captions: readonly AreaCaption[];
  readonly activeId: string | null;
  /** The enemy to point the way to while there is nothing to fire at. */
  readonly foeId: string | null;
  /** The units that the GM has selected or is pointing at. */
  readonly watchedIds: readonly (string | null | undefined)[];
}

/** Finds what to label. The searches through all units are made once for each screen, and not at each frame. */
export class LabelSubjectFinder {
  private marks: Screen["marks"] | null = null;
  private activeId: string | null = null;
  private foeId: string | null = null;

  show({ battle, marks }: Screen): void {
    this.activeId = activeOnMap(battle)?.id ?? null;
    if (marks !== this.marks) this.foeId = (marks.length > 0 && nearestFoe(battle)?.id) || null;
    this.marks = marks;
  }

  find(screen: Screen, { units, ghosts, zones }: UnitsLayer, hoveredId: string | undefined): LabelSubjects {
    const { activeId, foeId } = this;
    const aims = aimsShown(screen);
    const watchedIds = [hoveredId, screen.selected, fieldsOf(screen.preview?.order).at];
    const hulls = units.seen.filter(({ view }) => view.actor && !view.gone && !view.look.token);
    const crowded = hulls.length > MAX_LABELLED_HULLS;
    const targetIds = (crowded ? aims.slice(0, MAX_TARGETS_IN_CROWD) : aims).map(({ target }) => target);
    const candidates = new Set([
      ...(crowded ? units.pictured.filter(({ view }) => view.look.token) : units.seen),
      ...[activeId, foeId, ...watchedIds, ...targetIds].flatMap((id) => units.byId.get(id ?? "") ?? []),
    ]);
    return {
      // The ghost of a move must not be hidden by its own ship's label.
      units: [...candidates].filter(({ view }) => !ghosts.byId.has(view.id)),
      aims,
      marks: isOnFoot(screen.marks) ? [] : screen.marks,
      captions: [...goalCaptions(screen.battle), ...zones.captions],
      activeId,
      foeId,
      watchedIds,
    };
  }
}

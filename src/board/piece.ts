import type { UnitView } from "../view/battle-view.ts";
import { type Bearing, bearingOf, offsetFrom } from "./bearing.ts";
import type { Ship } from "./ship.ts";

export type Halo = "group" | "mate" | null;

/** One unit on the board. In an animation it lags behind the battle, which has already changed. */
export class Piece {
  view: UnitView;
  bearing: Bearing;
  /** The hit points that its label shows. */
  hp: number | null;
  /** While it is shown walking, its deck does not carry it. */
  walking = false;
  /** From 0, afloat, to 1, under. */
  depth = 0;
  halo: Halo = null;
  /** Only while it is near enough to be drawn in full. */
  sprite: Ship | null = null;
  symbolic = false;

  constructor(view: UnitView) {
    this.view = view;
    this.bearing = bearingOf(view);
    this.hp = view.hp;
  }

  show(view: UnitView): void {
    this.view = view;
    this.bearing = bearingOf(view);
    this.hp = view.hp;
    this.walking = false;
    this.depth = 0;
    this.sprite?.show(view);
  }

  steer(bearing: Bearing): void {
    this.bearing = bearing;
    this.sprite?.steer(bearing);
  }

  settle(depth: number): void {
    this.depth = depth;
    this.sprite?.settle(depth);
  }

  /** Puts a rider on its square of a deck, wherever that deck is drawn. */
  rideOn({ bearing, view: hull }: Piece): void {
    const { seat, length: span } = this.view;
    if (!seat || this.walking) return;
    const place = offsetFrom(bearing, seat.x + (span - hull.length) / 2, seat.y + (span - hull.beam) / 2);
    this.steer({ ...place, angle: bearing.angle });
  }
}

import { Container } from "pixi.js";
import type { UnitView } from "../view/battle-view.ts";
import { Pen } from "./pen.ts";
import type { ShipPictures } from "./ship-pictures.ts";
import { deckLayer, type Optics, Ship } from "./ship.ts";

/** A layer of ships that follows a list of views. */
export class Fleet extends Container {
  readonly ships = new Map<string, Ship>();
  private readonly decks = new Map<number, Pen>();
  private pixel = 1;

  constructor() {
    super({ sortableChildren: true });
  }

  /** Ships in `waiting` stay as they are, for an animation to bring up to date. */
  show(all: readonly UnitView[], waiting?: ReadonlySet<string>): void {
    const units = all.filter(({ shown }) => shown);
    const present = new Set(units.map(({ id }) => id));
    for (const [id, ship] of this.ships) {
      if (present.has(id)) continue;
      ship.destroy({ children: true });
      this.ships.delete(id);
    }
    for (const unit of units) {
      const ship = this.ships.get(unit.id);
      if (!ship) this.ships.set(unit.id, this.addChild(new Ship(unit)));
      else if (!waiting?.has(unit.id)) ship.show(unit);
    }
  }

  clearDecks(pixel: number): void {
    this.pixel = pixel;
    for (const pen of this.decks.values()) pen.restart(pixel);
  }

  /** Draws over the hulls at one height and under their people. */
  deckAt(altitude: number): Pen {
    const pen = this.decks.get(altitude) ?? this.addChild(new Pen({ zIndex: deckLayer(altitude) }).restart(this.pixel));
    this.decks.set(altitude, pen);
    return pen;
  }

  carryRiders(): void {
    for (const rider of this.ships.values()) {
      const ship = this.ships.get(rider.view.aboard?.ship ?? "");
      if (ship) rider.rideOn(ship);
    }
  }

  dress(pictures: ShipPictures, optics: Optics): void {
    for (const ship of this.ships.values()) ship.dress(pictures, optics);
  }
}

import { Container, Texture } from "pixi.js";
import type { Rect } from "../grid/rect.ts";
import type { UnitView } from "../view/battle-view.ts";
import type { Lens } from "./lens.ts";
import { Pen } from "./pen.ts";
import { Piece } from "./piece.ts";
import type { ShipPictures } from "./ship-pictures.ts";
import { deckLayer, type Optics, Ship, SYMBOL_ZOOM } from "./ship.ts";
import { Symbols } from "./symbols.ts";

/** So few keep their sprites out of sight too, so that none is ever late. */
const FEW = 48;
/** A fleet is too many to label, so its sides must be plain from farther in. In pixels to a foot. */
const FLEET_SYMBOL_ZOOM = 0.55;
/** With more hulls in sight than the first they become symbols at any zoom, until there are fewer than the second. */
const CROWD = { gathers: 240, thins: 200 };

function isWithin({ bearing, view }: Piece, { x, y, width, height }: Rect): boolean {
  // Its wake trails about as far again as its hull.
  const reach = 1.5 * Math.max(view.length, view.beam);
  return (
    bearing.x > x - reach && bearing.x < x + width + reach && bearing.y > y - reach && bearing.y < y + height + reach
  );
}

/** A layer of ships that follows a list of views. Only those in sight are drawn: as sprites, or far out as symbols. */
export class Fleet extends Container {
  readonly ships = new Map<string, Piece>();
  /** Those in sight, and those that have sprites. */
  seen: readonly Piece[] = [];
  pictured: readonly Piece[] = [];
  /** Whether hulls are drawn as symbols. */
  far = false;
  private crowded = false;
  private riders: readonly Piece[] = [];
  private readonly symbols = this.addChild(new Symbols({ zIndex: deckLayer(0) - 2 }));
  private readonly decks = new Map<number, Pen>();
  private pixel = 1;

  constructor() {
    super({ sortableChildren: true });
  }

  /** Ships in `waiting` stay as they are, for an animation to bring up to date. */
  show(all: readonly UnitView[], waiting?: ReadonlySet<string>): void {
    const units = all.filter(({ shown }) => shown);
    const riders: Piece[] = [];
    for (const unit of units) {
      let ship = this.ships.get(unit.id);
      if (!ship) this.ships.set(unit.id, (ship = new Piece(unit)));
      const settled = ship.view === unit && !ship.walking && !unit.aboard && ship.hp === unit.hp && ship.depth === 0;
      if (!settled && !waiting?.has(unit.id)) ship.show(unit);
      if (ship.view.aboard) riders.push(ship);
    }
    this.riders = riders;
    if (this.ships.size === units.length) return;
    const present = new Set(units.map(({ id }) => id));
    for (const id of this.ships.keys()) if (!present.has(id)) this.ships.delete(id);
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

  /** Keeps people's counters upright on a map that has been turned. */
  standUp(angle: number): void {
    for (const { sprite, view } of this.pictured) if (sprite && view.look.token) sprite.rotation = angle;
  }

  carryRiders(): void {
    for (const rider of this.riders) {
      const ship = this.ships.get(rider.view.aboard?.ship ?? "");
      if (ship) rider.rideOn(ship);
    }
  }

  /** Works out what lies in an area, and how each is drawn. Sprites are dressed when they are new, or `afresh`. */
  survey(area: Rect, lens: Lens, pictures: ShipPictures, optics: Optics, afresh: boolean): void {
    const few = this.ships.size <= FEW;
    const seen: Piece[] = [];
    let hulls = 0;
    for (const ship of this.ships.values())
      if ((few || isWithin(ship, area)) && seen.push(ship) && !ship.view.creature) hulls++;
    this.crowded = hulls > (this.crowded ? CROWD.thins : CROWD.gathers);
    const zoom = lens.k / optics.feetPerCell;
    const distant = zoom < SYMBOL_ZOOM;
    this.far = distant || this.crowded || (hulls > FEW && zoom < FLEET_SYMBOL_ZOOM);

    const [pictured, wrecks, symbols]: [Piece[], Piece[], Piece[]] = [[], [], []];
    for (const ship of seen) {
      const { look, actor, gone } = ship.view;
      if (distant && look.token) continue;
      const symbolic = this.far && actor && !look.token && !(gone && few);
      if (!symbolic) pictured.push(ship);
      if (!symbolic && (afresh || !ship.sprite)) this.spriteOf(ship).dress(pictures, optics);
      // It stays a symbol until its picture is baked.
      ship.symbolic = symbolic || (ship.symbolic && ship.sprite?.texture === Texture.EMPTY);
      if (ship.symbolic) (gone ? wrecks : symbols).push(ship);
    }
    const kept = new Set(pictured);
    for (const ship of this.pictured) {
      if (kept.has(ship)) continue;
      ship.sprite?.destroy({ children: true });
      ship.sprite = null;
    }
    Object.assign(this, { seen, pictured });
    this.symbols.show(wrecks.concat(symbols), lens, optics.feetPerCell, optics.density);
  }

  private spriteOf(ship: Piece): Ship {
    if (ship.sprite) return ship.sprite;
    ship.sprite = this.addChild(new Ship(ship.view));
    ship.steer(ship.bearing);
    return ship.sprite;
  }
}

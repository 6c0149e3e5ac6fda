import { Container, Texture } from "pixi.js";
import type { Rect } from "../../grid/rect.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { Viewport } from "../camera/viewport.ts";
import { Pen } from "../pen.ts";
import { BoardUnit } from "./board-unit.ts";
import { UnitSymbols } from "./symbols.ts";
import { deckZIndex, type SpriteScale, SYMBOL_ZOOM, UnitSprite } from "./unit-sprite.ts";
import type { UnitTextures } from "./unit-textures.ts";

/** So few keep their sprites out of sight too, so that none is ever late. */
const FEW = 48;
/** A fleet is too many to label, so its sides must be plain from farther in. In pixels to a foot. */
const FLEET_SYMBOL_ZOOM = 0.55;
/** With more hulls in sight than the first they become symbols at any zoom, until there are fewer than the second. */
const CROWD = { gathers: 240, thins: 200 };

function isWithin({ placement, view }: BoardUnit, { x, y, width, height }: Rect): boolean {
  // Its wake trails about as far again as its hull.
  const reach = 1.5 * Math.max(view.length, view.beam);
  return (
    placement.x > x - reach &&
    placement.x < x + width + reach &&
    placement.y > y - reach &&
    placement.y < y + height + reach
  );
}

/** A layer of ships that follows a list of views. Only those in sight are drawn: as sprites, or far out as symbols. */
export class UnitSet extends Container {
  readonly byId = new Map<string, BoardUnit>();
  /** Those in sight, and those that have sprites. */
  seen: readonly BoardUnit[] = [];
  pictured: readonly BoardUnit[] = [];
  /** Whether hulls are drawn as symbols. */
  usesSymbols = false;
  private crowded = false;
  private riders: readonly BoardUnit[] = [];
  private readonly symbols = this.addChild(new UnitSymbols({ zIndex: deckZIndex(0) - 2 }));
  private readonly decks = new Map<number, Pen>();
  private pixel = 1;

  constructor() {
    super({ sortableChildren: true });
  }

  /** Ships in `waiting` stay as they are, for an animation to bring up to date. */
  show(all: readonly UnitView[], waiting?: ReadonlySet<string>): void {
    const units = all.filter(({ shown }) => shown);
    const riders: BoardUnit[] = [];
    for (const unit of units) {
      let ship = this.byId.get(unit.id);
      if (!ship) this.byId.set(unit.id, (ship = new BoardUnit(unit)));
      const settled = ship.view === unit && !ship.moving && !unit.aboard && ship.hp === unit.hp && ship.sinkDepth === 0;
      if (!settled && !waiting?.has(unit.id)) ship.show(unit);
      if (ship.view.aboard) riders.push(ship);
    }
    this.riders = riders;
    if (this.byId.size === units.length) return;
    const present = new Set(units.map(({ id }) => id));
    for (const id of this.byId.keys()) if (!present.has(id)) this.byId.delete(id);
  }

  clearDecks(pixel: number): void {
    this.pixel = pixel;
    for (const pen of this.decks.values()) pen.reset(pixel);
  }

  /** Draws over the hulls at one height and under their people. */
  deckPenAt(altitude: number): Pen {
    const pen = this.decks.get(altitude) ?? this.addChild(new Pen({ zIndex: deckZIndex(altitude) }).reset(this.pixel));
    this.decks.set(altitude, pen);
    return pen;
  }

  /** Keeps people's counters upright on a map that has been turned. */
  keepCountersUpright(angle: number): void {
    for (const { sprite, view } of this.pictured) if (sprite && view.look.token) sprite.rotation = angle;
  }

  carryRiders(): void {
    for (const rider of this.riders) {
      const ship = this.byId.get(rider.view.aboard?.ship ?? "");
      if (ship) rider.rideOn(ship);
    }
  }

  /** Works out what lies in an area, and how each is drawn. Sprites are dressed when they are new, or `afresh`. */
  update(area: Rect, viewport: Viewport, pictures: UnitTextures, spriteScale: SpriteScale, afresh: boolean): void {
    const few = this.byId.size <= FEW;
    const seen: BoardUnit[] = [];
    let hulls = 0;
    for (const ship of this.byId.values())
      if ((few || isWithin(ship, area)) && seen.push(ship) && !ship.view.creature) hulls++;
    this.crowded = hulls > (this.crowded ? CROWD.thins : CROWD.gathers);
    const zoom = viewport.k / spriteScale.feetPerCell;
    const distant = zoom < SYMBOL_ZOOM;
    this.usesSymbols = distant || this.crowded || (hulls > FEW && zoom < FLEET_SYMBOL_ZOOM);

    const [pictured, wrecks, symbols]: [BoardUnit[], BoardUnit[], BoardUnit[]] = [[], [], []];
    for (const ship of seen) {
      const { look, actor, gone } = ship.view;
      if (distant && look.token) continue;
      const symbolic = this.usesSymbols && actor && !look.token && !(gone && few);
      if (!symbolic) pictured.push(ship);
      if (!symbolic && (afresh || !ship.sprite)) this.spriteOf(ship).updateTextures(pictures, spriteScale);
      // It stays a symbol until its picture is baked.
      ship.isSymbol = symbolic || (ship.isSymbol && ship.sprite?.texture === Texture.EMPTY);
      if (ship.isSymbol) (gone ? wrecks : symbols).push(ship);
    }
    const kept = new Set(pictured);
    for (const ship of this.pictured) {
      if (kept.has(ship)) continue;
      ship.sprite?.destroy({ children: true });
      ship.sprite = null;
    }
    Object.assign(this, { seen, pictured });
    this.symbols.show(wrecks.concat(symbols), viewport, spriteScale.feetPerCell, spriteScale.density);
  }

  private spriteOf(ship: BoardUnit): UnitSprite {
    if (ship.sprite) return ship.sprite;
    ship.sprite = this.addChild(new UnitSprite(ship.view));
    ship.moveTo(ship.placement);
    return ship.sprite;
  }
}

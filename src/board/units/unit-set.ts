import { Container, Texture } from "pixi.js";
import type { Rect } from "../../grid/rect.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { Viewport } from "../camera/viewport.ts";
import { Pen } from "../pen.ts";
import { BoardUnit } from "./board-unit.ts";
import { UnitSymbols } from "./symbols.ts";
import { deckZIndex, type SpriteScale, SYMBOL_ZOOM, UnitSprite } from "./unit-sprite.ts";
import type { UnitTextures } from "./unit-textures.ts";

/** In a battle of so few, units out of sight keep their sprites too, so that none appears late. */
const FEW_UNITS = 48;
/** A large fleet has no labels, so it turns to symbols sooner, to keep its sides plain. In pixels to a foot. */
const FLEET_SYMBOL_ZOOM = 0.55;
/** With more hulls in sight than `gathers` they are symbols at any zoom, until there are fewer than `thins`. */
const CROWD_HULLS = { gathers: 240, thins: 200 };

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

/** Keeps a `BoardUnit` for each of a list of views. Only those in sight are drawn: as sprites, or far out as symbols. */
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

  /** Units in `animatedIds` stay as they are, for the animation to bring up to date. */
  show(all: readonly UnitView[], animatedIds?: ReadonlySet<string>): void {
    const units = all.filter(({ shown }) => shown);
    const riders: BoardUnit[] = [];
    for (const view of units) {
      let unit = this.byId.get(view.id);
      if (!unit) this.byId.set(view.id, (unit = new BoardUnit(view)));
      const settled = unit.view === view && !unit.moving && !view.aboard && unit.hp === view.hp && unit.sinkDepth === 0;
      if (!settled && !animatedIds?.has(view.id)) unit.show(view);
      if (unit.view.aboard) riders.push(unit);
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

  /** The pen that draws over the hulls at one height and under their people. */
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
      const unit = this.byId.get(rider.view.aboard?.ship ?? "");
      if (unit) rider.rideOn(unit);
    }
  }

  /** Works out which units lie in an area, and how each is drawn. Sprites get textures when new, or if `unitsChanged`. */
  update(
    area: Rect,
    viewport: Viewport,
    textures: UnitTextures,
    spriteScale: SpriteScale,
    unitsChanged: boolean,
  ): void {
    const few = this.byId.size <= FEW_UNITS;
    const seen: BoardUnit[] = [];
    let hulls = 0;
    for (const unit of this.byId.values())
      if ((few || isWithin(unit, area)) && seen.push(unit) && !unit.view.creature) hulls++;
    this.crowded = hulls > (this.crowded ? CROWD_HULLS.thins : CROWD_HULLS.gathers);
    const zoom = viewport.k / spriteScale.feetPerCell;
    const distant = zoom < SYMBOL_ZOOM;
    this.usesSymbols = distant || this.crowded || (hulls > FEW_UNITS && zoom < FLEET_SYMBOL_ZOOM);

    const [pictured, wrecks, symbols]: [BoardUnit[], BoardUnit[], BoardUnit[]] = [[], [], []];
    for (const unit of seen) {
      const { look, actor, gone } = unit.view;
      if (distant && look.token) continue;
      const asSymbol = this.usesSymbols && actor && !look.token && !(gone && few);
      if (!asSymbol) pictured.push(unit);
      if (!asSymbol && (unitsChanged || !unit.sprite)) this.spriteOf(unit).updateTextures(textures, spriteScale);
      // It stays a symbol until its picture is baked.
      unit.isSymbol = asSymbol || (unit.isSymbol && unit.sprite?.texture === Texture.EMPTY);
      if (unit.isSymbol) (gone ? wrecks : symbols).push(unit);
    }
    const kept = new Set(pictured);
    for (const unit of this.pictured) {
      if (kept.has(unit)) continue;
      unit.sprite?.destroy({ children: true });
      unit.sprite = null;
    }
    Object.assign(this, { seen, pictured });
    this.symbols.show(wrecks.concat(symbols), viewport, spriteScale.feetPerCell, spriteScale.density);
  }

  private spriteOf(unit: BoardUnit): UnitSprite {
    if (unit.sprite) return unit.sprite;
    unit.sprite = this.addChild(new UnitSprite(unit.view));
    unit.moveTo(unit.placement);
    return unit.sprite;
  }
}

import { Container, type Sprite } from "pixi.js";
import type { Cell } from "../grid/facing.ts";
import { centreOf, clamp, contains, overlaps, type Rect } from "../grid/rect.ts";
import { percent } from "../rules/words.ts";
import type { Aim } from "../view/aiming.ts";
import type { UnitView } from "../view/battle-view.ts";
import { FASTER, INK, TYPEFACE } from "./colours.ts";
import { type Lens, toScreen } from "./lens.ts";
import { labelFor, type Lettering, plate } from "./plates.ts";
import type { Ship } from "./ship.ts";

const MOST_LABELS = 48;
/** This many of the best targets keep a label at the edge of the screen when they are out of sight. */
const MOST_PINNED = 3;
const FIGURE_MS = 1500;

function discard(sprite: Sprite): void {
  sprite.destroy({ texture: true, textureSource: true });
}

export interface LabelOrder {
  readonly ships: Iterable<Ship>;
  readonly aims: readonly Aim[];
  readonly active: string | null;
  /** The units that the GM has selected or is pointing at. */
  readonly watched: readonly (string | null | undefined)[];
  readonly lens: Lens;
  readonly feetPerCell: number;
  readonly window: Rect;
  /** The part of the window that no panel covers. */
  readonly clearing: Rect;
  readonly lettering: Lettering;
}

/** The screen's box around a hull as it is drawn. */
function boxOf({ view: { length, beam }, bearing }: Ship, { lens }: LabelOrder): Rect {
  const [sin, cos] = [Math.abs(Math.sin(bearing.angle)), Math.abs(Math.cos(bearing.angle))];
  const [width, height] = [(cos * length + sin * beam) * lens.k, (sin * length + cos * beam) * lens.k];
  const { x, y } = toScreen(lens, bearing);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Above and below the hull, leaving the water ahead to the marks of its move. Out of sight, on the nearest edge. */
function placesFor(ship: Ship, hull: Rect, width: number, height: number, order: LabelOrder): Rect[] {
  const { clearing, lens, feetPerCell } = order;
  const gap = ship.view.look.token ? 4 : clamp((5 / feetPerCell) * lens.k, 6, 16);
  const [below, above] = [hull.y + hull.height + gap, hull.y - gap - height];
  const x = centreOf(hull).x - width / 2;
  const places = (ship.view.facing === "south" ? [above, below] : [below, above]).map((y) => ({ x, y, width, height }));
  if (overlaps(hull, clearing)) return places;
  return places.map((place) => ({
    ...place,
    x: clamp(x, clearing.x, clearing.x + clearing.width - width),
    y: clamp(place.y, clearing.y, clearing.y + clearing.height - height),
  }));
}

function arrowToward(hull: Rect, clearing: Rect): string {
  if (overlaps(hull, clearing)) return "";
  if (hull.x >= clearing.x + clearing.width) return "→ ";
  if (hull.x + hull.width <= clearing.x) return "← ";
  return hull.y < clearing.y ? "↑ " : "↓ ";
}

/** Lettering that keeps its size at any zoom. Where labels would pile up, the more important one stays. */
export class Labels extends Container {
  private labels = new Map<string, { key: string; sprite: Sprite; place: Rect }>();
  private figures: { sprite: Sprite; at: Cell; born: number }[] = [];

  /** The id of the unit whose label is at a pixel. */
  at(pixel: Cell): string | undefined {
    return [...this.labels].find(([, { place }]) => contains(place, pixel))?.[0];
  }

  arrange(order: LabelOrder): void {
    const { ships, aims, active, watched, window, clearing, lettering } = order;
    const odds = new Map(
      aims.map(({ target, hit, damage, measure }) => [
        target,
        `${percent(hit)} to hit · ${Math.round(damage)} ${measure === "damage" ? "dmg" : measure}`,
      ]),
    );
    const pinned = new Set(aims.slice(0, MOST_PINNED).map(({ target }) => target));
    const rank = ({ id }: UnitView): number => (watched.includes(id) ? 3 : id === active ? 2 : Number(odds.has(id)));
    const inView = [...ships]
      // People are named by their counters, and get a label only when they are looked at.
      .filter(({ view }) =>
        view.look.token ? watched.includes(view.id) : !view.gone && (view.actor || rank(view) > 0),
      )
      .map((ship) => ({ ship, hull: boxOf(ship, order) }))
      .filter(({ ship, hull }) => overlaps(window, hull) || pinned.has(ship.view.id))
      .sort((a, b) => rank(b.ship.view) - rank(a.ship.view))
      .slice(0, 4 * MOST_LABELS);
    const kept: typeof this.labels = new Map();
    for (const { ship, hull } of inView) {
      if (kept.size === MOST_LABELS) break;
      const { view, hp } = ship;
      const pin = pinned.has(view.id);
      const text = odds.has(view.id) ? `${pin ? arrowToward(hull, clearing) : ""}${odds.get(view.id)}` : "";
      const key = [
        view.name,
        view.badges,
        view.look.livery,
        hp,
        view.maxHp,
        text,
        view.id === active,
        lettering.size,
        lettering.density,
      ].join();
      const old = this.labels.get(view.id);
      const [width, height] = [old?.place.width ?? 90 * lettering.size, (text ? 44 : 25) * lettering.size];
      const free = placesFor(ship, hull, width, height, pin ? order : { ...order, clearing: window }).filter(
        (rect) => ![...kept.values()].some((other) => overlaps(other.place, rect)),
      );
      const clear = free.find((rect) => view.look.token ?? !inView.some((other) => overlaps(other.hull, rect)));
      const place = clear ?? (rank(view) > 1 || pin ? free[0] : undefined);
      if (!place) continue;
      const sprite = old?.key === key ? old.sprite : this.addChild(labelFor(ship, text, view.id === active, lettering));
      sprite.position.set(centreOf(place).x - sprite.width / 2, place.y);
      kept.set(view.id, { key, sprite, place: { ...place, x: sprite.x, width: sprite.width } });
    }
    for (const [id, { sprite }] of this.labels) if (kept.get(id)?.sprite !== sprite) discard(sprite);
    this.labels = kept;
  }

  /** Floats a change of hit points up from a place on the map. */
  announce(at: Cell, change: number, lettering: Lettering): void {
    const text = change < 0 ? `−${-change}` : `+${change}`;
    const sprite = plate(lettering, 120, 44, (brush) => {
      Object.assign(brush, { font: `700 32px "${TYPEFACE}"`, lineWidth: 6, lineJoin: "round", strokeStyle: INK });
      brush.fillStyle = change < 0 ? "#ffd9a0" : FASTER;
      brush.strokeText(text, 60, 22);
      brush.fillText(text, 60, 22);
    });
    this.figures.push({ sprite: this.addChild(sprite), at, born: performance.now() });
  }

  /** Says whether any figure is still afloat. */
  advance(now: number, lens: Lens): boolean {
    const busy = this.figures.length > 0;
    this.figures = this.figures.filter(({ sprite, at, born }) => {
      const age = Math.max(0, now - born) / FIGURE_MS;
      const { x, y } = toScreen(lens, at);
      sprite.position.set(x - sprite.width / 2, y - sprite.height * (1 + Math.sqrt(age)));
      sprite.alpha = 1 - age ** 4;
      if (age >= 1) discard(sprite);
      return age < 1;
    });
    return busy;
  }
}

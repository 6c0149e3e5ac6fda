import { Container, Sprite } from "pixi.js";
import { colourOf, hullColour } from "../art/liveries.ts";
import type { Cell } from "../grid/facing.ts";
import { contains, overlaps, type Rect } from "../grid/rect.ts";
import { percent } from "../rules/words.ts";
import type { Aim } from "../view/aiming.ts";
import { type Brush, painted, textureOf } from "./canvas.ts";
import { BRASS, FASTER, INK, TYPEFACE } from "./colours.ts";
import { type Lens, toScreen } from "./lens.ts";
import { traceEmblem } from "./ship-pictures.ts";
import type { Ship } from "./ship.ts";

const MOST_LABELS = 48;
const LONGEST_LABEL = 160;
const FIGURE_MS = 1500;

/** How large lettering is: `size` screen pixels to a design pixel, drawn with `density` device pixels to each. */
export interface Lettering {
  readonly size: number;
  readonly density: number;
}

function plate({ size, density }: Lettering, width: number, height: number, paint: (brush: Brush) => void): Sprite {
  const canvas = painted(width * size * density, height * size * density, (brush) => {
    brush.scale(size * density, size * density);
    brush.textAlign = "center";
    brush.textBaseline = "middle";
    paint(brush);
  });
  return new Sprite({ texture: textureOf(canvas), scale: 1 / density, roundPixels: true });
}

function box(
  brush: Brush,
  colour: string,
  ...[x, y, width, height, radius]: [number, number, number, number, number]
): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  brush.fillStyle = colour;
  brush.fill();
}

const ruler = painted(1, 1, () => undefined).getContext("2d");

function widthOf(text: string, font: string): number {
  if (ruler) ruler.font = font;
  return Math.min(LONGEST_LABEL, ruler?.measureText(text).width ?? LONGEST_LABEL);
}

/** A ship's name, side and hull, with its odds above if it can be fired at. */
function labelFor({ view, hp }: Ship, odds: string, active: boolean, lettering: Lettering): Sprite {
  const font = `700 13px "${TYPEFACE}"`;
  const state = view.beaten ? (view.badges.at(-1) ?? "") : "";
  const name = state ? `${view.name} · ${state}` : view.name;
  const width = Math.ceil(Math.max(widthOf(name, font) + 28, widthOf(odds, font) + 16, 60));
  return plate(lettering, width, odds ? 44 : 25, (brush) => {
    box(brush, active ? BRASS : `${INK}00`, 0, 0, width, 25, 6);
    box(brush, active ? INK : `${INK}d0`, 1, 1, width - 2, 23, 5);
    brush.font = font;
    brush.fillStyle = "#f4efe2";
    brush.fillText(name, width / 2 + 7, 10.5, LONGEST_LABEL);
    traceEmblem(brush, view.look.livery, 12, 10, 4.5);
    brush.fillStyle = colourOf(view.look.livery);
    brush.fill();
    if (hp !== null && view.maxHp) {
      const share = Math.min(1, hp / view.maxHp);
      box(brush, "#ffffff26", 6, 18, width - 12, 3, 1.5);
      box(brush, hullColour(share), 6, 18, (width - 12) * share, 3, 1.5);
    }
    if (!odds) return;
    const pill = widthOf(odds, font) + 14;
    box(brush, BRASS, (width - pill) / 2, 26, pill, 18, 9);
    brush.fillStyle = INK;
    brush.fillText(odds, width / 2, 35.5);
  });
}

function discard(sprite: Sprite): void {
  sprite.destroy({ texture: true, textureSource: true });
}

export interface LabelOrder {
  readonly ships: Iterable<Ship>;
  readonly aims: readonly Aim[];
  readonly active: string | null;
  readonly selected: string | null;
  readonly lens: Lens;
  readonly feetPerCell: number;
  readonly window: Rect;
  readonly lettering: Lettering;
}

/** Lettering that keeps its size at any zoom. Where labels would pile up, the more important one stays. */
export class Labels extends Container {
  private labels = new Map<string, { key: string; sprite: Sprite }>();
  private figures: { sprite: Sprite; at: Cell; born: number }[] = [];

  arrange({ ships, aims, active, selected, lens, feetPerCell, window, lettering }: LabelOrder): void {
    const odds = new Map(
      aims.map(({ target, hit, damage }) => [target, `${percent(hit)} to hit · ${Math.round(damage)} dmg`]),
    );
    const rank = ({ view: { id } }: Ship): number => (id === active ? 3 : id === selected ? 2 : Number(odds.has(id)));
    const candidates = [...ships]
      .filter(
        (ship) =>
          !ship.view.gone && (ship.view.actor || rank(ship) > 0) && contains(window, toScreen(lens, ship.bearing)),
      )
      .sort((a, b) => rank(b) - rank(a));
    const taken: Rect[] = [];
    const kept: typeof this.labels = new Map();
    for (const ship of candidates.slice(0, 4 * MOST_LABELS)) {
      if (taken.length === MOST_LABELS) break;
      const { view, bearing, hp } = ship;
      const { length, beam } = view.look;
      const half =
        ((Math.abs(Math.sin(bearing.angle)) * length + Math.abs(Math.cos(bearing.angle)) * beam) / 2 / feetPerCell) *
        lens.k;
      const centre = toScreen(lens, bearing);
      const text = odds.get(view.id) ?? "";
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
      const width = old?.sprite.width ?? 90 * lettering.size;
      const height = (text ? 44 : 25) * lettering.size;
      const gap = half + Math.max(6, (5 / feetPerCell) * lens.k);
      const [below, above] = [centre.y + gap, centre.y - gap - height];
      // The water ahead is where the marks of its move are.
      const place = (view.facing === "south" ? [above, below] : [below, above])
        .map((y) => ({ x: centre.x - width / 2, y, width, height }))
        .find((rect) => !taken.some((other) => overlaps(other, rect)));
      if (!place) continue;
      const sprite = old?.key === key ? old.sprite : this.addChild(labelFor(ship, text, view.id === active, lettering));
      sprite.position.set(centre.x - sprite.width / 2, place.y);
      taken.push({ ...place, x: sprite.x, width: sprite.width });
      kept.set(view.id, { key, sprite });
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

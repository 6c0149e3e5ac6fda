import { Container, type Sprite } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";
import { cellRect, centreOf, clamp, contains, overlaps, type Rect } from "../../grid/rect.ts";
import { percent } from "../../rules/words.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { Aim } from "../../view/orders/aiming.ts";
import { rotatedBounds, toScreen, type Viewport } from "../camera/viewport.ts";
import { BRASS, FASTER, INK, TYPEFACE } from "../colours.ts";
import type { AreaCaption } from "../overlays/zones.ts";
import type { Placement } from "../placement.ts";
import type { BoardUnit } from "../units/board-unit.ts";
import type { UnitSet } from "../units/unit-set.ts";
import { type LabelArt, pillLabel, type TextScale, textSprite, unitLabel } from "./label-art.ts";
import { type LabelRequest, placeLabel } from "./label-layout.ts";

const MOST_LABELS = 48;
/** With more hulls than this in sight, their labels would hide them. Only the best few targets then show their odds. */
const MOST_NAMED = 24;
const MOST_TARGETS = 5;
/** This many of the best targets keep a label at the edge of the screen when they are out of sight. */
const MOST_PINNED = 3;
/** Below this many pixels to a square, odds beside every counter would bury the deck. */
const CHIP_PIXELS = 16;
const HP_CHANGE_MS = 1500;

function discard(sprite: Sprite): void {
  sprite.destroy({ texture: true, textureSource: true });
}

export interface LabelInputs {
  readonly units: Iterable<BoardUnit>;
  readonly aims: readonly Aim[];
  /** The ends of the active unit's moves, which its own label keeps off if it can. */
  readonly marks: readonly Cell[];
  readonly captions: readonly AreaCaption[];
  readonly active: string | null;
  /** The enemy to point the way to while there is nothing to fire at. */
  readonly foe: string | null;
  /** The units that the GM has selected or is pointing at. */
  readonly watched: readonly (string | null | undefined)[];
  readonly viewport: Viewport;
  readonly feetPerCell: number;
  readonly window: Rect;
  /** The part of the window that no panel covers. */
  readonly clearArea: Rect;
  readonly panels: readonly Rect[];
  readonly textScale: TextScale;
}

/** The ships that may get a label. Where there are too many for all to have one, only those of present interest do. */
export function labelCandidates(
  fleet: UnitSet,
  ids: readonly (string | null | undefined)[],
  aims: readonly Aim[],
): Iterable<BoardUnit> {
  const isCrowded = fleet.seen.filter(({ view }) => view.actor && !view.gone && !view.look.token).length > MOST_NAMED;
  const ships = isCrowded ? fleet.pictured.filter(({ view }) => view.look.token) : fleet.seen;
  const targets = (isCrowded ? aims.slice(0, MOST_TARGETS) : aims).map(({ target }) => target);
  return new Set([...ships, ...[...ids, ...targets].flatMap((id) => fleet.byId.get(id ?? "") ?? [])]);
}

/** The screen's box around something that lies on the map. */
function boxAbout(placement: Placement, length: number, beam: number, viewport: Viewport): Rect {
  const [width, height] = [length * viewport.k, beam * viewport.k];
  const { x, y } = toScreen(viewport, placement);
  return rotatedBounds(
    { x: x - width / 2, y: y - height / 2, width, height },
    placement.angle + (viewport.rotation?.angle ?? 0),
  );
}

function boxOf({ view: { length, beam, drawnScale }, placement }: BoardUnit, viewport: Viewport): Rect {
  return boxAbout(placement, length * drawnScale, beam * drawnScale, viewport);
}

function arrowToward(hull: Rect, clearArea: Rect): string {
  if (overlaps(hull, clearArea)) return "";
  if (hull.x >= clearArea.x + clearArea.width) return "→ ";
  if (hull.x + hull.width <= clearArea.x) return "← ";
  return hull.y < clearArea.y ? "↑ " : "↓ ";
}

interface WantedLabel extends Omit<LabelRequest, "width" | "height"> {
  readonly id: string;
  readonly of: "hull" | "person" | "area";
  legend(): LabelArt;
}

function oddsOn({ hit, damage, measure }: Aim, briefly: boolean): string {
  const amount = Math.round(damage);
  return briefly
    ? `${percent(hit)} · ${amount}`
    : `${percent(hit)} to hit · ${amount} ${measure === "damage" ? "dmg" : measure}`;
}

/** The most important first. People are named by their counters, and get a whole label only when they are looked at. */
function unitLabels(seen: readonly { ship: BoardUnit; box: Rect }[], order: LabelInputs): WantedLabel[] {
  const { active, watched, viewport, feetPerCell, window, clearArea } = order;
  const aims = order.aims.filter(({ damage }) => Math.round(damage) > 0);
  const odds = new Map(aims.map((aim) => [aim.target, aim]));
  const best = new Set(aims.length > 0 ? aims.slice(0, MOST_PINNED).map(({ target }) => target) : [order.foe]);
  const rank = ({ id, hirelings }: UnitView): number =>
    watched.includes(id) ? 3 : id === active ? 2 : Number(odds.has(id) || hirelings !== null);
  const isLabelled = (view: UnitView): boolean =>
    view.look.token
      ? watched.includes(view.id) || (odds.has(view.id) && viewport.k >= CHIP_PIXELS)
      : !view.gone && (view.actor || rank(view) > 0);
  const isPinned = ({ id, look }: UnitView): boolean => best.has(id) && !look.token;
  return seen
    .filter(({ ship: { view }, box }) => isLabelled(view) && (overlaps(window, box) || isPinned(view)))
    .sort((a, b) => rank(b.ship.view) - rank(a.ship.view))
    .slice(0, 4 * MOST_LABELS)
    .map(({ ship, box }) => {
      const { view } = ship;
      const { id, look } = view;
      const [aim, pinned] = [odds.get(id), isPinned(view)];
      const arrow = pinned ? arrowToward(box, clearArea) : "";
      return {
        id,
        subject: box,
        pinned,
        of: look.token ? "person" : "hull",
        gap: look.token ? 3 : clamp((5 / feetPerCell) * viewport.k, 6, 16),
        above: view.facing === "south" && !look.token,
        priority: pinned ? 2 : Math.min(2, rank(view)),
        legend: () =>
          aim && look.token && !watched.includes(id)
            ? pillLabel(oddsOn(aim, true), BRASS, INK)
            : unitLabel(ship, aim ? arrow + oddsOn(aim, false) : arrow.trim(), id === active),
      };
    });
}

function captionLabels({ captions, viewport, window, clearArea }: LabelInputs): WantedLabel[] {
  return captions
    .map(({ text, colour, area, pinned = false }, index) => {
      const subject = boxAbout({ ...centreOf(area), angle: 0 }, area.width, area.height, viewport);
      return {
        id: `area ${index}`,
        subject,
        pinned,
        of: "area" as const,
        gap: 4,
        above: true,
        priority: 1,
        legend: () =>
          pinned ? pillLabel(arrowToward(subject, clearArea) + text, colour, INK) : pillLabel(text, `${INK}d0`, colour),
      };
    })
    .filter(({ subject, pinned }) => pinned || overlaps(window, subject));
}

/** Lettering that keeps its size at any zoom. Where labels would pile up, the more important one stays. */
export class Labels extends Container {
  private labels = new Map<string, { key: string; sprite: Sprite; place: Rect; pickable: boolean }>();
  private hpChanges: { sprite: Sprite; at: Cell; born: number }[] = [];

  /** The id of the unit whose label is at a pixel. */
  unitAt(pixel: Cell): string | undefined {
    return [...this.labels].find(([, { place, pickable }]) => pickable && contains(place, pixel))?.[0];
  }

  arrange(order: LabelInputs): void {
    const { viewport, window, clearArea, panels, textScale } = order;
    const seen = [...order.units].map((ship) => ({ ship, box: boxOf(ship, viewport) }));
    const tags = [...unitLabels(seen, order), ...captionLabels(order)];
    const labels: Rect[] = [];
    const counters = seen
      .filter(({ ship, box }) => ship.sprite && ship.view.look.token && overlaps(window, box))
      .map(({ box }) => box);
    const hulls = tags.filter(({ of }) => of === "hull").map(({ subject }) => subject);
    const dots = order.marks.map((mark) => cellRect(toScreen(viewport, mark)));
    const kept: typeof this.labels = new Map();
    for (const tag of tags) {
      if (kept.size === MOST_LABELS) break;
      const { width, height, paint, key: words } = tag.legend();
      const request = { ...tag, width: width * textScale.size, height: height * textScale.size };
      // A person's odds belong beside the counter, deck or no deck.
      const shunned = tag.of === "person" ? [] : tag.id === order.active ? [...hulls, ...dots] : hulls;
      const place = placeLabel(request, { clearArea, panels, labels, counters, hulls: shunned });
      if (!place) continue;
      const key = [words, textScale.size, textScale.density].join();
      const old = this.labels.get(tag.id);
      const sprite = old?.key === key ? old.sprite : this.addChild(textSprite(textScale, width, height, paint));
      sprite.position.set(place.x, place.y);
      labels.push(place);
      kept.set(tag.id, { key, sprite, place, pickable: tag.of === "hull" });
    }
    for (const [id, { sprite }] of this.labels) if (kept.get(id)?.sprite !== sprite) discard(sprite);
    this.labels = kept;
  }

  /** Floats a change of hit points up from a place on the map. */
  showHpChange(at: Cell, change: number, { size, density }: TextScale, small: boolean): void {
    const text = change < 0 ? `−${-change}` : `+${change}`;
    const sprite = textSprite({ size: small ? 0.6 * size : size, density }, 120, 44, (context) => {
      Object.assign(context, { font: `700 32px "${TYPEFACE}"`, lineWidth: 6, lineJoin: "round", strokeStyle: INK });
      context.fillStyle = change < 0 ? "#ffd9a0" : FASTER;
      context.strokeText(text, 60, 22);
      context.fillText(text, 60, 22);
    });
    this.hpChanges.push({ sprite: this.addChild(sprite), at, born: performance.now() });
  }

  /** Says whether any figure is still afloat. */
  advance(now: number, viewport: Viewport): boolean {
    const busy = this.hpChanges.length > 0;
    this.hpChanges = this.hpChanges.filter(({ sprite, at, born }) => {
      const age = Math.max(0, now - born) / HP_CHANGE_MS;
      const { x, y } = toScreen(viewport, at);
      sprite.position.set(x - sprite.width / 2, y - sprite.height * (1 + Math.sqrt(age)));
      sprite.alpha = 1 - age ** 4;
      if (age >= 1) discard(sprite);
      return age < 1;
    });
    return busy;
  }
}

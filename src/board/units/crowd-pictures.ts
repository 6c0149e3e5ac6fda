import { type Container, Sprite } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";
import { enclosing, grown, type Rect } from "../../grid/rect.ts";
import { toMap, toScreen, type Viewport } from "../camera/viewport.ts";
import { canvasRestored$, type Context2D, destroyWithTexture, paintCanvas, textureOf } from "../canvas.ts";
import type { BoardUnit } from "./board-unit.ts";
import { RIM_FILL } from "./counter-rim.ts";
import { deckZIndex, type DrawnCounter } from "./unit-sprite.ts";

/** Fewer counters than this on a deck are quick enough to draw one by one. */
const MIN_CROWD = 30;
/** In device pixels to a cell. From nearer, few counters fit on the screen, and a deck's picture would be large. */
const MAX_ZOOM = 40;
/** In cells. An animation works out a rider's place by other sums than the battle does. */
const ROUNDING_ERROR = 1e-6;

interface Crowd {
  readonly counters: readonly DrawnCounter[];
  /** Made once the counters have stood still from one update to the next. */
  picture: CrowdPicture | null;
}

function isSameCounter(a: DrawnCounter, b: DrawnCounter | undefined): boolean {
  return (
    a.image === b?.image &&
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < ROUNDING_ERROR &&
    a.width === b.width &&
    a.alpha === b.alpha &&
    a.rimRadius === b.rimRadius
  );
}

/** The people who stand on each ship, by its id. */
function peopleByShip(units: readonly BoardUnit[]): Map<string, BoardUnit[]> {
  const decks = new Map<string, BoardUnit[]>();
  for (const unit of units) {
    const { aboard, look, toppled } = unit.view;
    if (!aboard || !look.token || toppled || unit.moving) continue;
    const people = decks.get(aboard.ship) ?? [];
    decks.set(aboard.ship, people);
    people.push(unit);
  }
  return decks;
}

/** Lowest first, or `null` while any is still waiting for its texture. */
function countersOf(people: readonly BoardUnit[]): DrawnCounter[] | null {
  const counters: DrawnCounter[] = [];
  for (const { sprite } of people) {
    const counter = sprite?.asCounter();
    if (!counter) return null;
    counters.push(counter);
  }
  return counters.sort((a, b) => a.zIndex - b.zIndex);
}

function paintCounters(context: Context2D, counters: readonly DrawnCounter[]): void {
  Object.assign(context, { fillStyle: RIM_FILL.color, globalAlpha: RIM_FILL.alpha });
  for (const { x, y, width, height, rimRadius } of counters) {
    context.beginPath();
    context.arc(x + width / 2, y + height / 2, rimRadius, 0, 2 * Math.PI);
    context.fill();
  }
  for (const { image, x, y, width, height, alpha } of counters) {
    context.globalAlpha = alpha;
    context.drawImage(image, x, y, width, height);
  }
}

/** The nearest point of the map that lies on the corner of a device pixel. */
function nearestPixel(point: Cell, viewport: Viewport, density: number): Cell {
  const { x, y } = toScreen(viewport, point);
  return toMap(viewport, { x: Math.round(x * density) / density, y: Math.round(y * density) / density });
}

/** Its pixels line up with the screen's, so that it is as sharp as the counters that it stands for. */
class CrowdPicture extends Sprite {
  private readonly corner: Cell;

  constructor(counters: readonly DrawnCounter[], viewport: Viewport, density: number) {
    const zoom = viewport.k * density;
    const area = grown(counters.map((counter): Rect => counter).reduce(enclosing), 0.5);
    const corner = nearestPixel(area, viewport, density);
    const canvas = paintCanvas(area.width * zoom, area.height * zoom, (context) => {
      context.setTransform(zoom, 0, 0, zoom, -corner.x * zoom, -corner.y * zoom);
      paintCounters(context, counters);
    });
    super({ texture: textureOf(canvas), scale: 1 / zoom });
    this.corner = corner;
  }

  align(viewport: Viewport, density: number): void {
    this.position.copyFrom(nearestPixel(this.corner, viewport, density));
  }
}

/**
 * Draws the people of a crowded deck as one picture for as long as they stand still.
 * A canvas is slow to take a thousand small images and circles in every frame, and usually only one deck moves.
 */
export class CrowdPictures {
  private readonly layer: Container;
  private crowds = new Map<string, Crowd>();
  private zoom = 0;

  constructor(layer: Container) {
    this.layer = layer;
    // A picture may have been repainted before the textures that it copies.
    canvasRestored$.subscribe(() => (this.zoom = 0));
  }

  /** Hides the sprites of those who are in a picture, and shows the rest. On a turned map, each counter turns alone. */
  update(units: readonly BoardUnit[], viewport: Viewport, density: number, mapIsTurned: boolean): void {
    const zoom = viewport.k * density;
    const crowds = new Map<string, Crowd>();
    const inPictures = new Set<BoardUnit>();
    for (const [ship, people] of zoom <= MAX_ZOOM && !mapIsTurned ? peopleByShip(units) : []) {
      const counters = people.length >= MIN_CROWD && countersOf(people);
      if (!counters) continue;
      const last = zoom === this.zoom ? this.crowds.get(ship) : undefined;
      const isStill =
        last?.counters.length === counters.length &&
        counters.every((counter, index) => isSameCounter(counter, last.counters[index]));
      crowds.set(ship, isStill ? last : { counters, picture: null });
      if (!isStill) continue;
      last.picture ??= this.layer.addChild(new CrowdPicture(counters, viewport, density));
      last.picture.align(viewport, density);
      last.picture.zIndex = deckZIndex(people[0]?.view.altitude ?? 0) + 1;
      for (const person of people) inPictures.add(person);
    }
    for (const [ship, crowd] of this.crowds)
      if (crowd.picture && crowds.get(ship) !== crowd) destroyWithTexture(crowd.picture);
    for (const unit of units) if (unit.sprite) unit.sprite.visible = !inPictures.has(unit);
    this.crowds = crowds;
    this.zoom = zoom;
  }
}

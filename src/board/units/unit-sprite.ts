import { Container, Sprite, type Texture } from "pixi.js";
import type { Look } from "../../art/look.ts";
import type { Rect } from "../../grid/rect.ts";
import type { UnitView } from "../../view/battle-view.ts";
import { paintCanvas, textureOf } from "../canvas.ts";
import { INK } from "../colours.ts";
import { offsetFrom, type Placement, placementOf } from "../placement.ts";
import { rimRadiusOf } from "./counter-rim.ts";
import type { UnitTextures } from "./unit-textures.ts";
import { DUST, WAKE } from "./wake-textures.ts";

/** Below this many pixels to a foot, ships are chart symbols. */
export const SYMBOL_ZOOM = 0.36;
const LONGEST_SHADOW_FEET = 32;

export interface SpriteScale {
  readonly feetPerCell: number;
  /** In screen pixels, each of which is `density` device pixels. */
  readonly pixelsPerCell: number;
  readonly density: number;
}

/** Where and how a person's counter is drawn, in cells. */
export interface DrawnCounter extends Rect {
  readonly image: HTMLCanvasElement;
  readonly alpha: number;
  readonly zIndex: number;
  readonly rimRadius: number;
}

/** What is destroyed on dry ground stays where it is, and what sinks leaves flotsam. */
function wreckOf({ look }: UnitView): Look {
  if (look.dry) return { ...look, livery: null, sails: false, damage: 3 };
  const length = Math.max(10, Math.round(look.length * 0.6));
  return {
    ...look,
    type: "objects/wreckage",
    portrait: undefined,
    length,
    beam: length / 2,
    livery: null,
    windFrom: null,
    damage: 0,
    weapons: [],
  };
}

/** What is drawn on the decks lies between the hulls and their people, and all of that under anything higher. */
export function deckZIndex(altitude: number): number {
  return 10 * altitude + 4;
}

function zIndexOf({ aboard, gone, creature, actor, altitude }: UnitView): number {
  if (aboard) return deckZIndex(altitude) + (aboard.below || gone ? 1 : 3);
  return deckZIndex(altitude) + (gone ? -4 : creature ? 2 : actor ? -2 : -3);
}

const silhouettes = new WeakMap<Texture, Texture>();

/** A texture's shape in black. It is coarse, so that its edge is soft. */
function silhouetteOf(texture: Texture): Texture {
  const { resource } = texture.source;
  const silhouette =
    silhouettes.get(texture) ??
    textureOf(
      paintCanvas(texture.width / 3, texture.height / 3, (context) => {
        const { width, height } = context.canvas;
        if (resource instanceof HTMLCanvasElement) context.drawImage(resource, 0, 0, width, height);
        Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: INK });
        context.fillRect(0, 0, width, height);
      }),
    );
  silhouettes.set(texture, silhouette);
  return silhouette;
}

/** A unit drawn in full, with its wake and its shadow. */
export class UnitSprite extends Container {
  private view: UnitView;
  private placement: Placement;
  private look: Look;
  private readonly body = new Container();
  private readonly hull = new Sprite({ anchor: 0.5, visible: false });
  private shadow: Sprite | null = null;
  /** How far its shadow falls to the south-east, in cells. */
  private shadowOffset = 0;
  private readonly wake = new Sprite({ texture: WAKE, anchor: { x: 1, y: 0.5 } });

  constructor(view: UnitView) {
    super();
    this.view = view;
    this.look = view.look;
    this.placement = placementOf(view);
    this.body.addChild(this.hull);
    this.addChild(this.wake, this.body);
    this.show(view);
  }

  get texture(): Texture {
    return this.hull.texture;
  }

  /** Only for a sprite that is not turned. Returns `null` until its texture is baked. */
  asCounter(): DrawnCounter | null {
    const { x, y, zIndex, hull, body } = this;
    const { resource: image } = hull.texture.source;
    if (!(image instanceof HTMLCanvasElement)) return null;
    const { width, height } = hull;
    const rimRadius = rimRadiusOf(this.view);
    return { image, x: x - width / 2, y: y - height / 2, width, height, alpha: body.alpha, zIndex, rimRadius };
  }

  show(view: UnitView): void {
    if (view !== this.view || view.gone) this.look = view.gone && !view.creature ? wreckOf(view) : view.look;
    this.view = view;
    this.zIndex = zIndexOf(view);
    this.moveTo(placementOf(view));
    this.sinkTo(view.sinking && !view.look.dry ? 0.3 : 0);
    if (view.toppled) this.topple();
    if (view.hidden || view.aboard?.below || (view.gone && view.creature)) this.body.alpha = 0.5;
    else if (view.gone && !view.look.dry) this.body.alpha = 0.75;
  }

  moveTo(placement: Placement): void {
    this.placement = placement;
    this.position.set(placement.x, placement.y);
    this.rotation = this.look.token ? 0 : placement.angle;
    this.shadow?.position.copyFrom(offsetFrom({ x: 0, y: 0, angle: Math.PI / 4 - this.rotation }, this.shadowOffset));
  }

  /** From 0, afloat, to 1, under: it lists, narrows and fades into the water. */
  sinkTo(depth: number): void {
    this.body.skew.x = 0;
    this.body.rotation = 0.22 * depth;
    this.body.scale.set(1 - 0.15 * depth, 1 - 0.35 * depth);
    this.body.alpha = 1 - depth ** 1.3;
  }

  /** Slewed round and over on its side. */
  private topple(): void {
    this.body.rotation = 0.4;
    this.body.scale.set(1, 0.6);
    this.body.skew.x = 0.35;
  }

  private castShadow(feetPerCell: number): void {
    const { view, hull, body } = this;
    const aloft = view.altitude > 0 && !view.aboard;
    if (this.shadow) this.shadow.visible = false;
    if (!hull.visible || !(aloft || view.toppled)) return;
    const shadow = (this.shadow ??= this.addChildAt(new Sprite({ anchor: 0.5 }), 0));
    const feet = aloft ? Math.min(LONGEST_SHADOW_FEET, 2 * Math.sqrt(view.altitude)) : 0.16 * view.look.beam;
    Object.assign(shadow, { texture: silhouetteOf(hull.texture), visible: true, rotation: body.rotation });
    shadow.alpha = aloft ? 0.34 : 0.6;
    shadow.setSize(hull.width, hull.height * (aloft ? 1 : 0.75));
    this.shadowOffset = feet / feetPerCell;
    this.moveTo(this.placement);
  }

  /** Keeps its old picture until the new one is baked. */
  updateTextures(textures: UnitTextures, { feetPerCell, pixelsPerCell, density }: SpriteScale): void {
    const { hull, wake, look, view } = this;
    const far = pixelsPerCell / feetPerCell < SYMBOL_ZOOM;
    wake.visible = view.speed > 0 && view.altitude === 0 && !far;
    wake.texture = look.dry ? DUST : WAKE;
    wake.x = (-0.42 * look.length) / feetPerCell;
    wake.setSize(
      Math.min(0.15 * look.length + view.speed, look.dry ? 2.5 * look.length : Infinity) / feetPerCell,
      (2 * look.beam) / feetPerCell,
    );
    const picture = textures.get(look, Math.max(SYMBOL_ZOOM, (pixelsPerCell * density) / feetPerCell));
    const cells = view.drawnScale / feetPerCell;
    if (picture) this.setHullTexture(picture.texture, picture.width * cells, picture.height * cells);
    else wake.visible &&= hull.visible;
    this.castShadow(feetPerCell);
  }

  private setHullTexture(texture: Texture, width: number, height: number): void {
    this.hull.texture = texture;
    this.hull.setSize(width, height);
    this.hull.visible = true;
  }
}

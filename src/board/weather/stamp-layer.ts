import { Container, Sprite } from "pixi.js";
import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import { textureOf } from "../canvas.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { type Stamp, weatherFrameOf, type WeatherPainter } from "./weather-frame.ts";

/** Anything fainter costs as much to draw, and cannot be seen. */
const LEAST_ALPHA = 0.06;

const textureFor = memoizeByObject(textureOf);

/** Pictures that are laid afresh in every frame, with the sprites kept from one to the next. */
export class StampLayer extends Container implements BoardLayer {
  private readonly sprites: Sprite[] = [];
  private readonly paint: (stamp: Stamp, frame: BoardFrame) => void;

  constructor(paint: (stamp: Stamp, frame: BoardFrame) => void) {
    super();
    this.paint = paint;
  }

  static of(...painters: readonly WeatherPainter[]): StampLayer {
    return new StampLayer((stamp, frame) => painters.forEach((paint) => paint(stamp, weatherFrameOf(frame))));
  }

  advance(frame: BoardFrame): boolean {
    let used = 0;
    this.paint((picture, at, width, angle, alpha, height = (width * picture.height) / picture.width) => {
      if (alpha < LEAST_ALPHA) return;
      const sprite = (this.sprites[used++] ??= this.addChild(new Sprite({ anchor: 0.5 })));
      Object.assign(sprite, { texture: textureFor(picture), rotation: angle, alpha, visible: true });
      sprite.position.set(at.x, at.y);
      sprite.setSize(width, height);
    }, frame);
    for (const sprite of this.sprites.slice(used)) sprite.visible = false;
    return false;
  }
}

import { Container, type Sprite } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";
import { toScreen, type Viewport } from "../camera/viewport.ts";
import { destroyWithTexture } from "../canvas.ts";
import { FASTER, INK, TYPEFACE } from "../colours.ts";
import { type TextScale, textSprite } from "./label-art.ts";

const LIFETIME_MS = 1500;

/** Numbers that float up from units that have lost or gained hit points. */
export class HpChanges extends Container {
  private numbers: { sprite: Sprite; at: Cell; born: number }[] = [];

  add(at: Cell, change: number, { size, density }: TextScale, small: boolean): void {
    const text = change < 0 ? `−${-change}` : `+${change}`;
    const sprite = textSprite({ size: small ? 0.6 * size : size, density }, 120, 44, (context) => {
      Object.assign(context, { font: `700 32px "${TYPEFACE}"`, lineWidth: 6, lineJoin: "round", strokeStyle: INK });
      context.fillStyle = change < 0 ? "#ffd9a0" : FASTER;
      context.strokeText(text, 60, 22);
      context.fillText(text, 60, 22);
    });
    this.numbers.push({ sprite: this.addChild(sprite), at, born: performance.now() });
  }

  /** Returns whether another frame is needed. */
  advance(now: number, viewport: Viewport): boolean {
    const busy = this.numbers.length > 0;
    this.numbers = this.numbers.filter(({ sprite, at, born }) => {
      const age = Math.max(0, now - born) / LIFETIME_MS;
      const { x, y } = toScreen(viewport, at);
      sprite.position.set(x - sprite.width / 2, y - sprite.height * (1 + Math.sqrt(age)));
      sprite.alpha = 1 - age ** 4;
      if (age >= 1) destroyWithTexture(sprite);
      return age < 1;
    });
    return busy;
  }
}

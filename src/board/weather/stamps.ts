import { Container, Sprite, type Texture } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";

/** Pictures that are laid afresh in every frame, with the sprites kept from one to the next. */
export class Stamps extends Container {
  private readonly sprites: Sprite[] = [];
  private used = 0;

  /** Its middle is at `at`, and its height is in proportion to its width unless it is given. */
  stamp(texture: Texture, at: Cell, width: number, angle: number, alpha: number, height?: number): void {
    const sprite = (this.sprites[this.used++] ??= this.addChild(new Sprite({ anchor: 0.5 })));
    sprite.texture = texture;
    sprite.position.set(at.x, at.y);
    sprite.setSize(width, height ?? (width * texture.height) / texture.width);
    sprite.rotation = angle;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** Hides whatever this frame has not used. */
  finish(): void {
    for (const sprite of this.sprites.slice(this.used)) sprite.visible = false;
    this.used = 0;
  }
}

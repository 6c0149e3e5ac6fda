import { Container, type Sprite } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";
import type { Rect } from "../../grid/rect.ts";
import { rulerOf } from "../../view/ruler.ts";
import { destroyWithTexture } from "../canvas.ts";
import { BRASS, FOAM, INK } from "../colours.ts";
import { pillLabel, textSprite } from "../labels/label-art.ts";
import type { BoardFrame, BoardLayer } from "../layer.ts";
import { Pen } from "../pen.ts";

const PING = { ms: 3000, pixels: 64, waves: 3, most: 12 };
/** These captions are read from across the room, so they are larger than labels. */
const CAPTION_SCALE = 1.3;

/** What people point out to each other: pings and a ruler, in feet, and the GM's brush, in cells. */
export class PingsAndRuler extends Container implements BoardLayer {
  ruler: readonly [Cell, Cell] | null = null;
  brushed: readonly Rect[] = [];
  private pings: { readonly at: Cell; readonly by: string | null; readonly born: number }[] = [];
  private readonly pen = this.addChild(new Pen());
  private captions = new Map<string, Sprite>();

  ping(at: Cell, by: string | null): void {
    this.pings = [...this.pings, { at, by, born: performance.now() }].slice(-PING.most);
  }

  advance(frame: BoardFrame): boolean {
    const { now, screen, viewport, textScale } = frame;
    const { scale } = screen.battle.chart;
    const pen = this.pen.reset(textScale.size / viewport.k);
    const captions: [text: string, at: Cell][] = [];
    for (const block of this.brushed) pen.box(block).fill({ color: FOAM, alpha: 0.35 });
    if (this.ruler) {
      const { from, to, words: text } = rulerOf(screen.battle, this.ruler);
      pen.strokeOutlined(() => pen.line([from, to]), BRASS, 3);
      for (const { x, y } of [from, to])
        pen
          .circle(x, y, 5 * pen.pixel)
          .fill(BRASS)
          .stroke(pen.strokeStyleOf(INK, 1.5));
      captions.push([text, to]);
    }
    this.pings = this.pings.filter(({ born }) => now - born < PING.ms);
    for (const { at: feet, by, born } of this.pings) {
      const at = { x: feet.x / scale, y: feet.y / scale };
      for (const lag of [0, 0.5]) {
        const share = ((PING.waves * Math.max(0, now - born)) / PING.ms + lag) % 1;
        pen.circle(at.x, at.y, (6 + PING.pixels * share) * pen.pixel).stroke(pen.strokeStyleOf(BRASS, 4, 1 - share));
      }
      pen
        .circle(at.x, at.y, 6 * pen.pixel)
        .fill(BRASS)
        .stroke(pen.strokeStyleOf(INK, 1.5));
      if (by) captions.push([by, at]);
    }
    this.showCaptions(captions, frame);
    return this.pings.length > 0;
  }

  private showCaptions(captions: readonly [string, Cell][], { viewport, textScale, angle }: BoardFrame): void {
    const kept = new Map<string, Sprite>();
    for (const [text, { x, y }] of captions) {
      const { width, height, paint } = pillLabel(text, BRASS, INK);
      const large = { ...textScale, size: CAPTION_SCALE * textScale.size };
      const sprite =
        kept.get(text) ?? this.captions.get(text) ?? this.addChild(textSprite(large, width, height, paint));
      Object.assign(sprite, { x, y, rotation: -angle, roundPixels: false });
      sprite.anchor.set(0.5, 1.6);
      sprite.scale.set(1 / textScale.density / viewport.k);
      kept.set(text, sprite);
    }
    for (const [text, sprite] of this.captions) if (!kept.has(text)) destroyWithTexture(sprite);
    this.captions = kept;
  }
}

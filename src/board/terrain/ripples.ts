import { Container, Sprite } from "pixi.js";
import { currentsOf } from "../../battle/spatial-queries.ts";
import { type Cell, FACING_VECTORS } from "../../grid/facing.ts";
import { cellRect, type Rect } from "../../grid/rect.ts";
import type { BattleView } from "../../view/battle-view.ts";
import { paintCanvas, textureOf } from "../canvas.ts";
import { FOAM } from "../colours.ts";
import { isWater, terrainAt } from "./ground.ts";

/** A current is shown covering one round's distance in this time. */
const ROUND_MS = 3000;
const WAVE_FEET_A_ROUND = 9;

const CREST = textureOf(
  paintCanvas(40, 64, (context) => {
    const back = context.createLinearGradient(0, 0, 36, 0);
    back.addColorStop(0, `${FOAM}00`);
    back.addColorStop(1, `${FOAM}30`);
    context.fillStyle = back;
    context.fill(new Path2D("M0 6L22 3Q34 12 30 24Q42 38 27 61L0 56Z"));
    context.fillStyle = FOAM;
    context.fill(new Path2D("M22 3Q36 12 31 24Q44 38 27 61Q36 39 26 25Q30 13 22 3Z"));
  }),
);

const STREAK = textureOf(
  paintCanvas(96, 6, (context) => {
    context.fillStyle = FOAM;
    context.fill(new Path2D("M0 3Q70 0 96 3Q70 6 0 3Z"));
  }),
);

interface Ripple {
  readonly sprite: Sprite;
  from: Cell;
  to: Cell;
  born: number;
  life: number;
  strength: number;
}

/** Wave crests that run before the wind, and streaks that run with the currents, at their speed. */
export class Ripples extends Container {
  private readonly ripples: Ripple[] = [];

  /** Forgets where they were, as when the wind or the battle changes. */
  reset(): void {
    for (const ripple of this.ripples) ripple.life = 0;
  }

  advance(now: number, { chart, wind }: BattleView, area: Rect, k: number, count: number): void {
    while (this.ripples.length < count) {
      const sprite = this.addChild(new Sprite({ anchor: 0.5 }));
      this.ripples.push({ sprite, from: area, to: area, born: 0, life: 0, strength: 0 });
    }
    while (this.ripples.length > count) this.ripples.pop()?.sprite.destroy();
    const under = ({ x, y }: Cell): Rect => cellRect({ x: Math.floor(x), y: Math.floor(y) });
    const isWet = (point: Cell): boolean => isWater(terrainAt(chart, point));

    for (const [index, ripple] of this.ripples.entries()) {
      const { sprite } = ripple;
      if (now - ripple.born >= ripple.life) {
        const from = { x: area.x + Math.random() * area.width, y: area.y + Math.random() * area.height };
        const [current] = currentsOf(chart).sample(under(from));
        const along = FACING_VECTORS[current?.toward ?? wind ?? "south"];
        const life = (current ? 1400 : 3000) * (1 + Math.random());
        const cells = ((current?.speed ?? (wind ? WAVE_FEET_A_ROUND : 0)) / chart.scale) * (life / ROUND_MS);
        const to = { x: from.x + along.x * cells, y: from.y + along.y * cells };
        const size = 0.25 + 0.35 * Math.random();
        // Currents get every ripple that falls in them, and open water only a quarter, so that currents stand out.
        const shown = (current ?? index % 4 === 0) && isWet(from) && isWet(to);
        const strength = shown ? (current ? 0.5 : wind ? 0.3 : 0.12) : 0;
        Object.assign(ripple, { from, to, born: ripple.life ? now : now - Math.random() * life, life, strength });
        sprite.texture = current ? STREAK : CREST;
        sprite.rotation = Math.atan2(along.y, along.x);
        sprite.scale.set(size / k);
      }
      const share = (now - ripple.born) / ripple.life;
      sprite.position.set(
        ripple.from.x + (ripple.to.x - ripple.from.x) * share,
        ripple.from.y + (ripple.to.y - ripple.from.y) * share,
      );
      sprite.visible = ripple.strength > 0;
      sprite.alpha = ripple.strength * Math.sin(Math.PI * share);
    }
  }
}

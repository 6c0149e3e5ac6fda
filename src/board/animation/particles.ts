import { Graphics } from "pixi.js";
import type { ShotResult } from "../../battle/events.ts";
import type { Cell } from "../../grid/facing.ts";
import { FOAM } from "../colours.ts";

const MAX_PARTICLES = 500;

/** Sizes and distances are in feet, and times in milliseconds. */
interface ParticleStyle {
  readonly colour: string;
  readonly size: readonly [from: number, to: number];
  readonly life: number;
  readonly alpha: number;
  /** How far it is flung. */
  readonly flung?: number;
  readonly ring?: boolean;
}

const RING: ParticleStyle = { colour: FOAM, size: [1, 10], life: 900, alpha: 0.8, ring: true };
const DROP: ParticleStyle = { colour: FOAM, size: [1.3, 0.3], life: 650, alpha: 0.95, flung: 8 };
const FLASH: ParticleStyle = { colour: "#ffd27a", size: [3, 8], life: 240, alpha: 0.95 };
const SPLINTER: ParticleStyle = { colour: "#e0b06c", size: [0.9, 0.35], life: 750, alpha: 1, flung: 17 };
const DUST: ParticleStyle = { colour: "#3a3430", size: [2.5, 8], life: 1300, alpha: 0.4, flung: 7 };
const WASH: ParticleStyle = { colour: FOAM, size: [0.8, 3.2], life: 1900, alpha: 0.24, flung: 3 };
const CLOUD: ParticleStyle = { colour: "#ead9b4", size: [1.2, 5], life: 1500, alpha: 0.3, flung: 4 };
const CLOD: ParticleStyle = { colour: "#5f4830", size: [0.5, 0.2], life: 600, alpha: 0.95, flung: 7 };

type Burst = ShotResult | "collision" | "foundering" | "wake" | "parry" | "wound";
type Recipe = readonly (readonly [ParticleStyle, number])[];

const BURSTS: Readonly<Record<Burst, Recipe>> = {
  miss: [
    [RING, 1],
    [DROP, 8],
  ],
  glance: [
    [SPLINTER, 3],
    [{ ...FLASH, colour: FOAM, size: [1, 3] }, 1],
  ],
  hit: [
    [DUST, 2],
    [FLASH, 1],
    [SPLINTER, 8],
  ],
  critical: [
    [DUST, 4],
    [{ ...FLASH, size: [5, 15], life: 380 }, 1],
    [SPLINTER, 16],
  ],
  collision: [
    [{ ...RING, size: [4, 30], life: 1200 }, 1],
    [DUST, 5],
    [{ ...DROP, flung: 20 }, 16],
    [{ ...SPLINTER, flung: 26 }, 22],
  ],
  foundering: [
    [{ ...RING, size: [3, 20], life: 1500, alpha: 0.5 }, 1],
    [DROP, 3],
  ],
  wake: [[WASH, 1]],
  parry: [[{ ...FLASH, colour: FOAM, size: [0.5, 1.5] }, 1]],
  wound: [
    [{ ...FLASH, size: [1, 3] }, 1],
    [{ ...SPLINTER, colour: "#e2463a", size: [0.5, 0.2], flung: 5 }, 6],
  ],
};

/** On dry ground, dust takes the place of foam. */
const DRY_BURSTS: Readonly<Partial<Record<Burst, Recipe>>> = {
  miss: [
    [{ ...CLOUD, alpha: 0.5 }, 4],
    [CLOD, 7],
  ],
  collision: [
    [{ ...CLOUD, size: [2, 9], flung: 12 }, 9],
    [SPLINTER, 18],
  ],
  foundering: [
    [CLOUD, 1],
    [DUST, 1],
    [{ ...SPLINTER, flung: 10 }, 2],
  ],
  wake: [[{ ...CLOUD, alpha: 0.2 }, 1]],
};

interface Particle {
  readonly style: ParticleStyle;
  readonly at: Cell;
  readonly angle: number;
  readonly reach: number;
  readonly born: number;
}

/** Short-lived foam, dust, splinters and smoke. */
export class Particles extends Graphics {
  private particles: Particle[] = [];
  private readonly isDry: (at: Cell) => boolean;

  constructor(isDry: (at: Cell) => boolean) {
    super();
    this.isDry = isDry;
  }

  burst(kind: Burst, at: Cell): void {
    const born = performance.now();
    for (const [style, count] of (this.isDry(at) ? DRY_BURSTS[kind] : null) ?? BURSTS[kind])
      for (let each = 0; each < count && this.particles.length < MAX_PARTICLES; each++)
        this.particles.push({ style, at, born, angle: Math.random() * 2 * Math.PI, reach: 0.3 + 0.7 * Math.random() });
  }

  removeAll(): void {
    this.particles = [];
    this.clear();
  }

  /** Returns whether another frame is needed. */
  advance(now: number, feetPerCell: number): boolean {
    if (this.particles.length === 0) return false;
    this.particles = this.particles.filter(({ style, born }) => now - born < style.life);
    this.clear();
    for (const { style, at, angle, reach, born } of this.particles) {
      const { colour: color, size, flung = 0 } = style;
      const age = Math.max(0, now - born) / style.life;
      const spread = 1 - (1 - age) ** 3;
      const travelled = (flung * reach * spread) / feetPerCell;
      const alpha = style.alpha * (1 - age);
      this.circle(
        at.x + travelled * Math.cos(angle),
        at.y + travelled * Math.sin(angle),
        (size[0] + (size[1] - size[0]) * spread) / feetPerCell,
      );
      if (style.ring) this.stroke({ color, alpha, width: 0.9 / feetPerCell });
      else this.fill({ color, alpha });
    }
    return true;
  }
}

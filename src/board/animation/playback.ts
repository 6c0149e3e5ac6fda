import { Graphics } from "pixi.js";
import type { Chart } from "../../battle/battle.ts";
import type { TimelineEntry } from "../../battle/timeline.ts";
import type { Cell } from "../../grid/facing.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { HpChanges } from "../labels/hp-changes.ts";
import type { BoardView } from "../layer.ts";
import type { UnitSet } from "../units/unit-set.ts";
import { Animator } from "./animator.ts";
import { Particles } from "./particles.ts";

/** Far out, splashes and missiles are drawn as if at this many pixels to a foot, so that they stay visible. */
const MIN_EFFECT_ZOOM = 0.7;

function effectFeetPerCell({ scale }: Chart, pixelsPerCell: number): number {
  return Math.min(scale, pixelsPerCell / MIN_EFFECT_ZOOM);
}

/** The animation that is playing, if there is one, and the layers that its effects are drawn on. */
export class Playback {
  readonly foam: Particles;
  readonly debris: Particles;
  readonly missiles = new Graphics();
  private readonly units: UnitSet;
  private readonly hpChanges: HpChanges;
  private animator: Animator | null = null;

  constructor(units: UnitSet, hpChanges: HpChanges, isDry: (at: Cell) => boolean) {
    this.units = units;
    this.hpChanges = hpChanges;
    this.foam = new Particles(isDry);
    this.debris = new Particles(isDry);
  }

  get isPlaying(): boolean {
    return this.animator !== null;
  }

  /** The units that must be left where they are, because the animation will bring them up to date. */
  get animatedIds(): ReadonlySet<string> | undefined {
    return this.animator?.animatedIds;
  }

  /** `battle` is as the entry leaves it. An entry with nothing to see is not played. */
  play(entry: TimelineEntry, battle: BattleView, { area, viewport, textScale }: BoardView): void {
    const { units, foam, debris, missiles, hpChanges } = this;
    const animator = new Animator(
      {
        units: units.byId,
        foam,
        debris,
        missiles,
        feetPerCell: battle.chart.scale,
        area,
        pixelsPerCell: viewport.k,
        cellsPerEffectFoot: 1 / effectFeetPerCell(battle.chart, viewport.k),
        showHpChange: ({ placement }, change) => hpChanges.add(placement, change, textScale, units.usesSymbols),
      },
      entry,
      battle.units,
    );
    this.animator = animator.isEmpty ? null : animator;
  }

  stop(): void {
    this.animator = null;
    this.missiles.clear();
  }

  removeParticles(): void {
    this.foam.removeAll();
    this.debris.removeAll();
  }

  /** Moves units and missiles. Returns true in the frame in which the animation ends. */
  advance(now: number): boolean {
    this.animator?.advance(now);
    if (!this.animator?.isEmpty) return false;
    this.animator = null;
    return true;
  }

  /** Particles outlast the animation that made them. Returns whether any are left. */
  advanceParticles(now: number, chart: Chart, pixelsPerCell: number): boolean {
    const feetPerCell = effectFeetPerCell(chart, pixelsPerCell);
    return [this.foam, this.debris].map((particles) => particles.advance(now, feetPerCell)).includes(true);
  }
}

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { rngStateFromSeed } from "../dice/roller.ts";
import type { Cell } from "../grid/facing.ts";
import type { Patch } from "../grid/patch-layers.ts";
import { ovalAt, patchesAlong, splitByHeading } from "../grid/stroke.ts";
import type { Current, Terrain, TerrainPatch } from "./battle.ts";

/** Later ones lie on top, whatever the order in which they were added. */
const LAYER_ORDER: readonly Terrain[] = ["shallows", "sand", "land", "woods", "road", "cliff", "reef", "wall", "water"];

/** A current that runs along a line, and turns where the line does. */
export function currentAlong(line: readonly Cell[], width: number, speed: number): Current[] {
  return splitByHeading(line, width).flatMap(({ toward, line: reach }) =>
    patchesAlong(reach, width).map((patch) => ({ toward, speed, ...patch })),
  );
}

/** Builds random terrain from a seed. It uses ovals, since few are needed and they stay smooth at either scale. */
export class TerrainBuilder {
  readonly currents: Current[] = [];
  private readonly patches: TerrainPatch[] = [];
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: number) {
    this.generator = xoroshiro128plusFromState(rngStateFromSeed(seed));
  }

  terrain(layerOrder: readonly Terrain[] = LAYER_ORDER): TerrainPatch[] {
    return this.patches.toSorted((a, b) => layerOrder.indexOf(a.kind) - layerOrder.indexOf(b.kind));
  }

  between(least: number, most: number): number {
    return least + ((most - least) * uniformInt(this.generator, 0, 10_000)) / 10_000;
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  near({ x, y }: Cell, reach: number): Cell {
    return { x: x + this.between(-reach, reach), y: y + this.between(-reach, reach) };
  }

  /** A smooth random curve that stays within `reach` of 0, and rises and falls about once in every `period`. */
  smoothNoise(
    reach: number,
    period: number,
    octaves: readonly number[] = [0.62, 0.26, 0.12],
  ): (along: number) => number {
    const waves = octaves.map((share, octave) => ({
      share,
      phase: this.between(0, 2 * Math.PI),
      pace: (2 * Math.PI * 2.2 ** octave) / (period * this.between(0.85, 1.15)),
    }));
    return (along) =>
      reach * waves.reduce((sum, { share, phase, pace }) => sum + share * Math.sin(phase + pace * along), 0);
  }

  add(kind: Terrain, ...patches: readonly Patch[]): void {
    for (const patch of patches) this.patches.push({ kind, ...patch });
  }

  /** A ragged clump, no more than about `size` across. */
  clump(kind: Terrain, at: Cell, size: number, lobes: number = 4): void {
    for (let lobe = 0; lobe < lobes; lobe++)
      this.add(kind, ovalAt(this.near(at, size / 4), size * this.between(0.35, 0.65), size * this.between(0.3, 0.55)));
  }

  /** A piece of land, with its beach and the shallows off it. */
  shore(at: Cell, across: number, down: number): void {
    const [beach, shelf] = [this.between(1, 9), this.between(12, 24)];
    this.add("shallows", ovalAt(this.near(at, 3), across + shelf, down + shelf));
    this.add("sand", ovalAt(this.near(at, 1), across + beach, down + beach));
    this.add("land", ovalAt(at, across, down));
  }

  /** Its land lies within `size` of its middle. */
  island(at: Cell, size: number): void {
    const lobes = Array.from({ length: 3 + Math.round(size / 9) }, () => this.near(at, 0.36 * size));
    for (const lobe of [at, ...lobes]) this.shore(lobe, size * this.between(0.4, 0.75), size * this.between(0.35, 0.6));
    if (size > 18) this.clump("woods", at, 0.7 * size, 5);
    if (size > 26 && this.chance(0.6)) this.clump("cliff", lobes[0] ?? at, 0.4 * size, 3);
  }

  /** Rocks on a bank of their own. */
  shoal(at: Cell, size: number): void {
    this.clump("shallows", at, 2.4 * size);
    for (let rock = 0; rock < 3; rock++) this.clump("reef", this.near(at, size / 2), 0.7 * size, 2);
  }
}

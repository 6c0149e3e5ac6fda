import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { rngStateFromSeed } from "../../src/dice/roller.ts";

/** Every choice that one seed makes. */
export class Random {
  private readonly generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: number) {
    this.generator = xoroshiro128plusFromState(rngStateFromSeed(seed));
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  oneIn(times: number): boolean {
    return this.between(1, times) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, Math.max(0, items.length - 1))];
  }

  several<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: this.between(least, most) }, make);
  }
}

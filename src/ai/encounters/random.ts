import { DiceRoller, rngStateFromSeed } from "../../dice/roller.ts";

const STEPS = 1_000_000;

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** Each topic has its own numbers, so that a change of enemy leaves the names and the map as they were. */
export function randomFor(seed: number, topic: string): Random {
  let mixed = seed | 0;
  for (let place = 0; place < topic.length; place++) mixed = (Math.imul(mixed, 31) + topic.charCodeAt(place)) | 0;
  const roller = new DiceRoller(rngStateFromSeed(mixed), {});
  return () => ((roller.faces(1, STEPS)[0] ?? 1) - 1) / STEPS;
}

export function pick<Item>(random: Random, items: readonly [Item, ...Item[]]): Item {
  return items[Math.floor(random() * items.length)] ?? items[0];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

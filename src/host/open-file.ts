import { randomInt } from "node:crypto";
import { basename } from "node:path";
import { type Simulation, seedOf } from "../captains/simulation.ts";
import { type BattleFile, openBattleFile, textOf, titleFrom } from "../files/battle-file.ts";
import { checkSize, LARGEST_FILE } from "../files/json-text.ts";
import type { Opened } from "../files/scenario.ts";
import { BOOKS } from "../rulebooks/registry.ts";
import { bytesIn, faultsNaming } from "./reading.ts";

/** The seed is for a scenario that gives none. */
export function openFile(path: string, seed: number = randomInt(2 ** 32)): Promise<BattleFile> {
  return faultsNaming(path, async () => {
    const bytes = await bytesIn(path, LARGEST_FILE);
    checkSize(bytes.length);
    return openBattleFile(textOf(bytes), { books: BOOKS, name: titleFrom(basename(path)), seed });
  });
}

/** The position that a file leaves to be fought out, and the seed: the one asked for, or the file's, or a new one. */
export async function openPosition(
  path: string,
  asked?: number,
): Promise<Omit<Simulation, "rounds"> & Pick<Opened, "refused">> {
  const { timeline, refused, scenario } = await openFile(path, asked);
  const { start, battle } = timeline;
  if (!scenario) return { battle, seed: asked ?? seedOf(battle), refused };
  // With no script, each run starts from the set-up, and so rolls its own initiative.
  return { battle: scenario.scripted ? battle : start, seed: asked ?? scenario.seed, refused };
}

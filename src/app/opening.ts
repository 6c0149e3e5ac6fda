import type { Timeline } from "../battle/timeline.ts";
import { type BattleFile, openBattleFile, textOf } from "../files/battle-file.ts";
import { checkSize, FileFault } from "../files/json-text.ts";
import { BOOKS } from "../rulebooks/registry.ts";

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function readBattle(text: string, name: string): BattleFile {
  return openBattleFile(text, { books: BOOKS, name, seed: freshSeed() });
}

export function emptySea(): Timeline {
  return readBattle('{ "wind": { "toward": "east" }, "units": [] }', "Open sea").timeline;
}

export async function textIn(file: File): Promise<string> {
  checkSize(file.size);
  return textOf(await file.arrayBuffer());
}

export function causeOf(error: unknown): string {
  return error instanceof FileFault ? error.message : `It could not be read (${String(error)}).`;
}

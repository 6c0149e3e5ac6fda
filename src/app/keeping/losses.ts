import { latestSound } from "../../files/battle-journal.ts";
import { savedVehicle, vehicleIn } from "../../files/design-journal.ts";
import { isMendedBy, lossIn, readableLines } from "../../files/journal-damage.ts";
import { FileFault } from "../../files/json-text.ts";
import type { Loss } from "../../panels/library/library-controls.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { counted } from "../../rules/words.ts";
import { DAMAGED, type DamagedSave } from "../damaged-saves.ts";
import { JOURNALS } from "../journals.ts";
import { renamed, saveBattle, withSuffix } from "../shelf.ts";
import { newId } from "../storage.ts";

const SUFFIX = " (recovered)";

/** What damage has cost. That which another copy has since mended is forgotten. */
export async function losses(): Promise<Loss[]> {
  const found: Loss[] = [];
  for (const save of await DAMAGED.listed())
    if (isMendedBy(save, await JOURNALS[save.kind].excerpt(save.id, 0))) await DAMAGED.forget(save);
    else found.push({ key: save.key, id: save.id, ...lossIn(save) });
  return found;
}

export function noticeOf([first, ...others]: readonly Loss[]): string | null {
  if (!first) return null;
  const more = others.length > 0 ? ` There is damage in ${counted(others.length, "more file")}.` : "";
  return `${first.name}: ${first.words}${more} See Damaged saves, under Battles.`;
}

/** Makes a copy of all that can be read, stamps or no stamps, and gives its name. */
export async function recover(save: DamagedSave): Promise<string> {
  const lines = readableLines(save);
  if (save.kind === "battles") {
    const { timeline } = latestSound(lines, BOOKS);
    const copy = renamed(timeline, withSuffix(timeline.battle.name, SUFFIX));
    await saveBattle(copy, null);
    return copy.battle.name;
  }
  const last = lines.findLast(({ place }) => place === "kept");
  if (!last) throw new FileFault("No part of its save can be read.");
  const [unit, id] = [vehicleIn(last, BOOKS, 0), newId()];
  const copy = { ...unit, name: withSuffix(unit.name, SUFFIX), papers: unit.papers && id, revision: newId() };
  await JOURNALS.designs.record([[id, () => savedVehicle(copy)]]);
  return copy.name;
}

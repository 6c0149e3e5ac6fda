import { newId } from "../../browser/random-id.ts";
import { FileError } from "../../formats/file-error.ts";
import { latestValidTimeline } from "../../formats/journal/battle-journal.ts";
import { describeDamage, isRepairedBy, readableLines } from "../../formats/journal/damaged-journal.ts";
import { vehicleInLine, vehicleSave } from "../../formats/journal/design-journal.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { counted } from "../../rules/words.ts";
import { saveBattle } from "../../storage/battle-store.ts";
import { DAMAGED_SAVES, type DamagedSave } from "../../storage/damaged-saves.ts";
import { JOURNALS } from "../../storage/journals.ts";
import { copyOfBattle, withSuffix } from "./battle-copy.ts";
import type { SaveDamage } from "./library-state.ts";

const RECOVERED_SUFFIX = " (recovered)";

/** The damaged saves and what was lost from each. One that another copy has since repaired is dropped. */
export async function listSaveDamage(): Promise<SaveDamage[]> {
  const found: SaveDamage[] = [];
  for (const save of await DAMAGED_SAVES.list())
    if (isRepairedBy(save, await JOURNALS[save.kind].readRange(save.id, 0))) await DAMAGED_SAVES.forget(save);
    else found.push({ key: save.key, id: save.id, ...describeDamage(save) });
  return found;
}

export function damageNotice([first, ...others]: readonly SaveDamage[]): string | null {
  if (!first) return null;
  const more = others.length > 0 ? ` There is damage in ${counted(others.length, "more file")}.` : "";
  return `${first.name}: ${first.words}${more} See Damaged saves, under Battles.`;
}

/** Makes a copy of all that can be read, stamps or no stamps, and gives its name. */
export async function recoverDamagedSave(save: DamagedSave): Promise<string> {
  const lines = readableLines(save);
  if (save.kind === "battles") {
    const { timeline } = latestValidTimeline(lines, BOOKS);
    const copy = copyOfBattle(timeline, withSuffix(timeline.battle.name, RECOVERED_SUFFIX));
    await saveBattle(copy, null);
    return copy.battle.name;
  }
  if (save.kind === "creatures") {
    const { creatureInLines, creatureSave } = await import("../../formats/journal/creature-journal.ts");
    const { block, ...rest } = creatureInLines(lines);
    const name = withSuffix(block.name, RECOVERED_SUFFIX);
    const recovered = creatureSave({ ...rest, block: { ...block, name }, sourceId: undefined });
    await JOURNALS.creatures.appendToEach([[newId(), () => recovered]]);
    return name;
  }
  if (save.kind === "companies") {
    const { recoveredCompanySave } = await import("../../formats/company/company-journal.ts");
    const id = newId();
    const recovered = recoveredCompanySave(lines, BOOKS, ({ name }) => ({
      id,
      name: withSuffix(name, RECOVERED_SUFFIX),
    }));
    await JOURNALS.companies.appendToEach([[id, () => recovered]]);
    return recovered.name;
  }
  const last = lines.findLast(({ place }) => place === "kept");
  if (!last) throw new FileError("No part of its save can be read.");
  const [unit, id] = [vehicleInLine(last, BOOKS, 0), newId()];
  const copy = {
    ...unit,
    name: withSuffix(unit.name, RECOVERED_SUFFIX),
    shipyardId: null,
    revision: newId(),
  };
  await JOURNALS.designs.appendToEach([[id, () => vehicleSave(copy)]]);
  return copy.name;
}

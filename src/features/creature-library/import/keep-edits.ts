import { type StatBlock, statBlockSchema } from "../../../battle/stat-block.ts";
import { someOf } from "../../../formats/characters/sheet-notes.ts";
import type { LibraryCreature } from "../../../formats/journal/creature-journal.ts";
import { isRecord } from "../../../formats/json/is-record.ts";
import { withoutBlanks } from "../../../formats/json/without-blanks.ts";
import { named } from "../../../rules/actions/known-actions.ts";
import { isSameJson } from "../../../rules/same-json.ts";
import { onlyStrings } from "../../../rules/words.ts";

/** One part of a stat block as it was imported, as the GM has made it, and as the new file has it. */
type Versions = readonly [imported: unknown, own: unknown, fresh: unknown];

/** These are merged entry by entry. Any other part is taken whole from one version. */
const RECORDS = new Set(["", "spellcasting", "speed", "senses", "saves", "skills"]);
const LISTS = new Set("actions features ownSpells spells innate resistances immunities vulnerabilities".split(" "));
const LABELS = new Map(Object.entries({ ac: "AC", hp: "max HP", dc: "spell DC", attack: "spell attack" }));

function byName(list: unknown): Map<string, unknown> {
  const items: unknown[] = Array.isArray(list) ? list : [];
  return new Map(items.map((item) => [String(isRecord(item) ? (item.name ?? item.spell) : item), item]));
}

function byKey(record: unknown): Map<string, unknown> {
  return new Map(Object.entries(isRecord(record) ? record : {}));
}

class EditMerger {
  readonly kept: string[] = [];
  readonly replaced: string[] = [];

  merge(key: string, versions: Versions): unknown {
    const [imported, own, fresh] = versions;
    if (isSameJson(own, imported) || isSameJson(own, fresh)) return fresh;
    if (LISTS.has(key)) return this.entries(versions.map(byName)).flatMap(([, item]) => item ?? []);
    if (RECORDS.has(key) && own && fresh) return Object.fromEntries(this.entries(versions.map(byKey)));
    const isKept = isSameJson(imported, fresh);
    (isKept ? this.kept : this.replaced).push(LABELS.get(key) ?? key);
    return isKept ? own : fresh;
  }

  private entries([imported, own, fresh]: readonly Map<string, unknown>[]): [string, unknown][] {
    const keys = new Set([...(fresh?.keys() ?? []), ...(own?.keys() ?? [])]);
    return [...keys].map((key) => [key, this.merge(key, [imported?.get(key), own?.get(key), fresh?.get(key)])]);
  }
}

/** The GM's Multiattack may name an action that the file has dropped. */
function isWhole({ actions, multiattack = [] }: StatBlock): boolean {
  return multiattack.flat().every((slot) => slot.split("|").every((name) => named(actions, name)));
}

/** A new import, with what the GM has changed since the last. Where both have changed one thing, the file wins. */
export function withOwnEdits(fresh: LibraryCreature, { block: own, imported }: LibraryCreature): LibraryCreature {
  if (!imported) return fresh;
  const merger = new EditMerger();
  const { data } = statBlockSchema.safeParse(withoutBlanks(merger.merge("", [imported, own, fresh.block])));
  const block = data && isWhole(data) ? data : undefined;
  const [kept, replaced] = block ? [merger.kept, merger.replaced] : [[], [...merger.kept, ...merger.replaced]];
  const notes = onlyStrings([
    kept.length > 0 && `Your changes to its sheet are kept: ${someOf(kept.toSorted())}.`,
    replaced.length > 0 && `The file's changes replace yours: ${someOf(replaced.toSorted())}.`,
  ]);
  const warnings = [...notes, ...(fresh.warnings ?? [])];
  return block && kept.length > 0 ? { ...fresh, block, imported: fresh.block, warnings } : { ...fresh, warnings };
}

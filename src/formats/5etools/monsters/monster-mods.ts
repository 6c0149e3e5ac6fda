import { ABILITIES, SIZES, SKILL_ABILITIES } from "../../../battle/creature-terms.ts";
import { nameKey } from "../../../rules/actions/known-actions.ts";
import { modifier, proficiencyAt } from "../../../rules/combat/d20.ts";
import { BlockNotes } from "../../creatures/printed/printed-block.ts";
import { readChallenge } from "../../creatures/printed/read-figures.ts";
import { isRecord } from "../../json/is-record.ts";
import { normalizeWord } from "../../json/match-words.ts";
import { UnsupportedModError } from "../apply-mods.ts";
import { entriesOf, type HomebrewEntry, itemsOf, recordAt, scalarText } from "../entry.ts";
import { singleLineOf } from "../plain-text.ts";
import { SPELL_PERIODS } from "./monster-entries.ts";
import { challengeOf } from "./monster-fields.ts";

// The modes of a `_mod` that only a monster has. Each changes the whole entry.

type ListChange = (list: readonly unknown[], given: unknown) => unknown[];

export function proficiencyOf(monster: HomebrewEntry): number {
  return proficiencyAt(readChallenge(challengeOf(monster), new BlockNotes()) ?? 0);
}

function spellKey(spell: unknown): string {
  return nameKey(singleLineOf(spell));
}

/** The site changes only the first of a monster's `spellcasting`. */
function withSpells(monster: HomebrewEntry, mod: HomebrewEntry, change: ListChange): HomebrewEntry {
  const [first, ...rest] = entriesOf(monster.spellcasting);
  if (!first) throw new UnsupportedModError("the monster has no spellcasting to change");
  const byKey = (key: string, changeOne: (old: unknown, given: unknown) => unknown): [string, unknown] => {
    const old = recordAt(first[key]);
    const changed = Object.entries(recordAt(mod[key])).map(([each, given]) => [each, changeOne(old[each], given)]);
    return [key, { ...old, ...Object.fromEntries(changed) }];
  };
  const changed = [
    ...["will", "constant", "ritual"].map((key): [string, unknown] => [key, change(itemsOf(first[key]), mod[key])]),
    ...Object.keys(SPELL_PERIODS).map((key) => byKey(key, (old, given) => change(itemsOf(old), given))),
    byKey("spells", (old, given) => ({
      ...recordAt(old),
      ...recordAt(given),
      spells: change(itemsOf(recordAt(old).spells), isRecord(given) ? given.spells : given),
    })),
  ];
  return { ...monster, spellcasting: [{ ...first, ...Object.fromEntries(changed) }, ...rest] };
}

/** Each of `given` is 1 for proficiency, or 2 for expertise. */
function withProficiencies(monster: HomebrewEntry, key: "save" | "skill", given: unknown): HomebrewEntry {
  const abilities = [...Object.entries(SKILL_ABILITIES), ...ABILITIES.map((each) => [each.slice(0, 3), each] as const)];
  const totals = Object.entries(recordAt(given)).map(([name, times]) => {
    const [, ability = ""] = abilities.find(([each]) => normalizeWord(each) === name) ?? [];
    const total =
      modifier(Number(scalarText(monster[ability.slice(0, 3)]))) + Number(scalarText(times)) * proficiencyOf(monster);
    if (Number.isNaN(total)) throw new UnsupportedModError("it names a skill or a score that the monster lacks");
    return [name, total];
  });
  return { ...monster, [key]: { ...recordAt(monster[key]), ...Object.fromEntries(totals) } };
}

/** The monster after one change, or `undefined` for a mode that is not a monster's own. */
export function applyMonsterMod(monster: HomebrewEntry, mod: HomebrewEntry): HomebrewEntry | undefined {
  switch (normalizeWord(scalarText(mod.mode))) {
    case "addspells":
      return withSpells(monster, mod, (list, given) => [...list, ...itemsOf(given)]);
    case "removespells":
      return withSpells(monster, mod, (list, given) => {
        const dropped = new Set(itemsOf(given).map(spellKey));
        return list.filter((spell) => !dropped.has(spellKey(spell)));
      });
    case "replacespells":
      return withSpells(monster, mod, (list, given) => {
        const swaps = new Map(entriesOf(given).map((swap) => [spellKey(swap.replace), itemsOf(swap.with)]));
        return list.flatMap((spell) => swaps.get(spellKey(spell)) ?? [spell]);
      });
    case "addsenses": {
      const added = entriesOf(mod.senses).map(({ type, range }) => `${scalarText(type)} ${scalarText(range)} ft.`);
      return { ...monster, senses: [...itemsOf(monster.senses), ...added] };
    }
    case "addskills":
      return withProficiencies(monster, "skill", mod.skills);
    case "addsaves":
      return withProficiencies(monster, "save", mod.saves);
    case "maxsize": {
      const rank = (code: unknown): number =>
        SIZES.findIndex((size) => size.startsWith(scalarText(code).toLowerCase()));
      return rank(itemsOf(monster.size)[0]) > rank(mod.max) ? { ...monster, size: mod.max } : monster;
    }
    case "scalarmultxp":
      return monster;
    default:
      return undefined;
  }
}

import type { UnitUpdate } from "../../battle/events.ts";
import { monsterType, type StatBlock } from "../../battle/stat-block.ts";
import type { Unit } from "../../battle/unit.ts";
import type { LibraryCreature } from "../../formats/journal/creature-journal.ts";
import { creatures } from "../../rulebooks/creatures/book.ts";
import type { Creature } from "../../rulebooks/creatures/schema.ts";
import { CATALOGUES } from "../../rulebooks/full-registry.ts";
import { knownActions } from "../../rules/actions/known-actions.ts";
import { spellNamed } from "../../rules/actions/spellbook.ts";
import type { Order } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { isSameJson } from "../../rules/same-json.ts";
import { designOf } from "./creature-listings.ts";
import { type SavedCreature, withKeys } from "./saved-creature.ts";

export function isCreature(unit: Unit): unit is Creature {
  return unit.design.type.startsWith(`${creatures.id}/`);
}

/** The GM may have changed its usual speed since, which is its swimming or flying one if it has no better. */
function speedsOf({ design: { speeds, vitals }, state }: Creature): StatBlock["speed"] {
  const given = speeds ?? { walk: vitals.speed };
  const usual = (["walk", "swim", "fly"] as const).find((way) => given[way] === vitals.speed) ?? "walk";
  const now = state.speed === vitals.speed ? given : { ...given, [usual]: state.speed };
  return withKeys(now, { swim: state.swims ? (now.swim ?? state.speed) : undefined });
}

/**
 * The sheet of a creature as it stands on the map. A battle does not hold its tags, so they come from the entry
 * of the library or the bestiary that it is a copy of.
 */
export function sheetOfUnit(unit: Creature, kept: LibraryCreature | undefined): LibraryCreature {
  const { design, state } = unit;
  const origin = kept?.block ?? CATALOGUES.bestiary.find((each) => monsterType(each) === design.type);
  const { spellbook = [], ...abilities } = design.abilities ?? {};
  // A plain character's `melee` and `ranged` become two actions.
  const shortAttacks = knownActions({ ...unit, effects: [], design: { ...design, abilities: {} } });
  const required = {
    name: unit.name,
    kind: design.creatureKind ?? "humanoid",
    size: unit.size,
    ac: state.ac,
    hp: state.maxHp,
    speed: speedsOf(unit),
    scores: [state.strength, state.dexterity, state.constitution, state.intelligence, state.wisdom, state.charisma],
  } as const;
  const block = withKeys<StatBlock>(required, {
    ...abilities,
    tags: origin?.tags,
    senses: design.senses,
    footprint: design.footprint,
    challenge: design.challenge,
    level: design.monster ? undefined : (design.level ?? abilities.spellcasting?.level ?? 1),
    art: design.art,
    initiative: design.initiativeBonus,
    actions: [...(abilities.actions ?? []), ...shortAttacks.map(({ action }) => action)],
    // A class feature may have changed one of the catalogue's spells.
    ownSpells: spellbook.filter((spell) => !isSameJson(spell, spellNamed(CATALOGUES.spells, spell.name))),
  });
  // A stat block with no description of its own is given one, and so is a plain character.
  const text = design.speeds && design.summary !== designOf(block).summary ? design.summary : undefined;
  return withKeys<LibraryCreature>({ block: withKeys(block, { text }) }, { portrait: unit.portrait ?? undefined });
}

/** "Bandit 3" is a Bandit. */
export function withoutNumber(block: StatBlock, { design }: Unit): StatBlock {
  return block.name.replace(/ \d+$/, "") === design.name ? { ...block, name: design.name } : block;
}

/** Gives a creature a new sheet. It keeps its damage, its effects and what it has spent. */
export function rewritten(unit: Creature, { block, portrait }: LibraryCreature, name: string = block.name): UnitUpdate {
  const design = designOf(withoutNumber(block, unit));
  const hp = unit.hp && Math.max(1, unit.hp + block.hp - unit.state.maxHp);
  const state = { ...design.vitals, swims: !!block.speed.swim, melee: null, ranged: null };
  return { id: unit.id, changes: { name, size: block.size, design, hp, state, portrait: portrait ?? null } };
}

/** The copies of these creatures in a battle that differ from the library's, and the order that brings them up to date. */
export function outdatedCopies({ battle }: Scene, saved: readonly SavedCreature[]): { names: string[]; order: Order } {
  const byId = new Map(saved.map(({ id, creature }) => [id, creature]));
  const updates = battle.units.flatMap((unit) => {
    const creature = byId.get(unit.libraryId ?? "");
    if (!creature || !isCreature(unit)) return [];
    const { block, portrait = unit.portrait } = creature;
    if (isSameJson(unit.design, designOf(block)) && portrait?.picture === unit.portrait?.picture) return [];
    return rewritten(unit, { block, portrait }, unit.name === unit.design.name ? block.name : unit.name);
  });
  return { names: updates.flatMap(({ changes }) => changes.name ?? []), order: { do: "rewrite", updates } };
}

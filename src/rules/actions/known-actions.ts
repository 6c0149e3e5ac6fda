import type { Action, Spell } from "../../battle/action.ts";
import type { ActiveEffect } from "../../battle/effect.ts";
import { memoizeByObject } from "../../battle/memoize-by-object.ts";
import { memoizeByText } from "../../battle/memoize-by-text.ts";
import type { Battery, Design, Unit } from "../../battle/unit.ts";
import { formatDice } from "../../dice/notation.ts";
import type { OfficeOrder } from "../officers/order-types.ts";
import { capitalised } from "../words.ts";

/** Something that a unit can do, and how it comes to have it. */
export interface KnownAction {
  readonly action: Action;
  /** The same, if it is a spell. */
  readonly spell?: Spell;
  /** Set if it is cast with no slot. */
  readonly innate?: { readonly uses?: number | undefined; readonly level?: number | undefined };
  /** The effect that it is an attempt to break out of. */
  readonly escapes?: ActiveEffect;
  /** Set if it is an officer's order. */
  readonly office?: OfficeOrder;
}

/** Names are matched whatever their case, spaces and punctuation. */
export const nameKey = memoizeByText((name): string => name.toLowerCase().replaceAll(/[\s\p{P}]/gu, ""));

export function named<Item extends { readonly name: string }>(
  items: readonly Item[] | undefined,
  name: string,
): Item | undefined {
  const key = nameKey(name);
  return items?.find((item) => nameKey(item.name) === key);
}

/** A character's `melee` and `ranged` are short ways to write two actions. */
function actionOfBattery({ weapon, count }: Battery): Action {
  const { kind, style, bonus, range, damage, damageType } = weapon;
  const reach = style === "melee" ? { reach: range.long } : { range: range.normal, longRange: range.long };
  return { name: capitalised(kind), attack: bonus, ...reach, damage: `${formatDice(damage)} ${damageType}`, count };
}

/** An action that is another at a different cost takes the other's figures, and shares whatever limits it. */
function withBorrowedFigures(action: Action, all: readonly Action[]): Action {
  const other = action.as === undefined ? undefined : named(all, action.as);
  return other ? { pool: other.name, ...other, count: 1, ...action } : action;
}

export const actionsOfDesign = memoizeByObject(({ abilities, batteries }: Design): KnownAction[] => {
  const { actions = [], spellcasting, spellbook } = abilities ?? {};
  const weapons = batteries.filter(({ weapon }) => weapon.style !== "siege" && !named(actions, weapon.kind));
  const spellNamed = (name: string, more: Partial<KnownAction> = {}): KnownAction | [] => {
    const spell = named(spellbook, name);
    return spell ? { action: spell, spell, ...more } : [];
  };
  return [
    ...actions.map((action) => {
      const cast = action.as !== undefined && !named(actions, action.as) && named(spellbook, action.as);
      const spell = cast && { ...cast, ...action };
      return spell ? { action: spell, spell } : { action: withBorrowedFigures(action, actions) };
    }),
    ...weapons.map((battery) => ({ action: actionOfBattery(battery) })),
    ...(spellcasting?.innate ?? []).flatMap(({ spell, ...innate }) => spellNamed(spell, { innate })),
    ...(spellcasting?.spells ?? []).flatMap((name) => spellNamed(name)),
  ];
});

export function knownActions({ design, effects = [] }: Unit): readonly KnownAction[] {
  if (effects.length === 0) return actionsOfDesign(design);
  const escapes = effects.flatMap((from) =>
    from.effect.escapeDc === undefined ? [] : { action: { name: `Escape ${from.name}` }, escapes: from },
  );
  return escapes.length > 0 ? [...actionsOfDesign(design), ...escapes] : actionsOfDesign(design);
}

import { unitIn } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { isGone, type Office, type Role, ROLES, type Unit } from "../../battle/unit.ts";
import { commandRefusal } from "../../rules/crew/captaincy.ts";
import { officeOf } from "../../rules/crew/offices.ts";
import { roleRefusal } from "../../rules/crew/roles.ts";
import { armamentRulesOf, bookOf, type Scene } from "../../rules/rulebook.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import type { Trait, TraitValue } from "../../rules/types/trait.ts";
import type { UnitSheet } from "../../rules/types/unit-display.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { traitsOf, traitValue } from "../../rules/units/traits.ts";

/** Someone aboard, with the reason against each role that is not open to them. */
export interface CrewMemberView {
  readonly id: string;
  readonly name: string;
  readonly ship: string;
  readonly role: Role;
  readonly captain: boolean;
  /** `null` if it holds none, and `undefined` if officers are off. */
  readonly office: Office | null | undefined;
  readonly roles: readonly { readonly role: Role; readonly refusal: string | null }[];
  readonly commandRefusal: string | null;
}

export interface SheetView extends UnitSheet {
  /** What the pages that only a creature has are made from, once they have loaded. */
  readonly creature: { readonly scene: Scene; readonly unit: Unit } | null;
  readonly vehicle: { readonly scene: Scene; readonly unit: Unit } | null;
  readonly traits: readonly (Trait & { readonly value: TraitValue })[];
  readonly parts: readonly (ShipPart & { readonly left: number })[];
  /** Its maximum hit points as its book has them, if the battle's setting gives it others. */
  readonly printedHp: number | null;
  /** `null` for what is not a ship. */
  readonly hirelings: number | null;
  /** Worked out only when it is shown, since a deck may be crowded. */
  crewMembers(this: void): CrewMemberView[];
  readonly self: CrewMemberView | null;
  readonly grappled: boolean;
}

export function crewMemberView(scene: Scene, rider: Unit): CrewMemberView | null {
  const { id, name, aboard } = rider;
  if (!aboard || isGone(rider) || !bookOf(scene, rider).creature) return null;
  return {
    id,
    name,
    ship: aboard.ship,
    role: aboard.role,
    captain: aboard.captain,
    office: scene.battle.settings.officers ? (officeOf(rider) ?? null) : undefined,
    roles: ROLES.map((role) => ({
      role,
      refusal: role === aboard.role ? null : (roleRefusal(scene, rider, role)?.refused ?? null),
    })),
    commandRefusal: aboard.captain ? null : (commandRefusal(scene, rider)?.refused ?? null),
  };
}

export function sheetView(scene: Scene, id: string | null): SheetView | null {
  const { battle } = scene;
  const unit = unitIn(battle, id);
  if (!unit) return null;
  const book = bookOf(scene, unit);
  const printedHp = book.maxHp(unit, { ...battle.settings, hullPoints: "printed" });
  const sheet = book.sheet(scene, unit);
  return {
    printedHp: printedHp === book.maxHp(unit, battle.settings) ? null : printedHp,
    ...sheet,
    statBlock: armamentRulesOf(scene)?.withExtraWeaponFacts(unit, sheet.statBlock) ?? sheet.statBlock,
    traits: traitsOf(scene, unit).map((trait) => ({ ...trait, value: traitValue(unit, trait.key) })),
    parts: partsOf(scene, unit).map((part) => ({ ...part, left: hpLeft(unit, part) })),
    creature: bookOf(scene, unit).creature && { scene, unit },
    vehicle: book.ship && { scene, unit },
    hirelings: book.ship && unit.crew,
    crewMembers: () => ridersOf(battle, unit).flatMap((rider) => crewMemberView(scene, rider) ?? []),
    self: crewMemberView(scene, unit),
    grappled: battle.grapples.some(({ by, on }) => by === id || on === id),
  };
}

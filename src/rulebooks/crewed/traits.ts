import type { Settings } from "../../battle/battle.ts";
import type { TraitOf } from "../../rules/types/trait.ts";
import { ALTITUDE_TRAIT } from "../shared/altitude-trait.ts";
import { maxHp } from "./damage.ts";
import type { CrewedShip } from "./schema.ts";
import { travelsBy } from "./speed.ts";
import { weaponSlotChoices } from "./weapons.ts";

export function traits(ship: CrewedShip, settings: Settings): TraitOf<CrewedShip>[] {
  const { design } = ship;
  const { crew, slots, drives } = design;
  const propulsion: TraitOf<CrewedShip> = {
    key: "propulsion",
    label: "Propulsion",
    kind: "choice",
    choices: ["sails", "oars"],
  };
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(ship, settings) },
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: crew },
    ...(drives.some(({ kind }) => kind === "sails") ? [propulsion] : []),
    ...(travelsBy(design, "air") ? [ALTITUDE_TRAIT] : []),
    {
      key: "weapons",
      label: "Weapons",
      kind: "list",
      choices: weaponSlotChoices(design),
      most: slots,
      section: "Weapons",
    },
    { key: "anchored", label: "At anchor", kind: "flag" },
  ];
}

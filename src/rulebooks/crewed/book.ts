import { armamentRules } from "../../rules/armament/armament-rules.ts";
import { d20Attack, d20Check, modifierIn } from "../../rules/combat/d20.ts";
import { helmsmanBonus } from "../../rules/crew/captaincy.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { shipStatBlockSchema } from "../../rules/units/ship-stat-block.ts";
import { capitalised } from "../../rules/words.ts";
import { CATALOGUE } from "./catalogue.ts";
import { maxHp, reduceHullDamage, updateConditions } from "./damage.ts";
import { parts } from "./parts.ts";
import { type CrewedShip, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { speedOf, travelsBy } from "./speed.ts";
import { traits } from "./traits.ts";
import { PROFICIENCY, TURN_START_STATE, turns } from "./turn-rules.ts";
import { batteriesFor, defaultWeapons } from "./weapons.ts";

export const crewed: Rulebook<CrewedShip> = {
  id: "crewed",
  name: "Crewed ships",
  catalogue: CATALOGUE,
  armamentRules,
  schemas: { design: shipStatBlockSchema, state: stateSchema },
  publicStateKeys: ["propulsion", "weapons", "anchored"],
  initialFields: (design) => ({
    size: design.size,
    hp: design.hull.hp,
    crew: design.crew,
    state: { propulsion: "sails", weapons: defaultWeapons(design), anchored: false, ...TURN_START_STATE },
  }),
  traits,
  afterTraitsChange: ({ design, state }) => ({ design: withBatteries(design, batteriesFor(design, state.weapons)) }),
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle }, ship) {
    const by = ship.state.anchored ? undefined : speedOf(battle, ship).by?.kind;
    return { sails: by === "sails", oars: by === "oars" };
  },
  turns,
  ship: {
    maxCrew: ({ design }) => design.crew,
    hasHold: ({ design }) => design.hold,
    parts,
    // Sails that have hit points of their own are a part already, whatever they are called.
    vessel: ({ design }) =>
      travelsBy(design, "water")
        ? { sails: design.drives.some(({ kind, defence }) => kind === "sails" && !defence) }
        : null,
    attackerDisadvantages: () => [],
    controlCheck: (scene, ship, dc) =>
      d20Check({
        name: `${ship.name}'s helmsman`,
        bonus: (helmsmanBonus(scene, ship) ?? 0) + PROFICIENCY,
        dc,
        advantages: [],
        disadvantages: [],
      }),
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp,
  armour: ({ design }) => design.hull.ac,
  modifier: ({ design }, ability) => modifierIn(design.scores, ability),
  attackRollAgainst: ({ design }, attack) => d20Attack(design.hull.ac, attack),
  savingThrow: (_, { name, design }, { ability, dc, disadvantages = [] }) =>
    d20Check({
      name: `${name}'s ${capitalised(ability)} save`,
      bonus: modifierIn(design.scores, ability),
      dc,
      advantages: [],
      disadvantages,
    }),
  reduceDamage: ({ design }, damage) => reduceHullDamage(design.hull, damage),
  updateConditions,
};

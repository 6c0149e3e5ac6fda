import { d20Attack, HALF_COVER } from "../../rules/combat/d20.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { seatRefusal } from "../common/seats.ts";
import { seatingOf } from "./cargo.ts";
import { CATALOGUE } from "./catalogue.ts";
import { attackerDisadvantages, checkBonus, pilotBonus, pilotingCheck, saveOf } from "./checks.ts";
import { ramOf, reduceDamage, updateHullConditions } from "./damage.ts";
import { emptyBay, undockIfCarrierGone } from "./docking.ts";
import { designSchema, type Skimmer, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { armour, maxHp, thresholdOf } from "./stats.ts";
import { traits } from "./traits.ts";
import { TURN_START_STATE, turns } from "./turn-rules.ts";
import { capacityOf, traitConflict, upgradeCount } from "./upgrades.ts";
import { batteriesFor, defaultWeapons } from "./weapons.ts";

const DEFAULT_PROFICIENCY = 2;
export const skimmers: Rulebook<Skimmer> = {
  id: "skimmers",
  name: "Sand skimmers",
  catalogue: CATALOGUE,
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: ["weapons", "upgrades", "ironwood", "helm"],
  initialFields: (design) => ({
    size: design.size,
    hp: design.hp,
    crew: design.crew,
    state: {
      weapons: defaultWeapons(design),
      upgrades: [],
      ironwood: "hit-points",
      feature: null,
      cores: design.cores,
      wear: 0,
      maxHpHalved: false,
      passengers: 0,
      cargo: 0,
      "crossbow-bolts": null,
      bolts: null,
      harpoons: null,
      "flechette-flasks": null,
      "thunder-flasks": null,
      "fire-flasks": null,
      "fire-barrels": null,
      loaded: {},
      pilot: true,
      captainWisdom: 0,
      proficiency: DEFAULT_PROFICIENCY,
      berthsBeforeDocking: [],
      ...TURN_START_STATE,
    },
  }),
  startsUnloaded: true,
  traits,
  traitConflict,
  afterTraitsChange(skimmer, before) {
    const { design, state, crew } = skimmer;
    const berths = capacityOf(skimmer).crew;
    return {
      design: withBatteries(design, batteriesFor(state.weapons)),
      size: design.size,
      crew: crew === capacityOf(before).crew ? berths : Math.min(crew, berths),
    };
  },
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig: () => ({ sails: false, oars: false }),
  turns,
  ship: {
    maxCrew: (skimmer) => capacityOf(skimmer).crew,
    hasHold: () => false,
    parts: (skimmer) => [ramOf(skimmer) ?? []].flat(),
    vessel: () => ({ sails: false }),
    attackerDisadvantages,
    crewActsAfterIt: true,
    transfer: ({ battle }, skimmer, rider, way) =>
      way === "on" ? seatRefusal(battle, skimmer, [rider], seatingOf(skimmer)) : null,
    cover: (skimmer) => (upgradeCount(skimmer, "reinforced-railing") ? HALF_COVER : 0),
    controlCheck: (scene, skimmer, dc) => pilotingCheck(skimmer, dc, pilotBonus(scene, skimmer)),
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp,
  armour,
  modifier: checkBonus,
  attackRollAgainst: (skimmer, attack) =>
    d20Attack(armour(skimmer), {
      ...attack,
      disadvantages: [...attack.disadvantages, ...attackerDisadvantages(skimmer)],
    }),
  savingThrow: (_, skimmer, request) => saveOf(skimmer, request),
  reduceDamage: (skimmer, damage) => reduceDamage(skimmer, damage, thresholdOf(skimmer)),
  updateConditions(tx, skimmer) {
    undockIfCarrierGone(tx, skimmer);
    updateHullConditions(tx, tx.latest(skimmer));
    emptyBay(tx, tx.latest(skimmer));
  },
};

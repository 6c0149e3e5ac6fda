import { unitWithChanges } from "../../battle/apply.ts";
import type { Settings } from "../../battle/battle.ts";
import { d20Attack, HALF_COVER } from "../../rules/combat/d20.ts";
import type { Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/types/trait.ts";
import { withBatteries } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import { seatRefusal } from "../shared/seats.ts";
import { spendGrappleAction } from "./actions.ts";
import { CATALOGUE } from "./catalogue.ts";
import { attackerDisadvantages, checkBonus, initiative, pilotBonus, pilotingCheck, saveOf } from "./checks.ts";
import { collide, contactWith } from "./collisions.ts";
import { emptyBay, undockIfCarrierGone } from "./docking.ts";
import { ammoToggles, fireRefusal, readyBatteries } from "./gunnery.ts";
import { helmChoices, plan } from "./orders.ts";
import {
  AMMO_KINDS,
  designSchema,
  IRONWOOD_GAINS,
  MAX_COUNT,
  type Skimmer,
  stateSchema,
  UPGRADE_KINDS,
  WEAPON_KINDS,
} from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import {
  armour,
  maxHp,
  ramOf,
  reduceDamage,
  seatingOf,
  speedOf,
  thresholdOf,
  updateHullConditions,
  WEAR,
} from "./stats.ts";
import { capacityOf, traitConflict, upgradeCount } from "./upgrades.ts";
import { AMMUNITION, batteriesFor, defaultStock, defaultWeapons } from "./weapons.ts";

const TURN_START_STATE = { spent: 0, helm: null, usedGrappleAction: false };
const DEFAULT_PROFICIENCY = 2;
const MAX_AMMO = 10_000;

function traits(skimmer: Skimmer, settings: Settings): Trait[] {
  const { points, cores, mediumMounts, largeMounts } = skimmer.design;
  const { crew, passengers } = capacityOf(skimmer);
  const count = (key: string, label: string, most: number, section?: string): Trait => ({
    key,
    label,
    kind: "count",
    least: 0,
    most,
    section,
  });
  const mounts = mediumMounts + largeMounts;
  return [
    count("hp", "Hit points", maxHp(skimmer, settings)),
    count("crew", "Hirelings", crew),
    { key: "weapons", label: "Weapons", kind: "list", choices: WEAPON_KINDS, most: mounts, section: "Weapons" },
    { key: "upgrades", label: "Upgrades", kind: "list", choices: UPGRADE_KINDS, most: points, section: "Upgrades" },
    { key: "ironwood", label: "Ironwood adds", kind: "choice", choices: IRONWOOD_GAINS, section: "Upgrades" },
    { key: "feature", label: "Faction feature", kind: "text", blank: "none", section: "Upgrades" },
    count("cores", "Cores fitted", cores, "Engine"),
    count("wear", "Wear", WEAR.destroyed, "Engine"),
    ...AMMO_KINDS.map((ammo) => ({
      ...count(ammo, `${capitalised(AMMUNITION[ammo].name)}s`, MAX_AMMO, "Ammunition"),
      blank: String(defaultStock(skimmer, ammo)),
    })),
    count("cargo", "Cargo (lb)", MAX_COUNT, "Load"),
    count("passengers", "Untracked passengers", passengers, "Load"),
    { key: "captainWisdom", label: "Captain's Wisdom bonus", kind: "count", least: -5, most: 10, section: "Captain" },
    count("proficiency", "Captain's proficiency", 12, "Captain"),
    { key: "pilot", label: "Has a pilot", kind: "flag" },
  ];
}

const turns: TurnRules<Skimmer> = {
  initiative,
  startTurn: (tx, skimmer) => tx.changeUnit(skimmer, { state: TURN_START_STATE }),
  forcedOrder: () => null,
  atNextTurn: (skimmer) => unitWithChanges(skimmer, { state: TURN_START_STATE }),
  plan,
  spendAction: (_, skimmer) => spendGrappleAction(skimmer),
  fireRefusal,
  readyBatteries,
  provokes: () => true,
  helmChoices,
  toggles: (_, skimmer) => ammoToggles(skimmer),
  fullSpeed: ({ battle }, skimmer) => speedOf(battle, skimmer),
  contactWith,
  collide,
  // It has no momentum to lose.
  halt: () => undefined,
};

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
  reduceDamage: (skimmer, blow) => reduceDamage(skimmer, blow, thresholdOf(skimmer)),
  updateConditions(tx, skimmer) {
    undockIfCarrierGone(tx, skimmer);
    updateHullConditions(tx, tx.latest(skimmer));
    emptyBay(tx, tx.latest(skimmer));
  },
};

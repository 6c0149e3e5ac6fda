import { changed } from "../../battle/apply.ts";
import type { Settings } from "../../battle/battle.ts";
import { attackAgainst, HALF_COVER } from "../../rules/d20.ts";
import { withBatteries } from "../../rules/parts.ts";
import type { Rulebook, TurnRules } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { capitalised } from "../../rules/words.ts";
import { seatRefusal } from "../seats.ts";
import { spendOnStruggle } from "./actions.ts";
import { AMMUNITION, batteriesFor, usualStock, usualWeapons } from "./armoury.ts";
import { emptyBay, strand } from "./bay.ts";
import { CATALOGUE } from "./catalogue.ts";
import { armour, maxHp, ramOf, seatingOf, settleHull, soak, speedOf, thresholdOf, WEAR } from "./craft.ts";
import { collide, meets } from "./crashes.ts";
import { ammoSwitches, holdsFire, stations } from "./guns.ts";
import { helm, plan } from "./orders.ts";
import { checkBonus, evasions, initiative, pilotBonus, piloting, saveOf } from "./rolls.ts";
import { badges, sheet } from "./sheet.ts";
import {
  AMMO_KINDS,
  figuresShape,
  IRONWOOD_GAINS,
  MOST,
  type Skimmer,
  stateShape,
  UPGRADE_KINDS,
  WEAPON_KINDS,
} from "./skimmer.ts";
import { capacityOf, fault, fitted } from "./upgrades.ts";

const FRESH = { spent: 0, helm: null, struggled: false };
const USUAL_PROFICIENCY = 2;
const MOST_ROUNDS = 10_000;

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
      ...count(ammo, `${capitalised(AMMUNITION[ammo].name)}s`, MOST_ROUNDS, "Ammunition"),
      blank: String(usualStock(skimmer, ammo)),
    })),
    count("cargo", "Cargo (lb)", MOST, "Load"),
    count("passengers", "Untracked passengers", passengers, "Load"),
    { key: "captainWisdom", label: "Captain's Wisdom bonus", kind: "count", least: -5, most: 10, section: "Captain" },
    count("proficiency", "Captain's proficiency", 12, "Captain"),
    { key: "pilot", label: "Has a pilot", kind: "flag" },
  ];
}

const turns: TurnRules<Skimmer> = {
  initiative,
  start: (play, skimmer) => play.change(skimmer, { state: FRESH }),
  forcedOrder: () => null,
  refreshed: (skimmer) => changed(skimmer, { state: FRESH }),
  plan,
  spendAction: (_, skimmer) => spendOnStruggle(skimmer),
  holdsFire,
  stations,
  provokes: () => true,
  helm,
  switches: (_, skimmer) => ammoSwitches(skimmer),
  fullSpeed: ({ battle }, skimmer) => speedOf(battle, skimmer),
  meets,
  collide,
  // It has no momentum to lose.
  halt: () => undefined,
};

export const skimmers: Rulebook<Skimmer> = {
  id: "skimmers",
  name: "Sand skimmers",
  catalogue: CATALOGUE,
  shapes: { design: figuresShape, state: stateShape },
  outward: ["weapons", "upgrades", "ironwood", "helm"],
  muster: (design) => ({
    size: design.size,
    hp: design.hp,
    crew: design.crew,
    state: {
      weapons: usualWeapons(design),
      upgrades: [],
      ironwood: "hit-points",
      feature: null,
      cores: design.cores,
      wear: 0,
      frail: false,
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
      proficiency: USUAL_PROFICIENCY,
      company: [],
      ...FRESH,
    },
  }),
  startsUnloaded: true,
  traits,
  fault,
  refitted(skimmer, before) {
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
    complement: (skimmer) => capacityOf(skimmer).crew,
    hasHold: () => false,
    parts: (skimmer) => [ramOf(skimmer) ?? []].flat(),
    evasions,
    leadsCompany: true,
    transfer: ({ battle }, skimmer, rider, way) =>
      way === "on" ? seatRefusal(battle, skimmer, [rider], seatingOf(skimmer)) : null,
    cover: (skimmer) => (fitted(skimmer, "reinforced-railing") ? HALF_COVER : 0),
    handles: (scene, skimmer, dc) => piloting(skimmer, dc, pilotBonus(scene, skimmer)),
  },
  creature: null,
  body: () => "vessel",
  maxHp,
  armour,
  modifier: checkBonus,
  attacked: (skimmer, attack) =>
    attackAgainst(armour(skimmer), { ...attack, hindrances: [...attack.hindrances, ...evasions(skimmer)] }),
  saves: (_, skimmer, demand) => saveOf(skimmer, demand),
  soak: (skimmer, blow) => soak(skimmer, blow, thresholdOf(skimmer)),
  settle(play, skimmer) {
    strand(play, skimmer);
    settleHull(play, play.latest(skimmer));
    emptyBay(play, play.latest(skimmer));
  },
};

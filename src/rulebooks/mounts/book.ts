import { unitWithChanges } from "../../battle/apply.ts";
import { isLand, type Terrain } from "../../battle/battle.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isGone } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type Rulebook, type TurnRules } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Trait } from "../../rules/types/trait.ts";
import { partDamageAfterTeamChange } from "../shared/team-damage.ts";
import { CATALOGUE } from "./catalogue.ts";
import { attacked, rideSave, settle, soak } from "./damage.ts";
import { driverOf, hasDriver, takeReins } from "./driver.ts";
import { dangerAftermath, dangerCheck, dismount } from "./falls.ts";
import { driftOf, helm, plan, switches } from "./orders.ts";
import { restrains, spendAction, transfer } from "./riders.ts";
import { SCORE_FOR } from "./saves.ts";
import { designSchema, isBoat, isMount, MAX_SCORE, PULLERS, type Ride, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { isSailing, speedOf } from "./speed.ts";
import { teamOf, teamRig } from "./team.ts";

const LARGEST_TEAM = 8;
const FRESH = { moved: 0, halted: false, dodging: false, drifted: false } as const;
const SCORE = { kind: "count", least: 1, most: MAX_SCORE, section: "Hirelings" } as const;

const OF_CARTS: readonly Trait[] = [
  { key: "team", label: "Team", kind: "list", choices: PULLERS, most: LARGEST_TEAM, section: "Team" },
];
const OF_SAILS: readonly Trait[] = [
  { key: "driverWit", label: "Driver's WIT", ...SCORE },
  { key: "boatmanship", label: "Hirelings can sail", kind: "flag", section: "Hirelings" },
];

function complement({ design: { kind, seats } }: Ride): number {
  return { mount: 0, cart: 1, boat: seats }[kind];
}

function traits(ride: Ride): Trait[] {
  const { health, sails } = ride.design;
  const hp: Trait = { key: "hp", label: "Health", kind: "count", least: 0, most: health };
  if (isMount(ride))
    return [
      hp,
      { key: "saddled", label: "Saddled", kind: "flag", section: "Tack" },
      { key: "alwaysDodges", label: "Always dodges", kind: "flag" },
    ];
  const ways = isBoat(ride) ? [...(sails ? ["sails"] : []), "oars"] : ["team"];
  return [
    hp,
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: complement(ride) },
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: ways },
    ...(isBoat(ride) ? [{ key: "anchored", label: "At anchor", kind: "flag" } as const] : OF_CARTS),
    { key: "driverStrength", label: "Driver's STR", ...SCORE },
    ...(sails ? OF_SAILS : []),
    { key: "toppled", label: "Toppled", kind: "flag" },
  ];
}

function start(tx: Transaction, ride: Ride): void {
  tx.changeUnit(ride, { loading: ride.loading.map(() => 0), state: FRESH });
  // The dead do not keep their seat in a saddle.
  if (isMount(ride)) for (const body of ridersOf(tx.battle, ride).filter(isGone)) dismount(tx, ride, body);
  takeReins(tx, ride);
}

function slowedBy({ design: { kind } }: Ride): readonly Terrain[] {
  return ({ mount: ["shallows", "woods"], cart: ["shallows"], boat: [] } as const)[kind];
}

const turns: TurnRules<Ride> = {
  initiative(scene, ride) {
    const leader = driverOf(scene.battle, ride);
    const score = (leader && bookOf(scene, leader).creature?.score(leader, "dexterity")) ?? ride.design.agility;
    return { dice: dice(1, 20, modifier(score)), tieBreak: score };
  },
  startTurn: start,
  forcedOrder: (scene, ride) => driftOf(scene, ride) && { do: "coast", unit: ride.id },
  atNextTurn: (ride) => unitWithChanges(ride, { state: FRESH }),
  plan,
  spendAction(scene, ride) {
    if (hasCondition(ride, "toppled")) return refuse(`${ride.name} has toppled, and must be righted first.`);
    return isMount(ride) || hasDriver(scene.battle, ride)
      ? spendAction(scene, ride)
      : refuse(`${ride.name} has no driver.`);
  },
  fireRefusal: (scene, ride) => {
    const cost = spendAction(scene, ride);
    return isRefusal(cost) ? cost : null;
  },
  provokes: () => true,
  helmChoices: helm,
  toggles: switches,
  fullSpeed: ({ battle }, ride, heading) => speedOf(battle, ride, heading).feet,
  contactWith(_, ride, other) {
    if (typeof other !== "string") return "stops";
    const isOpen = isBoat(ride) ? other === "water" || other === "shallows" : isLand(other);
    return isOpen || slowedBy(ride).includes(other) ? "passes" : "stops";
  },
  slowedBy,
  collide: (scene, ride) => ({
    verb: "runs into",
    dice: dice(0, 1),
    shares: [],
    followUp: dangerAftermath(scene, ride, "The collision"),
  }),
  halt: (tx, ride) => tx.changeUnit(ride, { state: { halted: true } }),
};

export const mounts: Rulebook<Ride> = {
  id: "mounts",
  name: "Mounts, carts and small boats",
  catalogue: CATALOGUE,
  schemas: { design: designSchema, state: stateSchema },
  publicStateKeys: ["propulsion", "team", "saddled", "anchored", "moved", "dodging", "alwaysDodges", "drifted"],
  initialFields: ({ kind, size, health, sails, team = [] }) => ({
    size,
    hp: health,
    crew: kind === "mount" ? 0 : (sails?.sailors ?? 1),
    state: {
      propulsion: sails ? "sails" : ({ mount: "legs", cart: "team", boat: "oars" } as const)[kind],
      team,
      saddled: kind === "mount",
      anchored: false,
      driverStrength: 10,
      driverWit: 10,
      boatmanship: true,
      alwaysDodges: false,
      actedIn: 0,
      sprintedIn: 0,
      ...FRESH,
    },
  }),
  traits,
  afterTraitsChange: (ride, before) => ({
    size: ride.design.size,
    partDamage: partDamageAfterTeamChange(ride, before),
  }),
  dimensions: (ride) => ({ length: ride.design.length + (teamRig(ride)?.feet ?? 0), beam: ride.design.beam }),
  sheet,
  badges,
  rig({ battle }, ride) {
    const underWay = isBoat(ride) && !ride.state.anchored && !hasCondition(ride, "toppled") && hasDriver(battle, ride);
    const sails = isSailing(battle, ride);
    return { sails: underWay && sails, oars: underWay && !sails, team: teamRig(ride) };
  },
  turns,
  ship: {
    maxCrew: complement,
    hasHold: () => false,
    parts: teamOf,
    attackerDisadvantages: () => [],
    isAnimal: isMount,
    crewActsAfterIt: true,
    riderRefusal: restrains,
    transfer,
    controlCheck: dangerCheck,
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp: ({ design }) => design.health,
  armour: () => null,
  modifier: ({ design }, ability) => modifier(design[SCORE_FOR[ability]]),
  attackRollAgainst: attacked,
  savingThrow: (_, ride, { ability }) => rideSave(ride, SCORE_FOR[ability]),
  reduceDamage: soak,
  updateConditions: settle,
};

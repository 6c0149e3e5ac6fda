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
import { attackRollAgainst, reduceDamage, rideSave, updateConditions } from "./damage.ts";
import { driverOf, hasDriver, takeReins } from "./driver.ts";
import { dangerAftermath, dangerCheck, dismount } from "./falls.ts";
import { driftOf, helmChoices, plan, toggles } from "./orders.ts";
import { riderRefusal, spendAction, transfer } from "./riders.ts";
import { SCORE_FOR } from "./saves.ts";
import { designSchema, isBoat, isMount, MAX_SCORE, PULLERS, type Ride, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { isSailing, speedOf } from "./speed.ts";
import { teamOf, teamRig } from "./team.ts";

const MAX_TEAM_SIZE = 8;
const TURN_START_STATE = { moved: 0, halted: false, dodging: false, drifted: false } as const;
const HIRELING_SCORE = { kind: "count", least: 1, most: MAX_SCORE, section: "Hirelings" } as const;

const CART_TRAITS: readonly Trait[] = [
  { key: "team", label: "Team", kind: "list", choices: PULLERS, most: MAX_TEAM_SIZE, section: "Team" },
];
const SAIL_TRAITS: readonly Trait[] = [
  { key: "driverWit", label: "Driver's WIT", ...HIRELING_SCORE },
  { key: "boatmanship", label: "Hirelings can sail", kind: "flag", section: "Hirelings" },
];

function maxCrew({ design: { kind, seats } }: Ride): number {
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
  const propulsions = isBoat(ride) ? [...(sails ? ["sails"] : []), "oars"] : ["team"];
  return [
    hp,
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: maxCrew(ride) },
    { key: "propulsion", label: "Propulsion", kind: "choice", choices: propulsions },
    ...(isBoat(ride) ? [{ key: "anchored", label: "At anchor", kind: "flag" } as const] : CART_TRAITS),
    { key: "driverStrength", label: "Driver's STR", ...HIRELING_SCORE },
    ...(sails ? SAIL_TRAITS : []),
    { key: "toppled", label: "Toppled", kind: "flag" },
  ];
}

function startTurn(tx: Transaction, ride: Ride): void {
  tx.changeUnit(ride, { loading: ride.loading.map(() => 0), state: TURN_START_STATE });
  // The dead do not keep their seat in a saddle.
  if (isMount(ride)) for (const body of ridersOf(tx.battle, ride).filter(isGone)) dismount(tx, ride, body);
  takeReins(tx, ride);
}

function slowedBy({ design: { kind } }: Ride): readonly Terrain[] {
  return ({ mount: ["shallows", "woods"], cart: ["shallows"], boat: [] } as const)[kind];
}

const turns: TurnRules<Ride> = {
  initiative(scene, ride) {
    const driver = driverOf(scene.battle, ride);
    const score = (driver && bookOf(scene, driver).creature?.score(driver, "dexterity")) ?? ride.design.agility;
    return { dice: dice(1, 20, modifier(score)), tieBreak: score };
  },
  startTurn,
  forcedOrder: (scene, ride) => driftOf(scene, ride) && { do: "coast", unit: ride.id },
  atNextTurn: (ride) => unitWithChanges(ride, { state: TURN_START_STATE }),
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
  helmChoices,
  toggles,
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
      ...TURN_START_STATE,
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
    maxCrew,
    hasHold: () => false,
    parts: teamOf,
    attackerDisadvantages: () => [],
    isAnimal: isMount,
    crewActsAfterIt: true,
    riderRefusal,
    transfer,
    controlCheck: dangerCheck,
  },
  creature: null,
  bodyKind: () => "vessel",
  maxHp: ({ design }) => design.health,
  armour: () => null,
  modifier: ({ design }, ability) => modifier(design[SCORE_FOR[ability]]),
  attackRollAgainst,
  savingThrow: (_, ride, { ability }) => rideSave(ride, SCORE_FOR[ability]),
  reduceDamage,
  updateConditions,
};

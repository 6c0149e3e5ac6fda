import { changed } from "../../battle/apply.ts";
import { isLand, type Terrain } from "../../battle/battle.ts";
import { has, isGone } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { dice } from "../../dice/notation.ts";
import { modifier } from "../../rules/d20.ts";
import type { Play } from "../../rules/play.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type Rulebook, type TurnRules } from "../../rules/rulebook.ts";
import type { Trait } from "../../rules/traits.ts";
import { woundsAfterHitching } from "../hitching.ts";
import { CATALOGUE } from "./catalogue.ts";
import { attacked, ownSave, settle, soak } from "./defence.ts";
import { driverOf, isDriven, takeReins } from "./drivers.ts";
import { driftOf, helm, plan, switches } from "./orders.ts";
import { BEST_SCORE, figuresShape, isBoat, isMount, PULLERS, type Ride, stateShape } from "./ride.ts";
import { restrains, spendAction, transfer } from "./riders.ts";
import { SCORE_FOR } from "./saves.ts";
import { badges, sheet } from "./sheet.ts";
import { isSailing, speedOf } from "./speed.ts";
import { dangerTo, riskOf, setDown } from "./spills.ts";
import { teamOf, teamPicture } from "./team.ts";

const LARGEST_TEAM = 8;
const FRESH = { moved: 0, halted: false, dodging: false, drifted: false } as const;
const SCORE = { kind: "count", least: 1, most: BEST_SCORE, section: "Hirelings" } as const;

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

function start(play: Play, ride: Ride): void {
  play.change(ride, { loading: ride.loading.map(() => 0), state: FRESH });
  // The dead do not keep their seat in a saddle.
  if (isMount(ride)) for (const body of ridersOf(play.battle, ride).filter(isGone)) setDown(play, ride, body);
  takeReins(play, ride);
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
  start,
  forcedOrder: (scene, ride) => driftOf(scene, ride) && { do: "coast", unit: ride.id },
  refreshed: (ride) => changed(ride, { state: FRESH }),
  plan,
  spendAction(scene, ride) {
    if (has(ride, "toppled")) return refuse(`${ride.name} has toppled, and must be righted first.`);
    return isMount(ride) || isDriven(scene.battle, ride)
      ? spendAction(scene, ride)
      : refuse(`${ride.name} has no driver.`);
  },
  holdsFire: (scene, ride) => {
    const cost = spendAction(scene, ride);
    return isRefusal(cost) ? cost : null;
  },
  provokes: () => true,
  helm,
  switches,
  fullSpeed: ({ battle }, ride, heading) => speedOf(battle, ride, heading).feet,
  meets(_, ride, other) {
    if (typeof other !== "string") return "stops";
    const isOpen = isBoat(ride) ? other === "water" || other === "shallows" : isLand(other);
    return isOpen || slowedBy(ride).includes(other) ? "passes" : "stops";
  },
  slowedBy,
  collide: (scene, ride) => ({
    verb: "runs into",
    dice: dice(0, 1),
    shares: [],
    sequel: riskOf(scene, ride, "The collision"),
  }),
  halt: (play, ride) => play.change(ride, { state: { halted: true } }),
};

export const mounts: Rulebook<Ride> = {
  id: "mounts",
  name: "Mounts, carts and small boats",
  catalogue: CATALOGUE,
  shapes: { design: figuresShape, state: stateShape },
  outward: ["propulsion", "team", "saddled", "anchored", "moved", "dodging", "alwaysDodges", "drifted"],
  muster: ({ kind, size, health, sails, team = [] }) => ({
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
  refitted: (ride, before) => ({ size: ride.design.size, partDamage: woundsAfterHitching(ride, before) }),
  dimensions: (ride) => ({ length: ride.design.length + (teamPicture(ride)?.feet ?? 0), beam: ride.design.beam }),
  sheet,
  badges,
  rig({ battle }, ride) {
    const underWay = isBoat(ride) && !ride.state.anchored && !has(ride, "toppled") && isDriven(battle, ride);
    const sails = isSailing(battle, ride);
    return { sails: underWay && sails, oars: underWay && !sails, team: teamPicture(ride) };
  },
  turns,
  ship: {
    complement,
    hasHold: () => false,
    parts: teamOf,
    evasions: () => [],
    isAnimal: isMount,
    leadsCompany: true,
    restrains,
    transfer,
    handles: dangerTo,
  },
  creature: null,
  body: () => "vessel",
  maxHp: ({ design }) => design.health,
  armour: () => null,
  modifier: ({ design }, ability) => modifier(design[SCORE_FOR[ability]]),
  attacked,
  saves: (_, ride, { ability }) => ownSave(ride, SCORE_FOR[ability]),
  soak,
  settle,
};

import { changed } from "../../battle/apply.ts";
import type { Settings, Terrain } from "../../battle/battle.ts";
import { conditionsWith, crewOf, has, type Unit } from "../../battle/unit.ts";
import { terrainOf } from "../../battle/whereabouts.ts";
import { dice } from "../../dice/notation.ts";
import { footprint } from "../../grid/hull.ts";
import { collisionBySize, meetingOfHull, meetingOnLand } from "../../rules/collisions.ts";
import { helmsmanBonus } from "../../rules/company.ts";
import { PACE } from "../../rules/course.ts";
import { attackAgainst, modifierIn, testAgainst } from "../../rules/d20.ts";
import { withBatteries } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import type { Rulebook, Scene, TurnRules } from "../../rules/rulebook.ts";
import { shipBlockShape } from "../../rules/ship-block.ts";
import type { Trait } from "../../rules/traits.ts";
import { capitalised } from "../../rules/words.ts";
import { HIGHEST } from "../vehicles/vehicle.ts";
import { armamentsOf, batteriesFor, usualWeapons } from "./armament.ts";
import { CATALOGUE } from "./catalogue.ts";
import { hullPointsIn, parts, soakOfHull, speedOf, travelsBy } from "./components.ts";
import { fallFromAloft } from "./flight.ts";
import { driftOf, helm, holdsFire, plan, spend, switches } from "./orders.ts";
import { badges, sheet } from "./sheet.ts";
import { type Ship, stateShape } from "./ship.ts";

const PROFICIENCY = 2;
const FRESH = { spent: 0, moves: 0, firing: [], drifted: false } satisfies Partial<Ship["state"]>;

function maxHp({ design }: Ship, settings: Settings): number {
  return hullPointsIn(design, settings);
}

function traits(ship: Ship, settings: Settings): Trait[] {
  const { design } = ship;
  const { crew, slots, drives } = design;
  const propulsion: Trait = { key: "propulsion", label: "Propulsion", kind: "choice", choices: ["sails", "oars"] };
  const altitude: Trait = { key: "altitude", label: "Height", kind: "count", least: 0, most: HIGHEST, step: PACE };
  return [
    { key: "hp", label: "Hit points", kind: "count", least: 0, most: maxHp(ship, settings) },
    { key: "crew", label: "Hirelings", kind: "count", least: 0, most: crew },
    ...(drives.some(({ kind }) => kind === "sails") ? [propulsion] : []),
    ...(travelsBy(design, "air") ? [altitude] : []),
    { key: "weapons", label: "Weapons", kind: "list", choices: armamentsOf(design), most: slots, section: "Weapons" },
    { key: "anchored", label: "At anchor", kind: "flag" },
  ];
}

/** What flies is at home on both water and open ground. */
function meets(scene: Scene, ship: Ship, other: Unit | Terrain): ReturnType<TurnRules["meets"]> {
  if (typeof other !== "string") return meetingOfHull(scene, ship, other, false);
  const [flies, rolls] = [travelsBy(ship.design, "air"), travelsBy(ship.design, "land")];
  if ((flies || rolls) && meetingOnLand(scene, ship, other) === "passes") return "passes";
  return flies || !rolls || travelsBy(ship.design, "water") ? meetingOfHull(scene, ship, other, false) : "stops";
}

function isOutOfWater({ battle }: Scene, ship: Ship): boolean {
  const under = terrainOf(battle.chart).within(footprint(ship));
  return under.some(({ value }) => value !== "water" && value !== "shallows");
}

function settle(play: Play, ship: Ship): void {
  const lost = ship.hp === 0;
  if (lost === (has(ship, "sunk") || has(ship, "destroyed"))) return;
  if (lost && ship.altitude > 0) fallFromAloft(play, ship);
  const ashore = (travelsBy(ship.design, "land") || travelsBy(ship.design, "air")) && isOutOfWater(play, ship);
  const conditions = conditionsWith(play.latest(ship), { sunk: lost && !ashore, destroyed: lost && ashore });
  play.change(ship, { conditions });
  const fate = ashore ? (lost ? "is destroyed" : "is rebuilt") : lost ? "sinks" : "is raised";
  play.note({ tone: "fate", id: ship.id, text: `${ship.name} ${fate}.` });
}

const turns: TurnRules<Ship> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifierIn(scores, "dexterity")),
    tieBreak: scores.dexterity,
  }),
  start: (play, ship) => play.change(ship, { loading: ship.loading.map(() => 0), state: FRESH }),
  forcedOrder: (scene, ship) => driftOf(scene, ship) && { do: "coast", unit: ship.id },
  refreshed: (ship) => changed(ship, { state: FRESH }),
  plan,
  spendAction: (_, ship) => spend(ship),
  holdsFire,
  provokes: () => true,
  helm,
  switches,
  fullSpeed: ({ battle }, ship, heading) => speedOf(battle, ship, heading).feet,
  meets,
  collide: (scene, ship, meeting) =>
    collisionBySize(scene, ship, meeting, {
      ram: ship.state.weapons.includes("ram"),
      dc: 10 + modifierIn(ship.design.scores, "strength") + (crewOf(ship) > 0 ? PROFICIENCY : 0),
    }),
  // It has no momentum to lose.
  halt: () => undefined,
};

export const crewed: Rulebook<Ship> = {
  id: "crewed",
  name: "Crewed ships",
  catalogue: CATALOGUE,
  shapes: { design: shipBlockShape, state: stateShape },
  outward: ["propulsion", "weapons", "anchored"],
  muster: (design) => ({
    size: design.size,
    hp: design.hull.hp,
    crew: design.crew,
    state: { propulsion: "sails", weapons: usualWeapons(design), anchored: false, ...FRESH },
  }),
  traits,
  refitted: ({ design, state }) => ({ design: withBatteries(design, batteriesFor(design, state.weapons)) }),
  dimensions: ({ design }) => design,
  sheet,
  badges,
  rig({ battle }, ship) {
    const by = ship.state.anchored ? undefined : speedOf(battle, ship).by?.kind;
    return { sails: by === "sails", oars: by === "oars" };
  },
  turns,
  ship: {
    complement: ({ design }) => design.crew,
    hasHold: ({ design }) => design.hold,
    parts,
    evasions: () => [],
    handles: (scene, ship, dc) =>
      testAgainst({
        name: `${ship.name}'s helmsman`,
        bonus: (helmsmanBonus(scene, ship) ?? 0) + PROFICIENCY,
        dc,
        aids: [],
        hindrances: [],
      }),
  },
  creature: null,
  body: () => "vessel",
  maxHp,
  armour: ({ design }) => design.hull.ac,
  modifier: ({ design }, ability) => modifierIn(design.scores, ability),
  attacked: ({ design }, attack) => attackAgainst(design.hull.ac, attack),
  saves: (_, { name, design }, { ability, dc, hindrances = [] }) =>
    testAgainst({
      name: `${name}'s ${capitalised(ability)} save`,
      bonus: modifierIn(design.scores, ability),
      dc,
      aids: [],
      hindrances,
    }),
  soak: ({ design }, blow) => soakOfHull(design.hull, blow),
  settle,
};

import { hasCondition } from "../../battle/unit.ts";
import { modifier } from "../../rules/combat/d20.ts";
import type { Rulebook } from "../../rules/rulebook.ts";
import { partDamageAfterTeamChange } from "../common/team-damage.ts";
import { CATALOGUE } from "./catalogue.ts";
import { attackRollAgainst, reduceDamage, rideSave, updateConditions } from "./damage.ts";
import { hasDriver } from "./driver.ts";
import { dangerCheck } from "./falls.ts";
import { riderRefusal, transfer } from "./riders.ts";
import { SCORE_FOR } from "./saves.ts";
import { designSchema, isBoat, isMount, maxCrew, type Ride, stateSchema } from "./schema.ts";
import { badges, sheet } from "./sheet.ts";
import { isSailing } from "./speed.ts";
import { teamOf, teamRig } from "./team.ts";
import { traits } from "./traits.ts";
import { TURN_START_STATE, turns } from "./turn-rules.ts";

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
    vessel: (ride) => (isBoat(ride) ? { sails: !!ride.design.sails } : null),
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

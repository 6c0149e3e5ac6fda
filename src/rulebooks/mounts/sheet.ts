import { hasCondition, isGone } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { hpLeft, ownBatteries } from "../../rules/units/parts.ts";
import { capitalised, onlyStrings } from "../../rules/words.ts";
import { attackInWords } from "../common/weapon-text.ts";
import { driverOf, hasDriver, livingRiders } from "./driver.ts";
import { hasSprinted } from "./riders.ts";
import { isDodging, isMount, isMoving, type Ride } from "./schema.ts";
import { speedOf } from "./speed.ts";
import { stillPulling, teamOf } from "./team.ts";

export function badges(scene: Scene, ride: Ride): string[] {
  if (isGone(ride))
    return (["dead", "sunk", "destroyed"] as const).filter((fate) => hasCondition(ride, fate)).map(capitalised);
  const { state, design } = ride;
  const mount = isMount(ride);
  return onlyStrings([
    hasCondition(ride, "toppled") && "Toppled",
    hasSprinted(scene, ride) ? "Sprinted" : !mount && isMoving(ride) && "Moving",
    isDodging(ride) && "Dodging",
    state.anchored && "At anchor",
    mount && !state.saddled && "No saddle",
    !mount && !hasDriver(scene.battle, ride) && "No driver",
    design.kind === "cart" && stillPulling(ride).length === 0 && "No team",
  ]);
}

function speedFacts(ride: Ride): LabelledValue[] {
  const { speed, perRower, sails } = ride.design;
  if (isMount(ride)) return [["Speed", `${speed} ft, turning freely`]];
  if (perRower === undefined)
    return teamOf(ride).map((each) => [
      capitalised(each.name),
      `${each.speed} ft, health ${hpLeft(ride, each)} of ${each.hp}`,
    ]);
  const oars: LabelledValue = ["Oars", `${perRower} ft a rower, up to ${speed}`];
  if (!sails) return [oars];
  const { across, into, astern, sailors } = sails;
  return [["Sails", `${across} ft, ${into} into the wind, ${astern} with it; needs ${sailors} with boatmanship`], oars];
}

export function sheet({ battle }: Scene, ride: Ride): UnitSheet {
  const { design, state, size, crew } = ride;
  const { feet } = speedOf(battle, ride);
  const left = state.halted ? 0 : Math.max(0, feet - state.moved);
  const hireling = crew > 0 ? `A hireling: STR ${state.driverStrength}, WIT ${state.driverWit}` : "None";
  return {
    kind: design.name,
    summary: `${design.summary} ${capitalised(size)} ${design.kind}.`,
    breakPoints: [],
    vitals: [
      ["Move", `${battle.active === ride.id ? left : feet} ft`],
      ["Armour", String(design.armour)],
      ["Seats", `${crew + livingRiders(battle, ride).length}/${design.seats}`],
    ],
    statBlock: [
      ["Space", `${design.beam} × ${design.length} ft`],
      ["Scores", `STR ${design.strength}, AGI ${design.agility}, WIT ${design.wit}`],
      ["Health", `${design.health}. Every attack hits${design.armour ? `, less ${design.armour} for armour` : ""}`],
      ...speedFacts(ride),
      ...ownBatteries(design).map(({ weapon }): LabelledValue => [capitalised(weapon.kind), attackInWords(weapon)]),
      [isMount(ride) ? "Main rider" : "Driver", driverOf(battle, ride)?.name ?? hireling],
    ],
  };
}

import { crewOf, hasCondition, isGone } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/combat/d20.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { capitalised, counted, onlyStrings } from "../../rules/words.ts";
import { halfSpeed } from "../shared/half-speed.ts";
import { weaponFacts } from "../shared/weapon-text.ts";
import { CARGO_PER_SEAT, cargoRoom, freeSeats, isDriverTooHeavy, overloadReason, weightInWords } from "./cargo.ts";
import { armour, armourByFormula, breakPoints, isCrippled, maxHp } from "./damage.ts";
import { isDodging } from "./driver.ts";
import { GLIDE_FEET } from "./flight.ts";
import { hasMountedCombatant, redirectAttack } from "./mounted-combatant.ts";
import { maxCrew, type Vehicle } from "./schema.ts";
import { fullSpeed, manning, speedOf } from "./speed.ts";
import { isTeamShort, leastTeamInWords, pullingCapacity, teamDrivesItself, teamInWords, teamSpeed } from "./team.ts";

const DEFENCES = {
  wood: "Wood: resists piercing, except from siege weapons",
  metal: "Metal: resists physical damage and fire, vulnerable to acid",
};

export function badges(scene: Scene, vehicle: Vehicle): string[] {
  const { battle } = scene;
  const { state } = vehicle;
  if (isGone(vehicle)) return [hasCondition(vehicle, "destroyed") ? "Destroyed" : "Sunk"];
  if (state.sinking !== null) return [`Sinking: ${counted(state.sinking, "round")}`];
  if (hasCondition(vehicle, "broken")) return ["Broken"];
  const { hands, needed } = manning(vehicle);
  return onlyStrings([
    vehicle.altitude > 0 && `${vehicle.altitude} ft up`,
    state.propulsion === "team" && isTeamShort(vehicle) && "Team too small",
    crewOf(vehicle) === 0 && teamDrivesItself(vehicle) && "Driven by its team",
    (overloadReason(battle, vehicle) || isDriverTooHeavy(vehicle)) && "Overloaded",
    hasMountedCombatant(vehicle) && (redirectAttack(scene, vehicle) ? "Shielded by its driver" : "Mounted Combatant"),
    freeSeats(battle, vehicle) < 0 && "Crowded",
    isCrippled(vehicle, battle.settings) && "Crippled",
    isDodging(vehicle) && "Dodging",
    state.helm === "disengage" && "Disengaged",
    state.anchored && "At anchor",
    state.drift && `Drifting ${state.drift.feet} ft ${state.drift.toward}`,
    state.propulsion !== "current" && hands < needed && (hands ? "Short-handed" : "No driver"),
    state.exhaustion > 0 && `Exhaustion ${state.exhaustion}`,
  ]);
}

function teamFact(vehicle: Vehicle): string {
  const { design, state } = vehicle;
  const pull = design.element ? `, pulling up to ${weightInWords(pullingCapacity(vehicle))}` : "";
  const hitched = state.team.length > 0 ? `${teamInWords(vehicle)}: ${teamSpeed(vehicle)} ft${pull}` : "None";
  return `${hitched}. It needs ${leastTeamInWords(design)}`;
}

function statBlock({ battle }: Scene, vehicle: Vehicle): LabelledValue[] {
  const { settings } = battle;
  const { design, state } = vehicle;
  const { sails, oars, glide, engine } = design;
  const { driven } = armourByFormula(design.scores);
  const formula =
    driven === design.ac.driven ? "" : ` (the formula gives ${armour(vehicle, true) + driven - design.ac.driven})`;
  const seats = design.passengers > 0 ? `, and ${CARGO_PER_SEAT} lb more for each empty seat` : "";
  const { crippled, broken } = breakPoints(vehicle, settings);
  const unskilled = sails?.crewIfUnskilled ? `, or ${sails.crewIfUnskilled} if the driver is not proficient` : "";
  const alone = oars?.singleRower ? ` (${oars.singleRower} ft with one rower)` : "";
  const facts: (readonly [string, string | undefined])[] = [
    ["Space", `${design.beam} × ${design.length} ft${design.weight ? `, ${weightInWords(design.weight)}` : ""}`],
    ["Scores", scoresInWords(design.scores)],
    ["Armour class", `${armour(vehicle, false)} at rest, ${armour(vehicle, true)} driven${formula}`],
    ["Hit points", `${maxHp(vehicle, settings)}; crippled at ${crippled}, broken at ${broken}`],
    ["Defences", `Threshold ${design.threshold}. ${DEFENCES[design.material]}`],
    [
      "Sails",
      sails && `${sails.across} ft, ${sails.into} into the wind, ${sails.with} with it. Crew ${sails.crew}${unskilled}`,
    ],
    ["Oars", oars && `${oars.speed} ft${alone}. Crew ${oars.crew}`],
    ["Team", design.team && teamFact(vehicle)],
    [
      "Glide",
      glide
        ? `${glide} ft, sinking 5 ft in every ${GLIDE_FEET}. An updraft lifts it up to ${halfSpeed(glide)} ft, at half speed`
        : undefined,
    ],
    ["Flight", engine && `${engine.speed} ft, climbing or descending ${engine.climb} ft. Crew ${engine.crew}`],
    ["Current", design.current ? `Up to ${design.current} ft` : undefined],
    ["Shallows", design.element ? undefined : design.deepDraught ? "Runs aground" : "Sails over them"],
    ...weaponFacts(design),
    ["Ram", design.ram ? "One size's dice more on bow contact, and no damage to itself" : undefined],
    ["Driven by", design.drivenBy],
    ["Driver", design.bears ? `Up to ${weightInWords(design.bears)}` : undefined],
    ["Chariot", design.chariot ? "A mount for the Mounted Combatant feat, which its Edit page switches on" : undefined],
    ["Carries", `${counted(design.passengers, "passenger")}, ${weightInWords(design.cargo)} of cargo${seats}`],
    [
      "Cargo aboard",
      state.cargo > 0 ? `${weightInWords(state.cargo)} of ${weightInWords(cargoRoom(battle, vehicle))}` : undefined,
    ],
    ["Decks", design.decks],
    ["Special", design.special],
    ["Cost", design.cost],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}

export function sheet(scene: Scene, vehicle: Vehicle): UnitSheet {
  const { battle } = scene;
  const { design, state } = vehicle;
  const speed = state.helm === null ? speedOf(battle, vehicle) : vehicle.speed;
  return {
    kind: capitalised(
      onlyStrings([state.masterwork && "masterwork", state.magical && "magical", design.name.toLowerCase()]).join(" "),
    ),
    summary: `${design.summary} ${capitalised(design.size)} ${design.element ?? "water"} vehicle.`,
    breakPoints: Object.values(breakPoints(vehicle, battle.settings)),
    vitals: [
      ["Speed", `${speed} ft`],
      design.element === "air"
        ? ["Height", `${vehicle.altitude}${state.rise ? ` → ${vehicle.altitude + state.rise}` : ""} ft`]
        : ["Full", `${fullSpeed(battle, vehicle).feet} ft`],
      ["AC", String(armour(vehicle))],
      ["Crew", `${crewOf(vehicle)}/${maxCrew(design)}`],
    ],
    statBlock: statBlock(scene, vehicle),
  };
}

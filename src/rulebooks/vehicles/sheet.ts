import { crewOf, has, isGone } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/d20.ts";
import type { Fact, Scene, Sheet } from "../../rules/rulebook.ts";
import { capitalised, counted, texts } from "../../rules/words.ts";
import { weaponFacts } from "../weapon-facts.ts";
import { isDodging } from "./driver.ts";
import { armour, breakPoints, isCrippled, maxHp } from "./hull.ts";
import { complement, fullSpeed, manning, speedOf } from "./speed.ts";
import type { Vehicle } from "./vehicle.ts";

const DEFENCES = {
  wood: "Wood: resists piercing, except from siege weapons",
  metal: "Metal: resists physical damage and fire, vulnerable to acid",
};

export function badges({ battle }: Scene, vehicle: Vehicle): string[] {
  const { state } = vehicle;
  if (isGone(vehicle)) return [has(vehicle, "destroyed") ? "Destroyed" : "Sunk"];
  if (state.sinking !== null) return [`Sinking: ${counted(state.sinking, "round")}`];
  const { hands, needed } = manning(vehicle);
  return texts([
    isCrippled(vehicle, battle.settings) && "Crippled",
    isDodging(vehicle) && "Dodging",
    state.helm === "disengage" && "Disengaged",
    state.anchored && "At anchor",
    state.drift && `Drifting ${state.drift.feet} ft ${state.drift.toward}`,
    state.propulsion !== "current" && hands < needed && (hands ? "Short-handed" : "No driver"),
    state.exhaustion > 0 && `Exhaustion ${state.exhaustion}`,
  ]);
}

function statBlock({ battle: { settings } }: Scene, vehicle: Vehicle): Fact[] {
  const { design } = vehicle;
  const { sails, oars } = design;
  const { crippled, broken } = breakPoints(vehicle, settings);
  const unskilled = sails?.crewIfUnskilled ? `, or ${sails.crewIfUnskilled} if the driver is not proficient` : "";
  const alone = oars?.singleRower ? ` (${oars.singleRower} ft with one rower)` : "";
  const facts: (readonly [string, string | undefined])[] = [
    ["Space", `${design.beam} × ${design.length} ft${design.weight ? `, ${design.weight}` : ""}`],
    ["Scores", scoresInWords(design.scores)],
    ["Armour class", `${armour(vehicle, false)} at rest, ${armour(vehicle, true)} driven`],
    ["Hit points", `${maxHp(vehicle, settings)}; crippled at ${crippled}, broken at ${broken}`],
    ["Defences", `Threshold ${design.threshold}. ${DEFENCES[design.material]}`],
    [
      "Sails",
      sails && `${sails.across} ft, ${sails.into} into the wind, ${sails.with} with it. Crew ${sails.crew}${unskilled}`,
    ],
    ["Oars", oars && `${oars.speed} ft${alone}. Crew ${oars.crew}`],
    ["Current", `Up to ${design.current} ft${design.towable ? "; can also be towed" : ""}`],
    ["Shallows", design.deepDraught ? "Runs aground" : "Sails over them"],
    ...weaponFacts(design),
    ["Ram", design.ram ? "One size's dice more on bow contact, and no damage to itself" : undefined],
    ["Driven by", design.drivenBy],
    ["Carries", `${counted(design.passengers, "passenger")}, ${design.cargo}`],
    ["Decks", design.decks],
    ["Cost", design.cost],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []));
}

export function sheet(scene: Scene, vehicle: Vehicle): Sheet {
  const { battle } = scene;
  const { design, state } = vehicle;
  const speed = state.helm === null ? speedOf(battle, vehicle) : vehicle.speed;
  return {
    kind: capitalised(
      texts([state.masterwork && "masterwork", state.magical && "magical", design.name.toLowerCase()]).join(" "),
    ),
    summary: `${design.summary} ${capitalised(design.size)} water vehicle.`,
    breakPoints: Object.values(breakPoints(vehicle, battle.settings)),
    vitals: [
      ["Speed", `${speed} ft`],
      ["Full", `${fullSpeed(battle, vehicle).feet} ft`],
      ["AC", String(armour(vehicle))],
      ["Crew", `${crewOf(vehicle)}/${complement(design)}`],
    ],
    statBlock: statBlock(scene, vehicle),
  };
}

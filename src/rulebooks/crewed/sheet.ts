import { crewOf, has } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/d20.ts";
import { hullPointsOf } from "../../rules/damage.ts";
import { hpLeft } from "../../rules/parts.ts";
import type { Fact, Scene, Sheet } from "../../rules/rulebook.ts";
import { counted, texts } from "../../rules/words.ts";
import { weaponFacts } from "../weapon-facts.ts";
import { actionsLeft, actionsOf, OAR_FEET, parts, RIGGING, speedOf, WIND_FEET } from "./components.ts";
import type { Ship } from "./ship.ts";

export function badges(_: Scene, ship: Ship): string[] {
  if (has(ship, "sunk")) return ["Sunk"];
  return texts([
    ...parts(ship).map((part) => hpLeft(ship, part) === 0 && `No ${part.name}`),
    ship.state.anchored && "At anchor",
    actionsOf(ship) < ship.design.actions.length && "Short-handed",
  ]);
}

export function sheet({ battle }: Scene, ship: Ship): Sheet {
  const { design, state } = ship;
  const { hull, helm, sails } = design;
  const rigging = `AC ${RIGGING.ac}, ${RIGGING.hp} HP; half speed at half of that`;
  const actions = design.actions.map((crew, index) => `${index + 1} with ${crew}`);
  const ram: Fact = ["Ram", "16d10 on bow contact, and no damage to itself"];
  return {
    kind: design.name,
    summary: `${design.summary} Gargantuan ship.`,
    breakPoints: [],
    vitals: [
      ["Actions", `${battle.active === ship.id ? actionsLeft(ship) : actionsOf(ship)}/${actionsOf(ship)}`],
      ["Move", `${speedOf(battle, ship).feet} ft`],
      ["AC", String(hull.ac)],
      ["Crew", `${crewOf(ship)}/${design.crew}`],
    ],
    statBlock: [
      ["Space", `${design.beam} × ${design.length} ft`],
      ["Scores", scoresInWords(design.scores)],
      ["Actions", `${actions.join(", ")} crew`],
      [
        "Hull",
        `AC ${hull.ac}, ${hullPointsOf(hull.hp, battle.settings)} HP. Damage under ${hull.threshold} does nothing`,
      ],
      ["Helm", `AC ${helm.ac}, ${helm.hp} HP. Without it the ship cannot turn`],
      ["Sails", `${sails} ft, ${sails - WIND_FEET} into the wind, ${sails + WIND_FEET} with it. ${rigging}`],
      ["Oars", `${OAR_FEET} ft. ${rigging}`],
      ...weaponFacts(design),
      ...(state.weapons.includes("ram") ? [ram] : []),
      ["Carries", `${counted(design.passengers, "passenger")}; ${counted(design.slots, "weapon slot")}`],
    ],
  };
}

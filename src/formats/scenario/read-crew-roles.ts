import { positionedOnShip } from "../../battle/apply.ts";
import type { Battle } from "../../battle/battle.ts";
import { ridersByShipId } from "../../battle/spatial-queries.ts";
import { areEnemies, type Unit } from "../../battle/unit.ts";
import { commandRefusal } from "../../rules/crew/captaincy.ts";
import { cannotServe } from "../../rules/crew/roles.ts";
import type { Refusal } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import type { FileError } from "../file-error.ts";
import { berthsOf, sceneWithUnits, unitError } from "./read-berths.ts";
import type { ScenarioPlacement } from "./scenario-schema.ts";

/** A misspelt side makes enemies of shipmates, so the message shows both sides. */
function roleError(index: number, key: string, { refused }: Refusal, ship: Unit, unit: Unit): FileError {
  const sides = areEnemies(ship, unit)
    ? ` ${ship.name}'s side is "${ship.side}", and ${unit.name}'s is "${unit.side}".`
    : "";
  return unitError(index, key, refused + sides);
}

function withRoles(scene: Scene, placements: readonly ScenarioPlacement[]): Unit[] {
  const { units, chart } = scene.battle;
  const berths = berthsOf(scene, placements);
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const commanded = new Set<Unit>();
  const held = new Set<string>();
  return units.map((unit, index) => {
    const placement = placements[index] ?? {};
    const { role = "passenger", captain = false, office } = placement;
    const berth = berths.get(unit.id);
    const ship = berth && byId.get(berth.ship);
    if (!ship) {
      const stray = (["role", "office", "captain", "below"] as const).find((key) => placement[key]);
      if (stray) throw unitError(index, stray, `"${stray}" is only for a character aboard a ship.`);
      return unit;
    }
    const unfit = role === "crew" && cannotServe(scene, ship, unit);
    if (unfit) throw roleError(index, "role", unfit, ship, unit);
    if (captain) {
      const refusal = commandRefusal(sceneWithUnits(scene, [ship]), { ...unit, aboard: berth });
      if (refusal) throw roleError(index, "captain", refusal, ship, unit);
      if (commanded.has(ship)) throw unitError(index, "captain", `${ship.name} already has a captain.`);
      commanded.add(ship);
    }
    const other = office !== "captain" && office;
    if (other && captain) throw unitError(index, "office", "A captain holds no other office.");
    if (other && held.has(other + ship.id)) throw unitError(index, "office", `${ship.name} already has a ${other}.`);
    if (other) held.add(other + ship.id);
    return positionedOnShip(
      { ...unit, ...(other && { office: other }), aboard: { ...berth, role, captain } },
      ship,
      chart,
    );
  });
}

/** The battle with its creatures aboard their ships, in their roles. */
export function withCreaturesAboard(scene: Scene, placements: readonly ScenarioPlacement[]): Battle {
  const berthed = withRoles(
    scene,
    placements.map((each) => (each.office === "captain" ? { ...each, captain: true } : each)),
  );
  const riders = ridersByShipId({ units: berthed });
  const units = berthed.map((ship, index) => {
    const serving = riders.get(ship.id)?.filter(({ aboard }) => aboard?.role === "crew").length ?? 0;
    if (serving === 0) return ship;
    const cap = bookOf(scene, ship).ship?.maxCrew(ship) ?? 0;
    // If the file gives no `crew`, hirelings fill the places that characters do not.
    const crew = placements[index]?.crewGiven ? ship.crew : Math.max(0, cap - serving);
    if (crew + serving > cap) {
      const given = `${counted(crew, "hireling")} and ${counted(serving, "character")} as crew`;
      throw unitError(index, "crew", `${ship.name} takes a crew of ${cap}, and is given ${given}.`);
    }
    return { ...ship, crew, serving };
  });
  return { ...scene.battle, units };
}

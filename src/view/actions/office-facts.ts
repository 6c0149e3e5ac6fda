import { areEnemies, isBeaten, type Office, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { distance } from "../../grid/rect.ts";
import { crewBadges, moraleOf } from "../../rules/crew/offices.ts";
import { hasWeakSpots, isRaking } from "../../rules/officers/gunnery.ts";
import { handsToTreat } from "../../rules/officers/injuries.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { onlyStrings } from "../../rules/words.ts";

function nearestEnemy({ battle }: Scene, ship: Unit): { foe: Unit; feet: number } | undefined {
  const [hull, { diagonals }] = [footprint(ship), battle.settings];
  return battle.units
    .filter((other) => areEnemies(ship, other) && !other.aboard && !other.hidden && !isBeaten(other))
    .map((foe) => ({ foe, feet: distance(hull, footprint(foe), diagonals) * battle.chart.scale }))
    .sort((a, b) => a.feet - b.feet)[0];
}

function rangeInWords({ design: { batteries } }: Unit, feet: number): string | false {
  const reaches = (band: "normal" | "long"): boolean => batteries.some(({ weapon }) => feet <= weapon.range[band]);
  return batteries.length > 0 && (reaches("normal") ? "in range" : reaches("long") ? "long range" : "out of range");
}

/** "Skua: 60 ft, in range, open to raking" */
function enemyInWords(scene: Scene, ship: Unit, office: Office): string {
  const { foe, feet = 0 } = nearestEnemy(scene, ship) ?? {};
  if (!foe) return "No enemy in sight";
  const morale = moraleOf(scene.battle, foe) ?? "steady";
  return `${foe.name}: ${onlyStrings([
    `${feet} ft`,
    rangeInWords(ship, feet),
    office === "gunner" && (isRaking(scene.battle, ship, foe) ? "open to raking" : "side on"),
    office === "lookout" && hasWeakSpots(scene, foe) && "at half its hit points",
    office === "captain" && morale !== "steady" && `crew ${morale}`,
  ]).join(", ")}`;
}

/** What an officer would want to know before choosing an order. */
export function officeFacts(scene: Scene, ship: Unit, office: Office): string[] {
  const maxHp = bookOf(scene, ship).maxHp(ship, scene.battle.settings);
  const minds = (...offices: Office[]): boolean => offices.includes(office);
  return onlyStrings([
    !minds("surgeon") && enemyInWords(scene, ship, office),
    minds("captain", "bosun", "surgeon") && !!maxHp && `Hull ${ship.hp}/${maxHp}`,
    minds("surgeon") && `${handsToTreat(scene, ship) || "No"} wounded`,
    ...crewBadges(scene.battle, ship),
  ]);
}

import { FOUNDERS_AT, MAX_DARKVISION_FEET, MAX_LEAKS, type Unit } from "../../battle/unit.ts";
import { floodShips } from "../../rules/disasters/flooding.ts";
import { tendSwimmers } from "../../rules/disasters/overboard.ts";
import { kindleUnderBlazes, spreadFires } from "../../rules/disasters/spreading-fire.ts";
import { rollForDisaster } from "../../rules/disasters/start-disaster.ts";
import { brokenPartsOf, clearWreckage, wreckageTest } from "../../rules/disasters/wreckage.ts";
import { bookOf, type HazardRules, isAnimal, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Trait } from "../../rules/types/trait.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { isNight, lanternToggles, lightLanternsAtNightfall, planLantern } from "../../rules/weather/lanterns.ts";
import { breakHeavySeas, withRoughWater } from "../../rules/weather/seas.ts";
import { weatherDisadvantages } from "../../rules/weather/sighting.ts";
import { weatherNews } from "../../rules/weather/weather-words.ts";
import { onlyStrings } from "../../rules/words.ts";

const VESSEL_TRAITS: readonly Trait[] = [
  { key: "lantern", label: "Lanterns lit", kind: "flag" },
  { key: "leaks", label: "Leaks", kind: "count", least: 1, most: MAX_LEAKS, blank: "none" },
  { key: "flooding", label: "Stage of flooding", kind: "count", least: 1, most: FOUNDERS_AT - 1, blank: "dry" },
  { key: "fireShip", label: "Fire ship", kind: "flag" },
];
const CREATURE_TRAITS: readonly Trait[] = [
  { key: "darkvision", label: "Darkvision (ft)", kind: "count", least: 0, most: MAX_DARKVISION_FEET, blank: "usual" },
];

function badges(scene: Scene, unit: Unit): string[] {
  const { leaks, flooding, overboard, lantern } = unit;
  const { settings } = scene.battle;
  return onlyStrings([
    !!(leaks ?? flooding) && `${leaks ? "Flooding" : "Flooded"} ${flooding ?? 0}/${FOUNDERS_AT}`,
    ...(settings.disasters ? brokenPartsOf(scene, unit) : []).map((part) =>
      part.kind === "helm" ? "No steering" : hpLeft(unit, part) > 0 ? "Mast down" : "Dismasted",
    ),
    !!overboard?.length && `${overboard.length} overboard`,
    !lantern && isNight(settings) && lanternToggles(scene, unit).length > 0 && "Unlit",
  ]);
}

export const hazardRules: HazardRules = {
  traits(scene, unit) {
    const { ship, creature } = bookOf(scene, unit);
    if (creature) return CREATURE_TRAITS;
    return ship && !isAnimal(scene, unit) ? VESSEL_TRAITS : [];
  },
  badges,
  toggles: lanternToggles,
  planLantern,
  withRoughWater,
  wreckageTest,
  disadvantages: weatherDisadvantages,
  afterDamage: rollForDisaster,
  afterSettings(tx, before, changes) {
    lightLanternsAtNightfall(tx, before);
    const news = weatherNews(changes);
    if (news.length > 0) tx.log({ tone: "wind", text: news.join(" ") });
    if (changes.disasters !== undefined)
      tx.log({ tone: "gm", text: changes.disasters ? "Disasters can strike." : "No new disasters will strike." });
  },
};

/** Played as a round ends, once the fires have burnt. */
export function worsenHazards(tx: Transaction): void {
  if (tx.battle.round === 0) return;
  const { disasters } = tx.battle.settings;
  if (disasters) {
    spreadFires(tx);
    kindleUnderBlazes(tx);
  }
  floodShips(tx);
  tendSwimmers(tx);
  if (disasters) clearWreckage(tx);
  breakHeavySeas(tx);
}

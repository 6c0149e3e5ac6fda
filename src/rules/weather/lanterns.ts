import type { Settings } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { POOL_FEET } from "../../battle/weather.ts";
import { isSoundVessel } from "../disasters/afloat.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { OrderPlan, Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { HelmToggle } from "../types/helm.ts";

export function isNight({ light = "day" }: Settings): boolean {
  return light !== "day";
}

export function planLantern(scene: Scene, unit: Unit): OrderPlan | Refusal {
  if (!isSoundVessel(scene, unit)) return refuse(`${unit.name} has no lanterns to tend.`);
  if (!isNight(scene.battle.settings)) return refuse("Lanterns make no difference by day.");
  return unit.lantern
    ? { title: "Put out the lanterns", report: "puts out its lanterns", changes: { lantern: false }, free: true }
    : { title: "Light the lanterns", report: "lights its lanterns", changes: { lantern: true }, free: true };
}

export function lanternToggles(scene: Scene, unit: Unit): HelmToggle[] {
  if (!isNight(scene.battle.settings) || !isSoundVessel(scene, unit)) return [];
  const hint = `They light ${POOL_FEET} ft all round, and show the ship from afar. It costs nothing.`;
  return [{ label: "Lanterns", hint, on: !!unit.lantern, order: { do: "lantern", unit: unit.id } }];
}

/** When the GM makes night fall, no ship vanishes from the players' screens unless it has been darkened already. */
export function lightLanternsAtNightfall(tx: Transaction, before: Settings): void {
  if (isNight(before) || !isNight(tx.battle.settings)) return;
  const ships = tx.battle.units.filter((unit) => unit.lantern === undefined && isSoundVessel(tx, unit));
  tx.changeUnits(ships.map(({ id }) => ({ id, changes: { lantern: true } })));
}

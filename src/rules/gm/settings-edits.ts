import type { Settings } from "../../battle/battle.ts";
import { actionRulesOf } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { rescaledHp } from "../units/traits.ts";
import { onlyStrings } from "../words.ts";
import { updateConditions } from "./unit-overrides.ts";

function settingInWords(settings: Partial<Settings>): string[] {
  const { crewRules, hullPoints, diagonals, steadyDrift, driverCheck } = settings;
  return onlyStrings([
    crewRules && `The ${crewRules} crew rules apply.`,
    hullPoints && (hullPoints === "brisk" ? "The pace is brisk." : `Ships have ${hullPoints} hit points.`),
    diagonals && `Diagonals count ${diagonals === "equal" ? "5-5-5" : "5-10-5"}.`,
    settings.officers !== undefined && `Officers give ${settings.officers ? "" : "no "}orders.`,
    settings.morale !== undefined && `Crews ${settings.morale ? "" : "do not "}test their morale.`,
    steadyDrift !== undefined && `Drift ${steadyDrift ? "is steady" : "builds up"}.`,
    driverCheck !== undefined && `Drivers make ${driverCheck ? `a DC ${driverCheck}` : "no"} check before a save.`,
    settings.armament !== undefined &&
      `Special shot, and aiming at sails and helms, are ${settings.armament ? "in" : "out of"} play.`,
  ]);
}

export function changeSettings(tx: Transaction, changes: Partial<Settings>): null {
  const before = tx.battle.settings;
  tx.changeBattle({ settings: { ...before, ...changes } });
  const text = settingInWords(changes).join(" ");
  if (text) tx.log({ tone: "gm", text });
  actionRulesOf(tx)?.hazards.afterSettings(tx, before, changes);
  for (const unit of tx.battle.units) {
    const hp = rescaledHp(tx, unit, before, unit);
    if (hp === unit.hp) continue;
    tx.changeUnit(unit, { hp });
    updateConditions(tx, unit);
  }
  return null;
}

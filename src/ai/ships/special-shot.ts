import { crewOf, hasCondition, isBeaten, SPECIAL_SHOTS, type SpecialShot, type Unit } from "../../battle/unit.ts";
import { meanRoll } from "../../dice/notation.ts";
import { sailsOf } from "../../rules/armament/rig-parts.ts";
import { killedByGrape, SHOT_RULES, shotLoadedIn, takesSpecialShot } from "../../rules/armament/special-shot.ts";
import { canBurn } from "../../rules/fires/ignition.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { dependsOnSails } from "../assessment/stopping-shot.ts";
import { candidateTargets } from "../assessment/targeting.ts";
import { damagePerHit, mainGun, workingGuns } from "../assessment/weapon-estimates.ts";
import { type AiContext, feetTo, orderIfLegal } from "../context.ts";

// Each kind of shot is valued by the share of a victory that one hit brings, beside a hit with the usual shot.

/** What all of an enemy's sails are worth in a chase, and all of her crew before a boarding and otherwise. */
const CHASE_WORTH = 0.7;
const BOARDING_CREW_WORTH = 2;
const CREW_WORTH = 0.4;
/** The damage that a fire does before it is out, which is more where it spreads, and the fires beyond which more add little. */
const FIRE_DAMAGE = { still: 7, spreading: 14 };
const ENOUGH_FIRES = 3;
/** How many times better it must be to load when that costs nothing, and when it costs a volley. */
const FREE_GAIN = 1.2;
const COSTLY_GAIN = 2.5;

function isChase({ battle }: Scene, ship: Unit, foe: Unit): boolean {
  const isRunning = (unit: Unit): boolean =>
    hasCondition(unit, "fleeing") ||
    unit.stance?.kind === "flee" ||
    battle.goals.some((goal) => goal.reach && (goal.unit ? goal.unit === unit.id : goal.side === unit.side));
  return isRunning(ship) || isRunning(foe);
}

/** How many times more a hit with each kind would do for her than a usual one. */
function gainsAgainst(scene: Scene, ship: Unit, foe: Unit): Record<SpecialShot, number> | null {
  const weapon = mainGun(workingGuns(scene, ship).filter(takesSpecialShot))?.weapon;
  const book = bookOf(scene, foe);
  if (!weapon || !foe.hp || !book.ship) return null;
  const hull = Math.max(1, foe.hp - (book.breakPoint?.(foe, scene.battle.settings) ?? 0));
  const usual = Math.max(0.5, damagePerHit(scene, weapon, foe)) / hull;
  const roll = meanRoll(weapon.damage);
  const sails = sailsOf(scene, foe);
  const isCrewWorthKilling = scene.battle.settings.morale || workingGuns(scene, foe).length > 0;
  const crewWorth = ship.stance?.kind === "board" ? BOARDING_CREW_WORTH : isCrewWorthKilling ? CREW_WORTH : 0;
  const burns = canBurn(scene, foe) && (foe.fires?.length ?? 0) < ENOUGH_FIRES;
  const burning = FIRE_DAMAGE[scene.battle.settings.disasters ? "spreading" : "still"];
  const fire = burns ? damagePerHit(scene, SHOT_RULES["fire-pots"].load(weapon), foe) + burning : 0;
  return {
    chain:
      sails && isChase(scene, ship, foe) && dependsOnSails(scene, foe) ? (CHASE_WORTH * roll) / sails.hp / usual : 0,
    grape: foe.crew > 0 ? (crewWorth * killedByGrape(foe, roll)) / crewOf(foe) / usual : 0,
    "fire-pots": fire / hull / usual,
  };
}

/** The special shot that would do most against an enemy, if it is at least so many times better than the usual. */
export function shotThatPays(scene: Scene, ship: Unit, foe: Unit, leastGain: number = FREE_GAIN): SpecialShot | null {
  const gains = scene.battle.settings.armament && gainsAgainst(scene, ship, foe);
  if (!gains) return null;
  const best = SPECIAL_SHOTS.reduce((a, b) => (gains[b] > gains[a] ? b : a));
  return gains[best] >= leastGain ? best : null;
}

/**
 * Loads special shot, or puts away one that has ceased to pay. `isIdle` says that the weapons have nothing else to do
 * this round, so that loading loses no volley.
 */
export function specialShotOrder(context: AiContext, isIdle: boolean): UnitOrder | null {
  const { battle, unit } = context;
  const [foe] = candidateTargets(context);
  if (!battle.settings.armament || !foe || isBeaten(unit) || unit.fired?.length || unit.loading.length === 0)
    return null;
  const loaded = shotLoadedIn(unit);
  if (loaded) {
    const gain = gainsAgainst(context, unit, foe)?.[loaded] ?? 1;
    // What an officer has loaded is fired unless it is plainly the worse choice.
    return gain < 1 / COSTLY_GAIN ? orderIfLegal(context, "load", { ammo: "round" }) : null;
  }
  const range = mainGun(workingGuns(context, unit))?.weapon.range.normal ?? 0;
  if (!isIdle && feetTo(context, foe) > range) return null;
  const ammo = shotThatPays(context, unit, foe, isIdle ? FREE_GAIN : COSTLY_GAIN);
  return ammo && orderIfLegal(context, "load", { ammo });
}

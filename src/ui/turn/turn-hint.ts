import { unitIn } from "../../battle/battle.ts";
import { isOfficer } from "../../rules/crew/offices.ts";
import { isTopOfRound } from "../../rules/turns/round-progress.ts";
import { unhyphenated } from "../../rules/words.ts";
import { type Screen, takesOrders } from "../../view/screen.ts";

/** What to do next with nothing in hand. `idle` is what this screen does when the turn has nothing more for it. */
export function turnHint(screen: Screen, idle: string, byTouch: boolean): string | null {
  const { stage, turn, weaponChoice, marks, scene, editing } = screen;
  const { battle } = scene;
  const press = byTouch ? "Tap" : "Click";
  if (editing && battle.units.length === 0) return null;
  if (editing) return byTouch ? "Tap a unit, and then drag it." : "Drag a unit to move it. Shift+drag selects several.";
  if (!turn || !takesOrders(screen)) return null;
  const active = unitIn(battle, battle.active);
  if (active?.stance)
    return `The computer is paused. ${byTouch ? "Tap the gold arrow" : "Press Space"} to let it play, or give the order yourself.`;
  if (active?.deathSaves) return null;
  const hasTargets = turn.aims.length > 0;
  if (weaponChoice?.weapon && hasTargets)
    return `${press} a marked target to use one ${unhyphenated(weaponChoice.weapon)}.`;
  const fire = turn.melee ? "send in the hirelings" : turn.creature ? "attack" : "fire";
  // In player-safe mode the stage would tell whether a hidden unit has had its turn.
  const rolesAreOpen = screen.forPlayers ? isTopOfRound(battle) : stage === "topOfRound";
  const roles = rolesAreOpen ? "Top of the round: roles aboard can be changed now. " : "";
  if (active && isOfficer(battle, active) && !turn.holdsFire && !active.onDuty && !hasTargets)
    return `${roles}Pick an order${marks.length > 0 ? `, or ${press.toLowerCase()} a lit square to move` : ""}.`;
  if (marks.length > 0)
    return `${roles}${press} a ${turn.creature ? "lit square" : "dot"} to move there${hasTargets ? `, or a marked target to ${fire}` : ""}.`;
  if (hasTargets) return `${roles}${press} a marked target to ${fire}, or ${idle}.`;
  // A creature may still have a bonus action among its cards.
  return turn.creature || turn.choices.some(({ refusal }) => !refusal)
    ? `${roles}Choose an action, or ${idle}.`
    : `Nothing left to do: ${idle}.`;
}

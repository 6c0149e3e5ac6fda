import type { AreaEffect } from "../../battle/battle.ts";
import { isEpicScale } from "../../battle/chart-scale.ts";
import type { Unit } from "../../battle/unit.ts";
import { type AreaTemplate, isAimed } from "../../grid/area-template.ts";
import type { AreaCast } from "../orders.ts";
import { type AttackTarget, bookOf, type CheckRoll, isAnimal, type Scene } from "../rulebook.ts";
import type { Damage } from "../types/damage.ts";
import { ANIMAL_PART } from "../units/draught-team.ts";
import { caughtIn, type CaughtUnit } from "./area-coverage.ts";
import { d20Check } from "./d20.ts";
import { mapPortions } from "./damage-rolls.ts";
import { afterSave } from "./damage.ts";
import { hirelingsCaught, type HirelingsCaught } from "./hirelings-caught.ts";
import { partTarget, unitTarget } from "./targets.ts";

export type AreaStrike = AreaEffect &
  Pick<AreaCast, "template"> & {
    /** It is a fire that has lasted, and so burns through a damage threshold. */
    readonly isBlaze?: boolean | undefined;
  };

/** Things that share one save: a unit with its parts, or a ship's hirelings as a group. */
export type SaveGroup = { readonly name: string; readonly save: CheckRoll | null } & (
  | { readonly targets: readonly AttackTarget[] }
  | { readonly ship: Unit; readonly count: HirelingsCaught }
);

/** What a group has lost, or is expected to lose. `weight` ranks it against the other groups. */
export interface GroupLoss {
  readonly group: SaveGroup;
  readonly weight: number;
  readonly words: string;
}

export function unitOfGroup(group: SaveGroup): Unit | undefined {
  return "ship" in group ? group.ship : group.targets[0]?.unit;
}

function targetsIn(scene: Scene, { creaturesOnly }: AreaStrike, { unit, parts }: CaughtUnit): AttackTarget[] {
  const isAlive = bookOf(scene, unit).creature !== null || isAnimal(scene, unit);
  return [
    ...(creaturesOnly && !isAlive ? [] : [unitTarget(scene, unit)]),
    ...parts
      .filter(({ kind }) => !creaturesOnly || kind === ANIMAL_PART.kind)
      .map((part) => partTarget(scene, unit, part)),
  ];
}

/** Hirelings caught are shared among all the ships that the area `reaches`, even if only some are `struck` now. */
export function saveGroupsIn(
  scene: Scene,
  strike: AreaStrike,
  reaches: (unit: Unit) => boolean,
  struck: (unit: Unit) => boolean = () => true,
): SaveGroup[] {
  const { save, template, caught } = strike;
  const caughtUnits = caughtIn(scene, template, (unit) => reaches(unit) && struck(unit));
  const isCrewed = (unit: Unit): boolean => unit.crew > 0 && reaches(unit);
  const crews = caughtUnits.some(({ unit }) => isCrewed(unit)) ? caughtIn(scene, template, isCrewed) : [];
  const count = hirelingsCaught(scene.battle, template, crews, caught);
  return caughtUnits.flatMap((each): SaveGroup[] => {
    const { unit } = each;
    const targets = targetsIn(scene, strike, each);
    const own =
      targets.length > 0
        ? [{ name: unit.name, save: save && bookOf(scene, unit).savingThrow(scene, unit, save), targets }]
        : [];
    if (unit.crew === 0 || count.of(unit, count.dice.count * count.dice.sides + count.dice.bonus) === 0) return own;
    const name = `${unit.name}'s hirelings`;
    const groupSave =
      save && d20Check({ name: `${name}, as a group`, bonus: 0, dc: save.dc, advantages: [], disadvantages: [] });
    return [...own, { name, save: groupSave, ship: unit, count }];
  });
}

export function largestFirst(losses: readonly GroupLoss[]): GroupLoss[] {
  return losses.toSorted((a, b) => b.weight - a.weight);
}

export function damageAfterSave(
  { save }: AreaEffect,
  { save: saveRoll }: SaveGroup,
  rolled: Damage,
  saved: boolean,
): Damage {
  return mapPortions(rolled, ({ amount }) =>
    save?.half && saveRoll ? afterSave(amount, saveRoll, saved) : saved ? 0 : amount,
  );
}

/** Which units an area can affect. A cone or line spares its caster and, at epic scale, the caster's ship. */
export function affectedBy(
  { battle }: Scene,
  template: AreaTemplate,
  caster: Unit | undefined,
): (unit: Unit) => boolean {
  const ship = isEpicScale(battle.chart) ? caster?.aboard?.ship : undefined;
  return ({ id }) => !isAimed(template) || (id !== caster?.id && id !== ship);
}

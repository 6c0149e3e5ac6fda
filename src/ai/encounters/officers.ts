import { positionedOnShip } from "../../battle/apply.ts";
import { OFFICES, type Unit } from "../../battle/unit.ts";
import { berthAllocator } from "../../rules/crew/berths.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { capitalised } from "../../rules/words.ts";
import { sum } from "../simulation/odds.ts";
import { standingOn } from "./estimates.ts";
import { KIND_RULES } from "./kinds.ts";
import { pick, randomFor, shuffled } from "./random.ts";
import { type EncounterStage, newEnemy, storyOf } from "./stage.ts";
import { FIRST_NAMES, SURNAMES } from "./stories.ts";

/** An enemy's officer has at most this many times the hit points of the company's average character. */
const OFFICER_HP_RATIO = 1.5;

/** The name of the enemy's chief, and then surnames for the others. None shares a name with one of the company. */
export function peopleNamesFor({ request, battle }: EncounterStage, isOnFoot: boolean = false): string[] {
  const random = randomFor(request.seed, "people");
  const free = (names: readonly string[]): string[] =>
    shuffled(random, names).sort((a, b) => Number(isTaken(a)) - Number(isTaken(b)));
  const isTaken = (name: string): boolean => battle.units.some((unit) => unit.name.includes(name));
  const [[firstName], [surname, ...others]] = [free(FIRST_NAMES), free(SURNAMES)];
  const { ranks, bruteNames } = storyOf(request);
  return [
    isOnFoot && bruteNames ? pick(random, bruteNames) : `${pick(random, ranks)} ${firstName} ${surname}`,
    ...others,
  ];
}

/** The officers of the enemy's leading vehicle, who are a match for the company's characters. They have no places yet. */
export function officersFor(stage: EncounterStage): Unit[] {
  const { officers } = KIND_RULES[stage.request.kind];
  const characters = standingOn(stage, stage.side).filter((unit) => bookOf(stage, unit).creature);
  const maxHpOf = (unit: Unit): number => bookOf(stage, unit).maxHp(unit, stage.battle.settings) ?? 0;
  const mostHp = (OFFICER_HP_RATIO * sum(characters.map(maxHpOf))) / Math.max(1, characters.length);
  const names = peopleNamesFor(stage);
  return OFFICES.flatMap((office, place) => {
    const choices = (officers[office] ?? []).map((type) => newEnemy(stage, type, `enemy-${office}`));
    const person = choices.findLast((each) => maxHpOf(each) <= mostHp) ?? choices[0];
    const name = office === "captain" ? `${names[0]}` : `${capitalised(office)} ${names[place]}`;
    return person ? { ...person, name, office } : [];
  });
}

export function officersAboard(stage: EncounterStage, ship: Unit): Unit[] {
  const berthFor = berthAllocator(stage, ship);
  return officersFor(stage).map(({ office, ...person }) => {
    const captain = office === "captain";
    const aboard = { ...berthFor(person, captain), captain };
    return positionedOnShip({ ...person, aboard, ...(!captain && { office }) }, ship, stage.battle.chart);
  });
}

import { isEpic } from "../battle/chart.ts";
import { conditionsWith, isGone, spanOf, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { dice } from "../dice/notation.ts";
import { DECK_SCALE } from "../grid/deck.ts";
import { type Facing, outward, sideToward, STEP, stepped } from "../grid/facing.ts";
import { holds, overlaps, type Rect, square } from "../grid/rect.ts";
import { berthWith } from "./company.ts";
import { rollDamage } from "./damage-rolls.ts";
import { harm } from "./damage.ts";
import { deckOf } from "./parts.ts";
import type { Play } from "./play.ts";
import { bookOf, turnRulesOf } from "./rulebook.ts";
import { allOf } from "./words.ts";

const LURCH_DC = 15;
const MOST_NAMED = 4;
const BRUISE = dice(1, 6);

function spaceOf(rider: Unit): Rect {
  return square(rider.aboard ?? rider, spanOf(rider));
}

function bruise(play: Play, rider: Unit, cause: string): string {
  const roll = rollDamage(play, BRUISE, `${rider.name} ${cause}`);
  return `${rider.name} ${cause}: ${roll.working}${harm(play, rider, { amount: roll.total, type: "bludgeoning" }).working}`;
}

/** `along` is a direction on the deck's own grid. */
function throwRider(play: Play, ship: Unit, rider: Unit, along: Facing, cells: number): string[] {
  const others = ridersOf(play.battle, ship).filter(
    (other) => other.id !== rider.id && !isGone(other) && other.aboard?.below === rider.aboard?.below,
  );
  let space = spaceOf(rider);
  let hitsRail = false;
  for (let cell = 0; cell < cells; cell++) {
    const next = stepped(space, along, 1);
    hitsRail = !holds(deckOf(ship), next);
    if (hitsRail || others.some((other) => overlaps(spaceOf(other), next))) break;
    space = next;
  }
  play.change(rider, berthWith(rider, { x: space.x, y: space.y }));
  const working = hitsRail ? [bruise(play, rider, "hits the rail")] : [];
  if (isGone(play.latest(rider))) return working;
  const demand = { ability: "dexterity", dc: LURCH_DC, hindrances: hitsRail ? ["hit the rail"] : [] } as const;
  const save = bookOf(play, rider).saves(play, play.latest(rider), demand).roll(play);
  if (save.passed) return [...working, ...save.working];
  play.change(rider, { conditions: conditionsWith(play.latest(rider), { prone: true }) });
  return [...working, ...save.working, bruise(play, rider, "falls prone")];
}

/** Throws about whoever is not secured when a ship is stopped at this speed. */
export function lurch(play: Play, ship: Unit, toward: Facing, speed: number): void {
  const cells = Math.floor(speed / 2 / DECK_SCALE);
  if (cells === 0 || isGone(play.latest(ship))) return;
  const along = outward("east", sideToward(play.latest(ship).facing, toward));
  const lead = ({ aboard }: Unit): number => (aboard?.x ?? 0) * STEP[along].x + (aboard?.y ?? 0) * STEP[along].y;
  const loose = (isEpic(play.battle.chart) ? [] : ridersOf(play.battle, ship))
    .filter((rider) => rider.aboard?.role === "passenger" && rider.aboard.post === null && !isGone(rider))
    .sort((a, b) => lead(b) - lead(a));
  play.report(() => {
    const throws = loose.flatMap((rider) => throwRider(play, ship, rider, along, cells));
    const bruised = loose.filter((rider) => play.latest(rider).hp !== rider.hp);
    const hurt = bruised.map(({ name }) => name);
    const who =
      hurt.length > MOST_NAMED ? `${hurt.length} of them are` : `${allOf(hurt)} ${hurt.length > 1 ? "are" : "is"}`;
    return {
      tone: "collision",
      id: ship.id,
      others: bruised.map(({ id }) => id),
      text: `${ship.name} stops dead${loose.length > 0 ? ", and its passengers are thrown" : ""}${hurt.length > 0 ? `: ${who} hurt` : ""}.`,
      working: [
        `Unsecured passengers and cargo are thrown ${cells * DECK_SCALE} ft: DC ${LURCH_DC} Dexterity save, or 1d6 bludgeoning and prone.`,
        "Whoever is thrown against the rail or anything solid takes another 1d6, and saves with disadvantage.",
        ...throws,
      ],
      ruling: "Crew at their stations are secured.",
    };
  });
}

/** Takes all way off a unit. */
export function halt(play: Play, unit: Unit): void {
  play.change(unit, { banked: { way: 0, drift: 0 } });
  turnRulesOf(play, unit).halt(play, play.latest(unit));
}

/** A sudden stop that is no collision. `unit` is as it was while it still had its speed. */
export function stopDead(play: Play, unit: Unit): void {
  halt(play, unit);
  lurch(play, unit, unit.facing, unit.speed);
}

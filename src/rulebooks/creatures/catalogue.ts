import { type Battery, type DamageType, type Size, spanOf } from "../../battle/unit.ts";
import { dice, type Dice } from "../../dice/notation.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { CreatureDesign } from "./schema.ts";

/** A longbow's long range is four times its normal range, like that of nearly every ranged weapon. */
const LONG_RANGE_FACTOR = 4;

export function attackBattery(
  count: number,
  kind: string,
  bonus: number,
  feet: number,
  damage: Dice,
  damageType: DamageType,
  style: "melee" | "ranged" = "melee",
): Battery {
  const range = { least: 0, normal: feet, long: style === "melee" ? feet : LONG_RANGE_FACTOR * feet };
  return {
    arc: "all",
    count,
    weapon: { kind, style, bonus, range, damage, damageType, lobs: false, actions: 1, ac: 0, hp: 1 },
  };
}

type Scores = readonly [number, number, number, number, number, number];

interface CreatureFigures extends Pick<CreatureDesign, "name" | "summary" | "breath"> {
  readonly size: Size;
  readonly ac: number;
  readonly hp: number;
  readonly speed: number;
  readonly scores: Scores;
  readonly attacks?: readonly Battery[];
}

function creature({ ac, hp, speed, scores, attacks, ...rest }: CreatureFigures): CreatureDesign {
  const [strength, dexterity, constitution, intelligence, wisdom, charisma] = scores;
  const feet = spanOf(rest) * DECK_SCALE;
  return {
    type: `creatures/${rest.name.toLowerCase().replace(" ", "-")}`,
    length: feet,
    beam: feet,
    monster: attacks !== undefined,
    vitals: { ac, maxHp: hp, speed, strength, dexterity, constitution, intelligence, wisdom, charisma },
    batteries: attacks ?? [attackBattery(1, "strike", 3, 5, dice(1, 6, 1), "slashing")],
    ...rest,
  };
}

const TENTACLES = attackBattery(3, "tentacle", 17, 30, dice(3, 6, 10), "bludgeoning");

export const CATALOGUE: readonly CreatureDesign[] = [
  creature({
    name: "Character",
    summary: "Anyone worth a counter: a player's character, an officer or a boarder.",
    size: "medium",
    ac: 12,
    hp: 20,
    speed: 30,
    scores: [10, 10, 10, 10, 10, 10],
  }),
  creature({
    name: "Giant octopus",
    summary: "It plucks sailors from the rail.",
    size: "large",
    ac: 11,
    hp: 52,
    speed: 60,
    scores: [17, 13, 13, 4, 10, 4],
    attacks: [attackBattery(1, "tentacle", 5, 15, dice(2, 6, 3), "bludgeoning")],
  }),
  creature({
    name: "Giant shark",
    summary: "It waits for someone to go overboard.",
    size: "huge",
    ac: 13,
    hp: 126,
    speed: 50,
    scores: [23, 11, 21, 1, 10, 5],
    attacks: [attackBattery(1, "bite", 9, 5, dice(3, 10, 6), "piercing")],
  }),
  creature({
    name: "Dragon turtle",
    summary: "An island with jaws, whose breath scalds a whole deck.",
    size: "gargantuan",
    ac: 20,
    hp: 341,
    speed: 40,
    scores: [25, 10, 20, 10, 12, 12],
    attacks: [
      attackBattery(1, "bite", 13, 15, dice(3, 12, 7), "piercing"),
      attackBattery(2, "claw", 13, 15, dice(2, 8, 7), "slashing"),
    ],
    breath: { name: "Steam breath", shape: "cone", feet: 60, damage: dice(15, 6), type: "fire", dc: 18 },
  }),
  creature({
    name: "Kraken",
    summary: "It deals double damage to ships and objects.",
    size: "gargantuan",
    ac: 18,
    hp: 472,
    speed: 60,
    scores: [30, 11, 25, 22, 18, 20],
    attacks: [{ ...TENTACLES, weapon: { ...TENTACLES.weapon, doubleToObjects: true } }],
  }),
];

import type { Settings } from "../../battle/battle.ts";
import { conditionsWith, type DamageType, has } from "../../battle/unit.ts";
import { isAshore, ridersOf } from "../../battle/whereabouts.ts";
import { modifier } from "../../rules/d20.ts";
import { byPortion, rollDamage } from "../../rules/damage-rolls.ts";
import { half } from "../../rules/damage.ts";
import { fallDice, hurtByFall } from "../../rules/falling.ts";
import { killsHirelings } from "../../rules/hirelings.ts";
import { stopDead } from "../../rules/lurch.ts";
import { type BriskPace, hullPointsOf } from "../../rules/pace.ts";
import type { Play } from "../../rules/play.ts";
import type { Blow } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import { slideClear } from "../sliding.ts";
import type { Vehicle, VehicleDesign } from "./vehicle.ts";

const BRISK: BriskPace = { perSquare: 5, least: 100, most: Infinity, ofTheRest: 0 };
const ROUNDS_TO_SINK = 10;
const MAGICAL_AC = 2;
const METAL_RESISTS: readonly DamageType[] = ["bludgeoning", "piercing", "slashing", "fire"];

export function maxHp({ design, state }: Vehicle, settings: Settings): number {
  const { hp } = design;
  const built = state.masterwork ? hp + Math.max(5, Math.floor(hp / 5)) : hp;
  return hullPointsOf(settings, BRISK, design, built);
}

/** At or below `crippled`, checks to control it have disadvantage. */
export function breakPoints(vehicle: Vehicle, settings: Settings): { crippled: number; broken: number } {
  const most = maxHp(vehicle, settings);
  return { crippled: Math.ceil(most / 3), broken: Math.floor(most / 5) };
}

export function isCrippled(vehicle: Vehicle, settings: Settings): boolean {
  return (vehicle.hp ?? 0) <= breakPoints(vehicle, settings).crippled;
}

export function isDriven(vehicle: Vehicle): boolean {
  const { helm } = vehicle.state;
  return helm !== null && helm !== "coast" && !has(vehicle, "broken");
}

export function armourByFormula({ dexterity, constitution }: VehicleDesign["scores"]): VehicleDesign["ac"] {
  const sturdiness = modifier(constitution);
  return { atRest: 10 + sturdiness, driven: 13 + sturdiness + modifier(dexterity) };
}

export function armour(vehicle: Vehicle, driven: boolean = isDriven(vehicle)): number {
  const { ac } = vehicle.design;
  return (driven ? ac.driven : ac.atRest) + (vehicle.state.magical ? MAGICAL_AC : 0);
}

export function soak({ design: { material, threshold } }: Vehicle, blow: Blow): { amount: number; working: string[] } {
  const working: string[] = [];
  const { amount } = byPortion(blow, ({ amount: given, type }) => {
    const resists = material === "metal" ? METAL_RESISTS.includes(type) : type === "piercing" && !blow.siege;
    const left = resists && !blow.own ? half(given) : material === "metal" && type === "acid" ? 2 * given : given;
    if (left !== given)
      working.push(`${blow.extra ? `${type} ` : ""}${left > given ? "doubled" : "resisted"} to ${left}`);
    return left;
  });
  if (amount > threshold) return { amount, working };
  return { amount: 0, working: [...working, `does not exceed threshold ${threshold}`] };
}

const DEAD_IN_THE_WATER = { drift: null, sprint: 0 } as const;

function goUnder(play: Play, vehicle: Vehicle, destroyed: boolean): void {
  const conditions = conditionsWith(vehicle, { broken: true, sinking: false, sunk: true, destroyed });
  play.change(vehicle, { conditions, speed: 0, state: { ...DEAD_IN_THE_WATER, sinking: null } });
  if (has(vehicle, "sunk")) return;
  const text = `${vehicle.name} ${destroyed ? "is smashed to pieces and sinks" : "goes under"}.`;
  const ruling = vehicle.state.magical ? "A magical vehicle sinks, but can be salvaged." : undefined;
  play.note({ tone: "fate", id: vehicle.id, text, ruling });
}

/** Takes a round off the time that it has left afloat. */
export function settleLower(play: Play, vehicle: Vehicle): void {
  const { sinking } = vehicle.state;
  if (sinking === null) return;
  if (sinking > 1) play.change(vehicle, { state: { sinking: sinking - 1 } });
  else goUnder(play, vehicle, false);
}

/** Broken where it cannot sink. */
function breakDown(play: Play, vehicle: Vehicle, blow?: object): void {
  const { id, name, hp, state } = vehicle;
  const destroyed = hp === 0 && !state.magical;
  if (has(vehicle, "broken") && has(vehicle, "destroyed") === destroyed) return;
  play.change(vehicle, { conditions: conditionsWith(vehicle, { broken: true, destroyed }), speed: 0 });
  play.note({ tone: "fate", id, text: `${name} is ${destroyed ? "smashed to pieces" : "broken, and stops"}.` });
  if (blow) stopDead(play, vehicle);
}

/** Those who are not on the map fall as one group, and live or die as hirelings do. */
function dropHirelings(play: Play, vehicle: Vehicle, feet: number): void {
  const { id, name, crew, state } = vehicle;
  const [people, fall] = [crew + state.spareHands + state.passengers, fallDice(feet)];
  if (people === 0 || fall.count === 0) return;
  const { total, working } = rollDamage(play, fall, `The fall of ${name}'s hirelings`);
  const killed = killsHirelings(play.battle, vehicle, total);
  if (killed) play.change(vehicle, { crew: 0, state: { spareHands: 0, passengers: 0 } });
  play.note({
    tone: "collision",
    id,
    text: `The fall ${killed ? "kills" : "spares"} ${counted(people, "hireling")} in ${name}.`,
    working: [`${working} to each.`],
    ruling: "Hirelings and untracked passengers take one roll for a fall, as a group.",
  });
}

function plummet(play: Play, vehicle: Vehicle): void {
  const { id, name, altitude } = vehicle;
  play.note({ tone: "fate", id, text: `${name} drops out of the sky.` });
  play.change(vehicle, { altitude: 0 });
  settle(play, play.latest(vehicle));
  for (const each of [vehicle, ...ridersOf(play.battle, vehicle)]) hurtByFall(play, each, altitude);
  dropHirelings(play, play.latest(vehicle), altitude);
  slideClear(play, play.latest(vehicle));
}

export function settle(play: Play, vehicle: Vehicle, blow?: object): void {
  const { id, name, state } = vehicle;
  const hp = vehicle.hp ?? 0;
  const { broken } = breakPoints(vehicle, play.battle.settings);
  const { element, glide } = vehicle.design;
  const speed = vehicle.altitude > 0 ? glide : 0;
  if (glide && hp > broken && !blow && vehicle.speed !== speed) play.change(vehicle, { speed });
  if (hp <= broken && vehicle.altitude > 0) {
    plummet(play, vehicle);
  } else if (hp <= broken && (element === "land" || (element === "air" && isAshore(play.battle, vehicle)))) {
    breakDown(play, vehicle, blow);
  } else if (hp === 0) {
    goUnder(play, vehicle, !state.magical);
  } else if (hp > broken) {
    if (!has(vehicle, "broken")) return;
    const conditions = conditionsWith(vehicle, { broken: false, sinking: false, sunk: false, destroyed: false });
    play.change(vehicle, { conditions, state: { sinking: null } });
    const mended = has(vehicle, "sunk") ? "raised" : `no longer ${has(vehicle, "sinking") ? "sinking" : "broken"}`;
    play.note({ tone: "fate", id, text: `${name} is ${mended}.` });
  } else if (!has(vehicle, "broken")) {
    const conditions = conditionsWith(vehicle, { broken: true, sinking: true });
    play.change(vehicle, { conditions, speed: 0, state: { ...DEAD_IN_THE_WATER, sinking: ROUNDS_TO_SINK } });
    const working = [
      `It breaks at ${broken} hit points, and goes under in ${counted(ROUNDS_TO_SINK, "round")}: one sooner for each hit that gets through.`,
    ];
    play.note({ tone: "fate", id, text: `${name} is broken and sinking.`, working });
    if (blow) stopDead(play, vehicle);
  } else if (has(vehicle, "destroyed")) {
    goUnder(play, vehicle, false);
  } else if (blow) {
    settleLower(play, vehicle);
  }
}

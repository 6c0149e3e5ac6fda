import { changed } from "../../battle/apply.ts";
import { has, isGone } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { collisionBySize, runsOver } from "../../rules/collisions.ts";
import { PACE } from "../../rules/course.ts";
import { modifier } from "../../rules/d20.ts";
import { reloaded } from "../../rules/gunnery.ts";
import type { Play } from "../../rules/play.ts";
import type { TurnRules } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import { forceDc, handles } from "./driver.ts";
import { settleLower } from "./hull.ts";
import { helm, holdsFire, plan, switches } from "./orders.ts";
import { complement, fullSpeed } from "./speed.ts";
import type { Vehicle } from "./vehicle.ts";

const FRESH = { helm: null, fired: false } as const;

function fillGaps(play: Play, vehicle: Vehicle): void {
  const { crew, state, design, id, name } = vehicle;
  const hands = Math.min(state.spareHands, complement(design) - crew);
  if (hands <= 0) return;
  play.change(vehicle, { crew: crew + hands, state: { spareHands: state.spareHands - hands } });
  play.note({ tone: "helm", id, text: `${name} makes up its crew with ${counted(hands, "spare hand")}.` });
}

function fallToFullSpeed(play: Play, vehicle: Vehicle): void {
  const { feet, why } = fullSpeed(play.battle, vehicle);
  if (vehicle.speed <= feet) return;
  play.change(vehicle, { speed: feet });
  const text = `${vehicle.name} falls to ${feet} ft ${why}.`;
  play.note({ tone: "helm", id: vehicle.id, text, ruling: "Speed above full speed falls to it, with no lurch." });
}

function start(play: Play, vehicle: Vehicle): void {
  play.change(vehicle, { loading: reloaded(vehicle.loading, vehicle.state.gunners ?? Infinity), state: FRESH });
  fillGaps(play, play.latest(vehicle));
  fallToFullSpeed(play, play.latest(vehicle));
  settleLower(play, play.latest(vehicle));
}

function halt(play: Play, vehicle: Vehicle, jolted: boolean): void {
  const { id, name, speed, state } = vehicle;
  play.change(vehicle, { speed: 0, state: { drift: null } });
  const lurch = Math.floor((speed || (state.drift?.feet ?? 0)) / 2 / PACE) * PACE;
  if (!jolted || lurch === 0 || isGone(play.latest(vehicle))) return;
  play.note({
    tone: "collision",
    id,
    text: `${name} stops dead.`,
    working: [
      `Unsecured passengers and cargo are thrown ${lurch} ft: DC 15 Dexterity save, or 1d6 bludgeoning and prone.`,
      "Whoever is thrown against the rail or anything solid takes another 1d6, and saves with disadvantage.",
    ],
    ruling: "Crew at their stations are secured.",
  });
}

export const turns: TurnRules<Vehicle> = {
  initiative: ({ design: { scores } }) => ({
    dice: dice(1, 20, modifier(scores.dexterity)),
    tieBreak: scores.dexterity,
  }),
  start,
  forcedOrder: (_, vehicle) =>
    vehicle.state.helm === null && !has(vehicle, "broken") ? { do: "coast", unit: vehicle.id } : null,
  refreshed: (vehicle) => changed(vehicle, { state: FRESH }),
  plan,
  holdsFire,
  helm,
  switches,
  fullSpeed: ({ battle }, vehicle, heading) => fullSpeed(battle, vehicle, heading).feet,
  handles,
  meets(scene, vehicle, other) {
    if (typeof other !== "string") return runsOver(scene, vehicle, other) ? "overruns" : "stops";
    return other === "water" || (other === "shallows" && !vehicle.design.deepDraught) ? "passes" : "stops";
  },
  collide: (scene, vehicle, meeting) =>
    collisionBySize(scene, vehicle, meeting, { ram: vehicle.design.ram ?? false, dc: forceDc(vehicle) }),
  halt,
};

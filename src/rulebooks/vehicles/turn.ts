import { changed } from "../../battle/apply.ts";
import { crewOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { type Collision, collisionBySize, meetingOfHull, meetingOnLand } from "../../rules/collisions.ts";
import { modifier } from "../../rules/d20.ts";
import { hpLeft } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import type { Meeting } from "../../rules/plot.ts";
import type { Scene, TurnRules } from "../../rules/rulebook.ts";
import { reloaded } from "../../rules/volley.ts";
import { counted } from "../../rules/words.ts";
import { forceDc } from "./driver.ts";
import { meetingInAir } from "./flight.ts";
import { stations } from "./gun-crews.ts";
import { helmRefusal } from "./helm.ts";
import { settleLower } from "./hull.ts";
import { helm, holdsFire, plan, switches } from "./orders.ts";
import { fullSpeed } from "./speed.ts";
import { teamParts } from "./team.ts";
import { complement, type Vehicle } from "./vehicle.ts";

const FRESH = { helm: null, fired: false, rise: 0 } as const;

function fillGaps(play: Play, vehicle: Vehicle): void {
  const { crew, state, design, id, name } = vehicle;
  const hands = Math.min(state.spareHands, complement(design) - crewOf(vehicle));
  if (hands <= 0) return;
  play.change(vehicle, { crew: crew + hands, state: { spareHands: state.spareHands - hands } });
  play.note({ tone: "helm", id, text: `${name} makes up its crew with ${counted(hands, "spare hand")}.` });
}

function fallToFullSpeed(play: Play, vehicle: Vehicle): void {
  const { feet, why } = fullSpeed(play.battle, vehicle);
  if (vehicle.design.glide && vehicle.speed !== feet) return play.change(vehicle, { speed: feet });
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

/** Whatever it does to itself, it does to each of its team. */
function collide(scene: Scene, vehicle: Vehicle, meeting: Meeting): Collision {
  const collision = collisionBySize(scene, vehicle, meeting, {
    ram: vehicle.design.ram ?? false,
    dc: forceDc(vehicle),
  });
  const also = teamParts(vehicle).filter((animal) => hpLeft(vehicle, animal) > 0);
  if (also.length === 0) return collision;
  return { ...collision, shares: collision.shares.map((share) => (share.own ? { ...share, also } : share)) };
}

export const turns: TurnRules<Vehicle> = {
  initiative: (_, { design: { scores } }) => ({
    dice: dice(1, 20, modifier(scores.dexterity)),
    tieBreak: scores.dexterity,
  }),
  start,
  forcedOrder: (_, vehicle) => (!helmRefusal(vehicle, { do: "coast" }) ? { do: "coast", unit: vehicle.id } : null),
  refreshed: (vehicle) => changed(vehicle, { state: FRESH }),
  plan,
  spendAction: (_, vehicle) => helmRefusal(vehicle, { do: "grapple" }) ?? { state: { helm: "spent" } },
  holdsFire,
  stations,
  stationsFollowCrew: true,
  provokes: ({ state }) => state.helm !== "disengage",
  helm,
  switches,
  fullSpeed: ({ battle }, vehicle, heading) => fullSpeed(battle, vehicle, heading).feet,
  meets(scene, vehicle, other) {
    const { element, deepDraught = false } = vehicle.design;
    if (!element) return meetingOfHull(scene, vehicle, other, deepDraught);
    if (element === "air") return meetingInAir(scene, vehicle, other);
    return other === "shallows" ? "passes" : meetingOnLand(scene, vehicle, other);
  },
  slowedBy: ({ design }) => (design.element === "land" ? ["shallows"] : []),
  collide,
  halt: (play, vehicle) => play.change(vehicle, { speed: 0, state: { drift: null } }),
};

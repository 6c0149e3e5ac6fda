import type { Unit } from "../../battle/unit.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { mainstayOf, roundsToBeat, standingOn } from "./estimates.ts";
import { type Forces, KIND_RULES } from "./kinds.ts";
import { officersFor } from "./officers.ts";
import { randomFor } from "./random.ts";
import { type EncounterStage, flagshipOf, lastRoundFor, newEnemy } from "./stage.ts";
import { elderOf } from "./strength.ts";

/** What a ship's gunners may add to hit, and the share of her damage that each point is worth. */
const GUNNERY = [0, -2, 2, 4];
const DAMAGE_PER_POINT = 0.085;
/** The multiples of its usual hit points that a creature may have for leading others. */
const LEADER_HP = [1, 1.4, 1.9];
/** The rounds in which the sides close. */
export const OPENING_ROUNDS = 1;
/** Some blows go astray from a leader that the company has only to beat. */
const STRAY_BLOWS = 1.25;
const MAX_FOLLOWERS = { monsters: 4, people: 7, vehicles: 11 };

/** What counts against a roster, beside the square of the logarithm of how far its strength is out. */
const PENALTY = {
  length: 0.9,
  unit: 0.035,
  gunneryPoint: 0.02,
  leaderHp: 0.1,
  elder: 0.04,
  otherBook: 0.15,
  alone: 0.25,
  whim: 0.12,
};

/** Who the enemy is. Its hit points are tuned afterwards. */
export interface Roster {
  readonly leader: string;
  readonly follower: string;
  readonly followers: number;
  /** They are all elders of their kind. */
  readonly elders: boolean;
  /** What its vehicles add to hit. */
  readonly gunnery: number;
  /** The multiple of its usual hit points that a leader on foot has. */
  readonly leaderHp: number;
  /** By the estimates, the logarithm of how near the company comes to losing. At 0 the fight is even. */
  readonly danger: number;
  /** By the estimates, the rounds that the company needs to win once the sides have closed. */
  readonly rounds: number;
}

/** What is wanted of a roster, in the terms of the estimates. */
export type RosterAim = Pick<Roster, "danger" | "rounds">;

type Training = Pick<Roster, "gunnery" | "leaderHp">;

interface Candidate {
  readonly unit: Unit;
  readonly isElder: boolean;
  /** The share of the company that it would beat in a round. */
  readonly threat: number;
  /** The rounds that it would last. */
  readonly life: number;
  readonly penalty: number;
}

function forcesFor(stage: EncounterStage): Forces {
  const { kind, ground } = stage.request;
  const { forces } = KIND_RULES[kind];
  return (ground !== "sea" && flagshipOf(stage)?.design.batteries.length && forces.skimmers) || forces[ground];
}

function candidatesOf(stage: EncounterStage, types: readonly string[], officers: readonly Unit[] = []): Candidate[] {
  const { request, side } = stage;
  const flagship = flagshipOf(stage);
  const targets = flagship && KIND_RULES[request.kind].huntsFlagship ? [flagship] : mainstayOf(stage, side);
  // A fleet's fire slackens as it loses ships.
  const wear = flagship ? (2 * targets.length) / (targets.length + 1) : 1;
  const usual = types.map((type) => newEnemy(stage, type, type));
  // A dragon's name tells its age already.
  const ageless = usual.filter(({ design }) => !/^(young|adult|ancient) /i.test(design.name));
  const elders = forcesFor(stage).followers ? [] : ageless.map((monster) => elderOf(stage, monster));
  return [...usual, ...elders].map((unit) => {
    const isElder = elders.includes(unit);
    const book = bookOf(stage, unit);
    const isOtherBook = !!book.ship && !!flagship && book !== bookOf(stage, flagship);
    return {
      unit,
      isElder,
      threat: 1 / roundsToBeat(stage, book.ship ? [unit, ...officers] : [unit], targets),
      life: wear * roundsToBeat(stage, standingOn(stage, side), [unit]),
      penalty:
        PENALTY.whim * randomFor(request.seed, unit.name)() +
        (isElder ? PENALTY.elder : 0) +
        (isOtherBook ? PENALTY.otherBook : 0),
    };
  });
}

function estimated(
  stage: EncounterStage,
  leader: Candidate,
  follower: Candidate,
  count: number,
  { gunnery, leaderHp }: Training,
): Roster {
  const life = leader.life * leaderHp;
  const { endsWithLeader, clock } = KIND_RULES[stage.request.kind];
  const rounds = endsWithLeader ? life * (count > 0 ? STRAY_BLOWS : 1) : life + count * follower.life;
  // Where all must be beaten, the followers fall one by one and the leader last.
  const followerRounds = endsWithLeader ? count * rounds : (follower.life * count * (count + 1)) / 2;
  const loss = (leader.threat * rounds + follower.threat * followerRounds) * (1 + DAMAGE_PER_POINT * gunnery);
  const timeUsed = clock?.winner === "enemy" ? rounds / (lastRoundFor(stage.request) ?? Infinity) : 0;
  return {
    leader: leader.unit.design.type,
    follower: follower.unit.design.type,
    followers: count,
    elders: leader.isElder,
    gunnery,
    leaderHp,
    danger: Math.log(Math.hypot(loss, timeUsed)),
    rounds,
  };
}

/** Gives a function that finds the roster nearest to an aim. The seed decides among those that are about as near. */
export function rosterChooser(stage: EncounterStage): (aim: RosterAim) => Roster {
  const { guardsLeader, approaches } = KIND_RULES[stage.request.kind];
  const forces = forcesFor(stage);
  const followers = forces.followers && candidatesOf(stage, forces.followers);
  const options: { roster: Roster; penalty: number }[] = [];
  for (const leader of candidatesOf(stage, forces.leaders, officersFor(stage))) {
    const isVehicle = !!bookOf(stage, leader.unit).ship;
    const wantsCompany = guardsLeader || approaches.length > 1 || (!isVehicle && !!followers);
    const trainings = isVehicle
      ? (leader.unit.design.batteries.length > 0 ? GUNNERY : [0]).map((gunnery) => ({ gunnery, leaderHp: 1 }))
      : (followers ? LEADER_HP : [1]).map((leaderHp) => ({ gunnery: 0, leaderHp }));
    const isLesser = ({ life, unit }: Candidate): boolean =>
      isVehicle ? !!guardsLeader || life <= leader.life : unit.design !== leader.unit.design && life <= leader.life;
    for (const follower of [leader, ...(followers ?? [])]) {
      const canFollow = follower === leader ? !followers : isLesser(follower);
      const most = canFollow ? MAX_FOLLOWERS[isVehicle ? "vehicles" : followers ? "people" : "monsters"] : 0;
      for (let count = follower === leader ? 0 : 1; count <= most; count++)
        for (const training of trainings)
          options.push({
            roster: estimated(stage, leader, follower, count, training),
            penalty:
              (leader.penalty + follower.penalty) / 2 +
              PENALTY.unit * count * (followers ? 1 : 2) +
              PENALTY.gunneryPoint * Math.abs(training.gunnery) +
              PENALTY.leaderHp * (training.leaderHp - 1) +
              (wantsCompany && count === 0 ? PENALTY.alone : 0),
          });
    }
  }
  return (aim) => {
    const costOf = ({ roster, penalty }: (typeof options)[number]): number => {
      // Hit points will make up the difference in danger, and that changes the length too.
      const strength = aim.danger - roster.danger;
      return penalty + strength ** 2 + PENALTY.length * (Math.log(roster.rounds / aim.rounds) + strength) ** 2;
    };
    return options.reduce((best, option) => (costOf(option) < costOf(best) ? option : best)).roster;
  };
}

import type { Unit } from "../battle/unit.ts";
import { courseInWords } from "./course.ts";
import { stumble } from "./discovery.ts";
import { feetOf } from "./footings.ts";
import { fire } from "./gunnery.ts";
import type { UnitOrder } from "./orders.ts";
import { planOrder } from "./planning.ts";
import type { Play } from "./play.ts";
import { leavePrize } from "./prize.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import type { Plan } from "./rulebook.ts";
import { blockageOf, sail } from "./sail.ts";
import { walk } from "./walk.ts";

/** Gives the words for what the unit did instead, if something cut its move short. */
function perform(play: Play, unit: Unit, plan: Plan, blind: boolean | undefined): { instead?: string } | Refusal {
  const { deed, volley, footing, course } = plan;
  // Whether an order is allowed must not hang on its dice, as it would if a shove could make room for a turn.
  const blocked = deed && course && blockageOf(play, play.latest(unit), course);
  if (blocked && !blind) return blocked;
  deed?.perform(play);
  const shots = volley ? fire(play, volley) : 0;
  if (plan.costOf) play.change(unit, plan.costOf(shots));
  const reached = footing && walk(play, play.latest(unit), footing);
  const sailed = course && sail(play, play.latest(unit), course, { blind, committed: deed && !blocked });
  if (sailed && isRefusal(sailed)) return sailed;
  plan.sequel?.perform(play);
  if (reached !== footing) return { instead: reached ? `gets ${feetOf(reached)} ft` : "tries to move away" };
  return sailed && sailed !== course ? { instead: courseInWords(sailed) } : {};
}

/** Plays an order of the unit whose turn it is. */
export function carryOut(play: Play, unit: Unit, order: UnitOrder): Refusal | null {
  const { phase, active, acted, settings } = play.battle;
  if (phase !== "fighting") return refuse("The battle has not begun.");
  if (active !== unit.id) return refuse(`It is not ${unit.name}'s turn.`);
  const plan = planOrder(play, unit, order);
  if (isRefusal(plan)) return order.blind && stumble(play, unit, plan, order.to) ? null : plan;
  leavePrize(play);
  // The alternative rules settle every role before anyone so much as moves.
  if (!acted && (!plan.free || settings.crewRules === "alternative")) play.rule({ acted: true });
  play.change(unit, plan.changes);
  let refusal: Refusal | null = null;
  play.report(() => {
    const done = perform(play, unit, plan, order.blind);
    if (isRefusal(done)) refusal = done;
    if (isRefusal(done) || !plan.report) return null;
    const { title, report, others, working = [], ruling } = plan;
    const note = { tone: "helm", id: unit.id, ruling } as const;
    return done.instead
      ? { ...note, text: `${unit.name} ${done.instead}.`, working: [`The order: ${title}.`, ...working] }
      : { ...note, text: `${unit.name} ${report}.`, others, working };
  });
  return refusal;
}

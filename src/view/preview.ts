import { changed } from "../battle/apply.ts";
import { unitIn } from "../battle/battle.ts";
import type { Unit } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import { type Hull, hullOf } from "../grid/hull.ts";
import { putDown } from "../rules/berths.ts";
import { forecastCollision } from "../rules/collisions.ts";
import type { Footing } from "../rules/footings.ts";
import { nameOf } from "../rules/obstacles.ts";
import { type Threat, threatsAlong } from "../rules/opportunity.ts";
import type { UnitOrder } from "../rules/orders.ts";
import { forcedOrderOf, helmOf, planOrder } from "../rules/planning.ts";
import { madeGood, type Meeting, type Passage } from "../rules/plot.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { type Plan, type Scene, turnRulesOf } from "../rules/rulebook.ts";
import { threatsOn } from "../rules/sail.ts";
import type { Step } from "../rules/track.ts";
import { isActor } from "../rules/turn-order.ts";
import { pathTo } from "../rules/walk.ts";
import { allOf, capitalised, percent, texts } from "../rules/words.ts";
import { aim, type Aim, aimsOf, arcsOf, type PaintedArc } from "./aiming.ts";
import { unitView, type UnitView } from "./battle-view.ts";
import { liveriesOf } from "./liveries.ts";
import { bankedInWords, endingWith, manoeuvresOf, rehearse } from "./manoeuvres.ts";
import { likeliestParts, type MovePart, sceneAfter } from "./ramming-through.ts";

export interface Remark {
  readonly tone: "plain" | "good" | "danger";
  readonly text: string;
  readonly details?: readonly string[];
}

interface Described {
  readonly order: UnitOrder;
  readonly title: string;
  readonly remarks: readonly Remark[];
}

export interface MovePreview extends Described {
  readonly kind: "move";
  readonly start: Hull;
  readonly steps: readonly Step[];
  readonly ghost: UnitView;
  readonly impacts: readonly Cell[];
  readonly pushed: readonly Hull[];
  /** For each thing that it might break through, the chance that it does. The move is shown the likelier way. */
  readonly breakthroughs: readonly number[];
  /** Next round's forced move, if it ends on something solid. */
  readonly peril: { readonly end: Hull; readonly at: Cell } | null;
  /** What would bear from the end of the move. */
  readonly aims: readonly Aim[];
  readonly arcs: readonly PaintedArc[];
}

export interface WalkPreview extends Described {
  readonly kind: "walk";
  readonly path: readonly Hull[];
  readonly ghost: UnitView;
  readonly aims: readonly Aim[];
}

export type Preview =
  | MovePreview
  | WalkPreview
  | (Described & { readonly kind: "deed" })
  | (Described & { readonly kind: "shot"; readonly aim: Aim })
  | (Described & { readonly kind: "refusal"; readonly cells: readonly Cell[] });

function collisionRemark(scene: Scene, unit: Unit, meeting: Meeting): Remark {
  const collision = turnRulesOf(scene, unit).collide(scene, unit, meeting);
  const text = `${capitalised(collision.verb)} ${nameOf(meeting.other)}`;
  return { tone: "danger", text, details: forecastCollision(scene, collision) };
}

function throughRemark({ passage, through }: Required<MovePart>): Remark {
  const { chance, passage: onward } = through;
  const [next] = [...onward.overruns, ...(onward.impact ? [onward.impact] : [])];
  const text = `${percent(chance)} to break through ${nameOf(passage.impact?.other ?? "water")} and go on${next ? `, into ${nameOf(next.other)}` : ""}`;
  const details = chance < 1 - 1e-9 ? [`The move is shown as if it ${chance > 0.5 ? "does" : "stops"}`] : [];
  return { tone: next ? "danger" : "plain", text, details };
}

function collisionRemarks(scene: Scene, unit: Unit, { passage, through }: MovePart): Remark[] {
  const { overruns, impact, heldBy, steps } = passage;
  const remarks = overruns.map((overrun) => collisionRemark(scene, unit, overrun));
  if (heldBy) {
    const feet = steps.filter(({ swing }) => !swing).length * scene.battle.chart.scale;
    const text = `${feet > 0 ? `Stops after ${feet} ft` : "Makes no way"}, at the end of the chain to ${heldBy.name}`;
    return [...remarks, { tone: "danger", text }];
  }
  if (!impact) return remarks;
  const why = impact.gentle ? "gently" : "no run-up";
  const stop: Remark = { tone: "plain", text: `Stops against ${nameOf(impact.other)}: ${why}, so no damage` };
  const blow = impact.harmless ? stop : collisionRemark(scene, unit, impact);
  return [...remarks, blow, ...(through ? [throughRemark({ passage, through })] : [])];
}

/** Ships will have moved by next round, so only what stays put is a peril. */
function grounding(scene: Scene, unit: Unit, order: UnitOrder): Passage | "clear" | "refused" {
  const rehearsal = rehearse(scene, unit, order);
  if (isRefusal(rehearsal)) return "refused";
  const { impact } = rehearsal.passage;
  const fixed = impact && (typeof impact.other === "string" || !isActor(scene, impact.other));
  return fixed && !impact.harmless ? rehearsal.passage : "clear";
}

function perilAfter(scene: Scene, ghost: Unit): { peril: MovePreview["peril"]; remarks: Remark[] } {
  const next = turnRulesOf(scene, ghost).refreshed(ghost);
  const forced = forcedOrderOf(scene, next);
  const passage = forced ? grounding(scene, next, forced) : "clear";
  if (typeof passage === "string" || !passage.impact) return { peril: null, remarks: [] };
  const [steer] = helmOf(scene, next);
  const avoidable = steer && manoeuvresOf(steer).some(({ order }) => grounding(scene, next, order) === "clear");
  const rock = nameOf(passage.impact.other);
  const text = avoidable ? `Next round it must turn or slow, or hit ${rock}` : `Next round it cannot avoid ${rock}`;
  return { peril: { end: passage.end, at: passage.impact.at }, remarks: [{ tone: "danger", text }] };
}

function speedRemarks(scene: Scene, ghost: Unit): Remark[] {
  const full = turnRulesOf(scene, ghost).fullSpeed(scene, ghost, ghost.facing);
  return texts([
    bankedInWords(scene, ghost),
    ghost.speed > full && `Falls to ${full} ft on this heading next round`,
  ]).map((text) => ({ tone: "plain", text }));
}

export function oddsInWords({ hit, damage, measure }: Aim): string {
  return `${percent(hit)} to hit, about ${Math.round(damage)} ${measure}`;
}

function aimRemarks(aims: readonly Aim[]): Remark[] {
  return aims
    .slice(0, 2)
    .map((each) => ({ tone: "good", text: `${each.weapons} on ${each.name}`, details: [oddsInWords(each)] }));
}

function threatRemarks(threats: readonly Threat[]): Remark[] {
  const names = threats.map(({ by }) => by.name);
  return names.length > 0 ? [{ tone: "danger", text: `Offers ${allOf(names)} an opportunity attack` }] : [];
}

function deedRemarks({ deed, sequel }: Plan): Remark[] {
  return texts([deed?.forecast, sequel?.forecast]).map((text) => ({ tone: "plain", text }));
}

function ghostView(scene: Scene, ghost: Unit): UnitView {
  return unitView(scene, ghost, liveriesOf(scene.battle).get(ghost.side ?? "") ?? null);
}

function previewWalk(scene: Scene, unit: Unit, order: UnitOrder, plan: Plan, footing: Footing): WalkPreview {
  const path = pathTo(unit, footing);
  const ghost = putDown(scene, { ...changed(unit, plan.changes), ...path.at(-1) }, unit.altitude);
  const after = sceneAfter(scene, ghost, []);
  const aims = aimsOf(after, ghost);
  const remarks = [...deedRemarks(plan), ...threatRemarks(threatsAlong(scene, unit, path)), ...aimRemarks(aims)];
  return {
    kind: "walk",
    order,
    title: plan.title,
    remarks,
    path: [unit, ...path],
    ghost: ghostView(after, ghost),
    aims,
  };
}

function previewMove(scene: Scene, unit: Unit, order: UnitOrder): MovePreview | Refusal {
  const rehearsal = rehearse(scene, unit, order);
  if (isRefusal(rehearsal)) return rehearsal;
  const { plan, way } = rehearsal;
  const mover = changed(unit, plan.changes);
  const { parts, scene: last } = likeliestParts(scene, mover, way, rehearsal.passage);
  const passages = parts.map((part) => part.passage);
  const { passage, ghost, landings } = endingWith(last, unit, {
    plan,
    way,
    passage: passages.at(-1) ?? rehearsal.passage,
  });
  const steps = passages.flatMap((each) => each.steps);
  const after = sceneAfter(last, ghost, passage.overruns);
  const aims = aimsOf(after, ghost);
  const { peril, remarks: perils } = passage.impact ? { peril: null, remarks: [] } : perilAfter(after, ghost);
  const drift = plan.course && madeGood(plan.course, way, steps, scene.battle.chart.scale).drift;
  const blows = passages.flatMap(({ impact }) => (impact?.harmless === false ? nameOf(impact.other) : []));
  const remarks: Remark[] = [
    ...deedRemarks(plan),
    ...threatRemarks(threatsOn(scene, mover, { ...passage, steps })),
    ...(drift ? [{ tone: "plain", text: `The current carries it ${drift.feet} ft ${drift.toward}` } as const] : []),
    ...parts.flatMap((part) => collisionRemarks(scene, unit, part)),
    ...landings.map((landing) => collisionRemark(scene, unit, landing)),
    ...perils,
    ...speedRemarks(after, ghost),
    ...aimRemarks(aims),
  ];
  return {
    kind: "move",
    order,
    title: blows.length > 0 ? `${plan.title}, into ${allOf(blows)}` : plan.title,
    remarks,
    start: hullOf(unit),
    steps,
    ghost: ghostView(after, ghost),
    impacts: [
      ...passages.flatMap(({ overruns, impact }) => [...overruns, ...(impact ? [impact] : [])]),
      ...landings,
    ].map(({ at }) => at),
    pushed: passages.flatMap(({ overruns }) => overruns).flatMap(({ pushedTo }) => pushedTo ?? []),
    breakthroughs: parts.flatMap(({ through }) => through?.chance ?? []),
    peril,
    aims,
    arcs: turnRulesOf(after, ghost).holdsFire(after, ghost) ? [] : arcsOf(after, ghost),
  };
}

function previewShot(scene: Scene, unit: Unit, order: UnitOrder): Preview | Refusal {
  const shot = aim(scene, unit, order);
  if (isRefusal(shot)) return shot;
  const remarks: Remark[] = [
    { tone: "good", text: oddsInWords(shot), details: [[`${shot.feet} ft`, ...shot.difficulties].join(", ")] },
  ];
  return { kind: "shot", order, title: shot.title, remarks, aim: shot };
}

function previewAny(scene: Scene, unit: Unit, order: UnitOrder): Preview | Refusal {
  const plan = planOrder(scene, unit, order);
  if (isRefusal(plan)) return plan;
  if (plan.volley) return previewShot(scene, unit, order);
  if (plan.footing) return previewWalk(scene, unit, order, plan, plan.footing);
  return plan.course
    ? previewMove(scene, unit, order)
    : { kind: "deed", order, title: plan.title, remarks: deedRemarks(plan) };
}

/** What an order would do, from the routines that carry it out. It gives odds and never rolls. */
export function previewOf(scene: Scene, order: UnitOrder): Preview | null {
  const unit = unitIn(scene.battle, order.unit);
  if (!unit) return null;
  const preview = previewAny(scene, unit, order);
  return isRefusal(preview)
    ? { kind: "refusal", order, title: preview.refused, remarks: [], cells: preview.cells ?? [] }
    : preview;
}

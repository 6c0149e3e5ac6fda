import type { Unit } from "../../battle/unit.ts";
import type { OpportunityThreat } from "../../rules/creatures/opportunity-attacks.ts";
import { forecastCollision } from "../../rules/movement/collisions.ts";
import { obstacleName } from "../../rules/movement/obstacles.ts";
import { type OrderPlan, type Scene, turnRulesOf } from "../../rules/rulebook.ts";
import type { Encounter } from "../../rules/types/movement.ts";
import { capitalised, joinWithAnd, onlyStrings, percent } from "../../rules/words.ts";
import type { Aim } from "./aiming.ts";
import type { MovePart } from "./breakthrough-forecast.ts";
import { bankedInWords } from "./move-forecast.ts";

/** One line of text in a preview. */
export interface PreviewRemark {
  readonly tone: "plain" | "good" | "danger";
  readonly text: string;
  readonly details?: readonly string[];
}

export function collisionRemark(scene: Scene, unit: Unit, encounter: Encounter): PreviewRemark {
  const collision = turnRulesOf(scene, unit).collide(scene, unit, encounter);
  const text = `${capitalised(collision.verb)} ${obstacleName(encounter.other)}`;
  return { tone: "danger", text, details: forecastCollision(scene, collision) };
}

function breakthroughRemark({ plotted, through }: Required<MovePart>): PreviewRemark {
  const { chance, plotted: onward } = through;
  const [next] = [...onward.overruns, ...(onward.impact ? [onward.impact] : [])];
  const text = `${percent(chance)} to break through ${obstacleName(plotted.impact?.other ?? "water")} and go on${next ? `, into ${obstacleName(next.other)}` : ""}`;
  const details = chance < 1 - 1e-9 ? [`The move is shown as if it ${chance > 0.5 ? "does" : "stops"}`] : [];
  return { tone: next ? "danger" : "plain", text, details };
}

export function collisionRemarks(scene: Scene, unit: Unit, { plotted, through }: MovePart): PreviewRemark[] {
  const { overruns, impact, heldBy, steps } = plotted;
  const remarks = overruns.map((overrun) => collisionRemark(scene, unit, overrun));
  if (heldBy) {
    const feet = steps.filter(({ swing }) => !swing).length * scene.battle.chart.scale;
    const text = `${feet > 0 ? `Stops after ${feet} ft` : "Makes no way"}, at the end of the chain to ${heldBy.name}`;
    return [...remarks, { tone: "danger", text }];
  }
  if (!impact) return remarks;
  const why = impact.gentle ? "gently" : "no run-up";
  const stop: PreviewRemark = {
    tone: "plain",
    text: `Stops against ${obstacleName(impact.other)}: ${why}, so no damage`,
  };
  const collision = impact.harmless ? stop : collisionRemark(scene, unit, impact);
  return [...remarks, collision, ...(through ? [breakthroughRemark({ plotted, through })] : [])];
}

export function speedRemarks(scene: Scene, ghost: Unit): PreviewRemark[] {
  const full = turnRulesOf(scene, ghost).fullSpeed(scene, ghost, ghost.facing);
  return onlyStrings([
    bankedInWords(scene, ghost),
    ghost.speed > full && `Falls to ${full} ft on this heading next round`,
  ]).map((text) => ({ tone: "plain", text }));
}

export function oddsInWords({ hit, damage, measure }: Aim): string {
  return `${percent(hit)} to hit, about ${Math.round(damage)} ${measure}`;
}

export function aimRemarks(aims: readonly Aim[]): PreviewRemark[] {
  return aims
    .slice(0, 2)
    .map((each) => ({ tone: "good", text: `${each.weapons} on ${each.name}`, details: [oddsInWords(each)] }));
}

export function threatRemarks(threats: readonly OpportunityThreat[]): PreviewRemark[] {
  const names = threats.map(({ by }) => by.name);
  return names.length > 0 ? [{ tone: "danger", text: `Offers ${joinWithAnd(names)} an opportunity attack` }] : [];
}

export function effectRemarks({ effect, followUp }: OrderPlan): PreviewRemark[] {
  return onlyStrings([effect?.forecast, followUp?.forecast]).map((text) => ({ tone: "plain", text }));
}

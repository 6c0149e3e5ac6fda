import { footprint } from "../../grid/hull.ts";
import { centreOf } from "../../grid/rect.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { unitViewIn } from "../../view/battle-view.ts";
import type { Aim } from "../../view/orders/aiming.ts";
import { isSameOrder } from "../../view/orders/manoeuvres.ts";
import { type Screen, takesOrders } from "../../view/screen.ts";
import { areaColour, BRASS, DANGER, FOAM } from "../colours.ts";
import type { Pen } from "../pen.ts";
import { isWater } from "../terrain/ground.ts";
import { drawnRect } from "../units/drawn-rect.ts";
import { drawArea, outlineOnMap } from "./area-shape.ts";
import {
  drawArcs,
  drawBlocked,
  drawBrackets,
  drawChosenMark,
  drawFootprint,
  drawGoals,
  drawHazards,
  drawImpactStar,
  drawLinesOfFire,
  drawMarks,
  drawPassage,
  drawPath,
  drawRing,
} from "./order-shapes.ts";
import { isOnFoot } from "./walk-range.ts";

/** The odds to show: from the end of the move being previewed, or else from where the ship is. */
export function aimsShown(screen: Screen): readonly Aim[] {
  const { preview, turn } = screen;
  if (!takesOrders(screen)) return [];
  if (preview?.kind === "move" || preview?.kind === "walk") return preview.aims;
  const aims = turn?.aims ?? [];
  return preview?.kind === "shot" ? [...aims, preview.aim] : aims;
}

/** Draws the choices for the next order and its preview, with one pen under the hulls and one over them. */
export function drawOrderOverlay(screen: Screen, under: Pen, over: Pen): void {
  const { battle, turn, preview, marks, sheetUnit, selected, refusal, activity, areaAim, opportunityAttack } = screen;
  const movePreview = opportunityAttack?.move ?? preview;
  const move = movePreview?.kind === "move" ? movePreview : null;
  const active = unitViewIn(battle, battle.active);
  drawGoals(under, battle);
  if (activity === "animating") return;

  if (active && takesOrders(screen)) {
    // While a move is still to be chosen, the arcs are fainter so that its marks can be read.
    drawArcs(
      under,
      move?.arcs ?? turn?.arcs ?? [],
      !active.creature && marks.length > 0 && !preview ? 0.6 : 1,
      !isWater(battle.chart.ground),
    );
    if (!active.creature) drawFootprint(under, active);
    else if (active.shown) drawRing(over, active, FOAM);
    const carrier = active.shown ? undefined : unitViewIn(battle, active.aboard?.ship);
    if (carrier) drawBrackets(over, carrier, FOAM, 3);
  }
  if (movePreview?.kind === "walk")
    drawPath(
      over,
      movePreview.path.map((hull) => centreOf(footprint(hull))),
    );
  if (areaAim) {
    drawArea(over, outlineOnMap(areaAim.area.template, battle.chart.scale), areaColour(areaAim.area.damage?.type));
    for (const unit of areaAim.units.flatMap((id) => unitViewIn(battle, id) ?? [])) drawBrackets(over, unit, DANGER, 2);
  }
  if (move) {
    drawPassage(under, move);
    drawHazards(over, move);
  }
  const attacker = unitViewIn(battle, opportunityAttack?.by);
  if (attacker) {
    drawRing(over, attacker, DANGER);
    const { x, y, width } = drawnRect(attacker);
    drawImpactStar(over, { x: x + width + 4 * over.pixel, y: y - 4 * over.pixel });
  }
  if (!isOnFoot(marks)) drawMarks(over, marks, FEET_STEP / battle.chart.scale);
  const chosen = marks.find(({ order }) => isSameOrder(order, preview?.order));
  if (chosen) drawChosenMark(over, chosen);
  for (const { target } of aimsShown(screen)) {
    const unit = unitViewIn(battle, target);
    const aimed = preview?.kind === "shot" && preview.aim.target === target;
    if (unit?.shown) drawBrackets(over, unit, aimed ? DANGER : BRASS, aimed ? 3 : 2);
  }
  if (preview?.kind === "shot") drawLinesOfFire(over, preview.aim);
  if (sheetUnit?.shown && selected === sheetUnit.id && sheetUnit !== active) drawBrackets(over, sheetUnit, FOAM, 2);
  drawBlocked(over, preview?.kind === "refusal" ? preview.cells : (refusal?.cells ?? []));
}

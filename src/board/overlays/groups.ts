import type { Cell } from "../../grid/facing.ts";
import { grown } from "../../grid/rect.ts";
import { type UnitView, unitViewIn } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import { evenSample } from "../animation/effect-limits.ts";
import { DANGER, FASTER, FOAM, INK } from "../colours.ts";
import type { Pen } from "../pen.ts";
import { offsetFrom, type Placement } from "../placement.ts";
import type { BoardUnit, Halo } from "../units/board-unit.ts";
import { drawnRect } from "../units/drawn-rect.ts";
import type { UnitSet } from "../units/unit-set.ts";

const MAX_LINES = 24;

/** Which units stand out: the GM's group, and more quietly the active unit's squadron. */
export function halosOf({ battle, group }: Pick<Screen, "battle" | "group">): (view: UnitView) => Halo {
  const grouped = new Set(group);
  const active = unitViewIn(battle, battle.active);
  const squadron = active?.squadron ?? undefined;
  return (view) => {
    if (view.gone) return null;
    if (grouped.size > 0 && grouped.has(view.id)) return "group";
    return view.squadron === squadron && view.side === active?.side && !view.beaten ? "mate" : null;
  };
}

function outlineOf({ placement, view: { length, beam, drawnScale } }: BoardUnit, margin: number): Cell[] {
  const [ahead, abeam] = [(drawnScale * length) / 2 + margin, (drawnScale * beam) / 2 + margin];
  const round = Math.min(ahead, abeam);
  return Array.from({ length: 20 }, (_, corner) => {
    const angle = (Math.PI * (corner + 0.5)) / 10;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return offsetFrom(
      placement,
      Math.sign(cos) * (ahead - round) + round * cos,
      Math.sign(sin) * (abeam - round) + round * sin,
    );
  });
}

/** Only for sprites, since a symbol's bitmap includes its halo. */
function drawHalos(pen: Pen, ships: readonly BoardUnit[]): void {
  for (const [halo, fill, width, alpha] of [
    ["mate", 0.07, 1, 0.4],
    ["group", 0.18, 2, 1],
  ] as const) {
    const drawn = ships.filter((ship) => ship.halo === halo);
    for (const ship of drawn) pen.poly(outlineOf(ship, 5 * pen.pixel));
    if (drawn.length > 0) pen.fill({ color: FOAM, alpha: fill }).stroke(pen.strokeStyleOf(FOAM, width, alpha));
  }
}

function drawFlag(pen: Pen, { x, y }: Cell): void {
  const at = (right: number, up: number): Cell => ({ x: x + right * pen.pixel, y: y - up * pen.pixel });
  pen.strokeOutlined(() => pen.ellipse(x, y, 8 * pen.pixel, 4 * pen.pixel).line([at(0, 0), at(0, 26)]), FOAM, 2);
  pen
    .poly([at(1, 27), at(18, 21), at(1, 14)])
    .fill(FASTER)
    .stroke(pen.strokeStyleOf(INK, 1));
}

/** Draws where the selected and grouped units are heading, and whom they are after. */
function drawStanceLines(pen: Pen, units: UnitSet, { battle, group, selected }: Screen): void {
  const chosen = [selected, ...group].flatMap((id) => units.byId.get(id ?? "") ?? []);
  const withDestination = chosen.filter(({ view: { stance, beaten } }) => !beaten && (stance?.to ?? stance?.at));
  const drawn = new Set<string>();
  const drawLine = (from: Placement, to: Cell, colour: string): boolean => {
    pen.dashed(from, to).stroke(pen.strokeStyleOf(colour, 1.5, 0.6));
    return drawn.size < drawn.add(`${to.x} ${to.y}`).size;
  };
  for (const { view, placement } of evenSample(withDestination, MAX_LINES)) {
    const { kind, at, to } = view.stance ?? {};
    const target = units.byId.get(at ?? "");
    if (kind === "go" && to) {
      const point = { x: to.x / battle.chart.scale, y: to.y / battle.chart.scale };
      if (drawLine(placement, point, FASTER)) drawFlag(pen, point);
    } else if (target && !target.view.gone) {
      const colour = target.view.side === view.side ? FASTER : DANGER;
      const { width, height } = grown(drawnRect(target.view), 8 * pen.pixel);
      const { x, y } = target.placement;
      if (drawLine(placement, target.placement, colour))
        pen.strokeOutlined(() => pen.circle(x, y, Math.max(width, height) / 2), colour, 2);
    }
  }
}

/** Draws the halos and stance lines, which lie on the water and move with the hulls. */
export function drawGroups(pen: Pen, units: UnitSet, screen: Screen): void {
  drawHalos(pen, units.pictured);
  drawStanceLines(pen, units, screen);
}

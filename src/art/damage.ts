import { wallOf } from "./hull.ts";
import type { Look } from "./look.ts";
import { figure, fitting, scatter, type Layer, type Point } from "./pen.ts";
import type { Plan } from "./plan.ts";

/** A creature has no planks to breach, so its drawing marks where it bleeds. */
function gashes(plan: Plan, level: Look["damage"]): Layer {
  const open = plan.markers("wound").slice(0, level);
  return {
    markup: open.map(({ x = 0, y = 0, size = 1 }, index) => fitting("gash", [x, y], 30 + index * 55, size)).join(""),
    reach: [],
  };
}

export function damage(plan: Plan, level: Look["damage"]): Layer {
  if (!plan.hasHull) return gashes(plan, level);
  if (level === 0) return { markup: "", reach: [] };
  const size = Math.min(wallOf(plan) * 0.46, plan.length / 30);
  const hits = Math.round(level * (1.6 + plan.length / 36));
  const scorches: string[] = [];
  const holes: string[] = [];
  for (let hit = 0; hit < hits; hit += 1) {
    const x = plan.stationAt((scatter(hit, 0.618) - 0.5) * 0.86);
    const onRail = hit % 2 === 0;
    const across = onRail ? (hit % 4 === 0 ? 0.93 : -0.93) : scatter(hit, 0.377) * 1.2 - 0.6;
    const at: Point = [x, across * plan.halfBreadthAt(x)];
    const scale = size * (0.55 + scatter(hit, 0.43) * 0.45 + level * 0.15);
    scorches.push(fitting("scorch", at, hit * 67, scale));
    holes.push(fitting("breach", at, hit % 3 === 0 ? 180 : 0, scale));
    if (level > 1 && hit % 3 === 1) holes.push(fitting("splinters", at, hit * 50, size));
    if (level > 2 && hit % 4 === 1) holes.push(fitting("embers", at, hit * 50, scale));
  }
  const soot = `<use href="#hull" fill="#17110e" opacity="${figure((level - 1) * 0.12)}"/>`;
  return {
    markup: `<g clip-path="url(#inboard)"><g id="scars">${soot}${scorches.join("")}${holes.join("")}</g></g>`,
    reach: [],
  };
}

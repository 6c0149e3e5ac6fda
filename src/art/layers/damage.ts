import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import { evenScatter, fitting, type SvgLayer, svgNumber, type SvgPoint } from "../svg.ts";
import { bulwarkWidth } from "./hull.ts";

/** A creature has no planks to breach, so its drawing marks where it bleeds. */
function gashes(drawing: Drawing, level: Look["damage"]): SvgLayer {
  const open = drawing.markers("wound").slice(0, level);
  return {
    markup: open.map(({ x = 0, y = 0, size = 1 }, index) => fitting("gash", [x, y], 30 + index * 55, size)).join(""),
    extent: [],
  };
}

export function damage(drawing: Drawing, level: Look["damage"]): SvgLayer {
  if (!drawing.hasHull) return gashes(drawing, level);
  if (level === 0) return { markup: "", extent: [] };
  const size = Math.min(bulwarkWidth(drawing) * 0.46, drawing.length / 30);
  const hits = Math.round(level * (1.6 + drawing.length / 36));
  const scorches: string[] = [];
  const holes: string[] = [];
  for (let hit = 0; hit < hits; hit += 1) {
    const x = drawing.stationAt((evenScatter(hit, 0.618) - 0.5) * 0.86);
    const onRail = hit % 2 === 0;
    const across = onRail ? (hit % 4 === 0 ? 0.93 : -0.93) : evenScatter(hit, 0.377) * 1.2 - 0.6;
    const at: SvgPoint = [x, across * drawing.halfBreadthAt(x)];
    const scale = size * (0.55 + evenScatter(hit, 0.43) * 0.45 + level * 0.15);
    scorches.push(fitting("scorch", at, hit * 67, scale));
    holes.push(fitting("breach", at, hit % 3 === 0 ? 180 : 0, scale));
    if (level > 1 && hit % 3 === 1) holes.push(fitting("splinters", at, hit * 50, size));
    if (level > 2 && hit % 4 === 1) holes.push(fitting("embers", at, hit * 50, scale));
  }
  const soot = `<use href="#hull" fill="#17110e" opacity="${svgNumber((level - 1) * 0.12)}"/>`;
  return {
    markup: `<g clip-path="url(#inboard)"><g id="scars">${soot}${scorches.join("")}${holes.join("")}</g></g>`,
    extent: [],
  };
}

import type { Look } from "../look.ts";
import type { SailPatch, SidePattern } from "../side-patterns.ts";
import {
  INK,
  lerp,
  polygon,
  polyline,
  sampleSteps,
  spar,
  stroke,
  type SvgLayer,
  svgNumber,
  type SvgPoint,
} from "../svg.ts";
import type { Sail } from "./sail-trim.ts";

const CREAM = "#fff6df";

function patchOutline(sail: Sail, [uFrom, uTo, vFrom, vTo]: SailPatch): SvgPoint[] {
  return [
    ...sampleSteps(40, (share) => sail.at(lerp(uFrom, uTo, share), vFrom)),
    ...sampleSteps(6, (share) => sail.at(uTo, lerp(vFrom, vTo, share))),
    ...sampleSteps(40, (share) => sail.at(lerp(uTo, uFrom, share), vTo)),
    ...sampleSteps(6, (share) => sail.at(uFrom, lerp(vTo, vFrom, share))),
  ];
}

/** Light damage makes shot holes, and heavy damage tears the sail's foot. They must not overlap, or they would cancel out. */
function tears(sail: Sail, level: Look["damage"], index: number): string {
  const spots: readonly (readonly [u: number, v: number, size: number])[] = [
    [0.36, 0.5, 0.045],
    [0.68, 0.88, 0.085],
    [0.17, 0.8, 0.07],
    [0.52, 0.62, 0.085],
    [0.85, 0.5, 0.06],
  ];
  return spots
    .slice(0, Math.max(0, level * 2 - 1))
    .map(([u, v, size]) =>
      polygon(
        sampleSteps(13, (turn) => {
          const jag = size * (0.7 + 0.3 * Math.sin((turn % 1) ** 2 * 190 + index * 2 + u * 9));
          const angle = turn * Math.PI * 2;
          const along = u + Math.cos(angle) * jag;
          return sail.at(index % 2 === 0 ? along : 1 - along, v + Math.sin(angle) * jag * 5.5);
        }),
      ),
    )
    .join("");
}

function sparOf(sail: Sail): string {
  return sail.spar ? spar(polyline(sail.spar), 0.3 + sail.span * 0.009) : "";
}

/** Dark in the hollow by the spar, bright on the belly, and falling away again at the edges. */
function shading(sail: Sail, id: string): string {
  const [x, y] = sail.at(0.52, 0.7);
  const [footX, footY] = sail.at(0.52, 0);
  const [headX, headY] = sail.at(0, 0);
  const [tailX, tailY] = sail.at(1, 0);
  const axes = [(tailX - headX) * 0.85, (tailY - headY) * 0.85, (x - footX) * 0.92, (y - footY) * 0.92, x, y];
  return `<radialGradient id="${id}" href="#billow" gradientTransform="matrix(${axes.map(svgNumber).join(" ")})"/>`;
}

export function setSail(sail: Sail, index: number, level: Look["damage"], side: SidePattern | undefined): SvgLayer {
  const edge = patchOutline(sail, [0, 1, 0, 1]);
  const outline = polygon(edge);
  const tearsPath = tears(sail, level, index);
  const id = `sail${index}`;
  const cloth = (paint: string): string => `<use href="#${id}" ${paint}/>`;
  const panels = side?.sailPatches.map((panel) => polygon(patchOutline(sail, panel))).join("");
  const seams = sampleSteps(Math.round(sail.span / 2.6) + 2, (u) => polyline(sampleSteps(6, (v) => sail.at(u, v))));
  const drop = 0.8 + sail.span * 0.045;
  return {
    markup: [
      `<defs><path id="${id}" d="${outline}"/>${shading(sail, `${id}-light`)}</defs>`,
      `<clipPath id="${id}-whole"><path clip-rule="evenodd" d="M-999-999H999V999H-999Z${tearsPath}"/></clipPath>`,
      `<clipPath id="${id}-edge">${cloth("")}</clipPath>`,
      `<g transform="translate(${svgNumber(-drop)} ${svgNumber(drop)})">${cloth(`fill="#0a1620" opacity=".36" clip-path="url(#${id}-whole)"`)}</g>`,
      `<g clip-path="url(#${id}-whole)">`,
      cloth(`fill="${side?.sailColour ?? CREAM}"`),
      side ? `<path d="${panels}" fill="${side.colour}" stroke="${INK}" stroke-width=".14" stroke-opacity=".4"/>` : "",
      stroke(seams.join(""), "#5c4526", 0.12, 0.3),
      cloth(`fill="#4a3a2a" opacity="${svgNumber(level * 0.06)}"`),
      cloth(`fill="url(#${id}-light)" stroke="${INK}" stroke-width=".4"`),
      tearsPath &&
        `<g clip-path="url(#${id}-edge)">${stroke(tearsPath, "#3a2412", 1.5, 0.3)}${stroke(tearsPath, INK, 0.5)}</g>`,
      "</g>",
      sparOf(sail),
    ].join(""),
    extent: [...edge, ...edge.map(([x, y]): SvgPoint => [x - drop, y + drop]), ...(sail.spar ?? [])],
  };
}

export function furledSail(sail: Sail, side: SidePattern | undefined): SvgLayer {
  const roll = polyline([sail.at(0.07, 0), sail.at(0.93, 0)]);
  const width = (0.7 + sail.span * 0.02) * (sail.spar ? 1 : 0.6);
  const gaskets = `<path d="${roll}" stroke="${side?.colour ?? "#8a6a40"}" stroke-width="${svgNumber(width)}" pathLength="33" stroke-dasharray="0 4 1 2"/>`;
  return {
    markup:
      `<g transform="translate(-.8 .8)">${stroke(roll, "#0a1620", width * 1.3, 0.28)}</g>` +
      sparOf(sail) +
      spar(roll, width, "#cdb98f") +
      stroke(roll, CREAM, width * 0.55) +
      gaskets,
    extent: sail.spar ?? [],
  };
}

import type { Heraldry, Panel } from "./heraldry.ts";
import type { Look } from "./look.ts";
import { figure, INK, line, loop, mix, spar, stroke, sweep, type Layer, type Point } from "./pen.ts";
import type { Sail } from "./trim.ts";

const CREAM = "#fff6df";

function border(sail: Sail, [uFrom, uTo, vFrom, vTo]: Panel): Point[] {
  return [
    ...sweep(40, (share) => sail.at(mix(uFrom, uTo, share), vFrom)),
    ...sweep(6, (share) => sail.at(uTo, mix(vFrom, vTo, share))),
    ...sweep(40, (share) => sail.at(mix(uTo, uFrom, share), vTo)),
    ...sweep(6, (share) => sail.at(uFrom, mix(vTo, vFrom, share))),
  ];
}

/** Shot holes first, then rents that open the foot. They never overlap, or they would cancel out. */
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
      loop(
        sweep(13, (turn) => {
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
  return sail.spar ? spar(line(sail.spar), 0.3 + sail.span * 0.009) : "";
}

/** Dark in the hollow by the spar, bright on the belly, and falling away again at the edges. */
function shading(sail: Sail, id: string): string {
  const [x, y] = sail.at(0.52, 0.7);
  const [footX, footY] = sail.at(0.52, 0);
  const [headX, headY] = sail.at(0, 0);
  const [tailX, tailY] = sail.at(1, 0);
  const axes = [(tailX - headX) * 0.85, (tailY - headY) * 0.85, (x - footX) * 0.92, (y - footY) * 0.92, x, y];
  return `<radialGradient id="${id}" href="#billow" gradientTransform="matrix(${axes.map(figure).join(" ")})"/>`;
}

export function setSail(sail: Sail, index: number, level: Look["damage"], side: Heraldry | undefined): Layer {
  const edge = border(sail, [0, 1, 0, 1]);
  const outline = loop(edge);
  const rents = tears(sail, level, index);
  const id = `sail${index}`;
  const cloth = (paint: string): string => `<use href="#${id}" ${paint}/>`;
  const panels = side?.panels.map((panel) => loop(border(sail, panel))).join("");
  const seams = sweep(Math.round(sail.span / 2.6) + 2, (u) => line(sweep(6, (v) => sail.at(u, v))));
  const drop = 0.8 + sail.span * 0.045;
  return {
    markup: [
      `<defs><path id="${id}" d="${outline}"/>${shading(sail, `${id}-light`)}</defs>`,
      `<clipPath id="${id}-whole"><path clip-rule="evenodd" d="M-999-999H999V999H-999Z${rents}"/></clipPath>`,
      `<clipPath id="${id}-edge">${cloth("")}</clipPath>`,
      `<g transform="translate(${figure(-drop)} ${figure(drop)})">${cloth(`fill="#0a1620" opacity=".36" clip-path="url(#${id}-whole)"`)}</g>`,
      `<g clip-path="url(#${id}-whole)">`,
      cloth(`fill="${side?.ground ?? CREAM}"`),
      side ? `<path d="${panels}" fill="${side.colour}" stroke="${INK}" stroke-width=".14" stroke-opacity=".4"/>` : "",
      stroke(seams.join(""), "#5c4526", 0.12, 0.3),
      cloth(`fill="#4a3a2a" opacity="${figure(level * 0.06)}"`),
      cloth(`fill="url(#${id}-light)" stroke="${INK}" stroke-width=".4"`),
      rents && `<g clip-path="url(#${id}-edge)">${stroke(rents, "#3a2412", 1.5, 0.3)}${stroke(rents, INK, 0.5)}</g>`,
      "</g>",
      sparOf(sail),
    ].join(""),
    reach: [...edge, ...edge.map(([x, y]): Point => [x - drop, y + drop]), ...(sail.spar ?? [])],
  };
}

export function furledSail(sail: Sail, side: Heraldry | undefined): Layer {
  const roll = line([sail.at(0.07, 0), sail.at(0.93, 0)]);
  const width = (0.7 + sail.span * 0.02) * (sail.spar ? 1 : 0.6);
  const gaskets = `<path d="${roll}" stroke="${side?.colour ?? "#8a6a40"}" stroke-width="${figure(width)}" pathLength="33" stroke-dasharray="0 4 1 2"/>`;
  return {
    markup:
      `<g transform="translate(-.8 .8)">${stroke(roll, "#0a1620", width * 1.3, 0.28)}</g>` +
      sparOf(sail) +
      spar(roll, width, "#cdb98f") +
      stroke(roll, CREAM, width * 0.55) +
      gaskets,
    reach: sail.spar ?? [],
  };
}

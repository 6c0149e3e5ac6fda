import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { SidePattern } from "../side-patterns.ts";
import {
  fitting,
  INK,
  lerp,
  polygon,
  rotateAbout,
  sampleSteps,
  stackLayers,
  type SvgLayer,
  svgNumber,
  type SvgPoint,
} from "../svg.ts";

/** The flag's angle for each wind. It is a little askew, so that it does not lie along the keel and hide the helm. */
const DOWNWIND = { fore: 172, aft: -24, port: 112, starboard: -112, calm: 160 };

/** The side's emblem, painted on what flies no flag. */
export function badges(drawing: Drawing, side: SidePattern | undefined): SvgLayer {
  if (!side) return stackLayers([]);
  const painted = drawing
    .markers("badge")
    .map(
      ({ x = 0, y = 0, size = 1 }) =>
        `<polygon points="${side.emblem.map(svgNumber).join(" ")}" transform="translate(${x} ${y}) rotate(90) scale(${size})" fill="#fffaf0" stroke="${INK}" stroke-width=".16"/>`,
    );
  return { markup: painted.join(""), extent: [] };
}

export function pennant(drawing: Drawing, wind: Look["windFrom"], side: SidePattern | undefined): SvgLayer {
  if (!side) return stackLayers([]);
  return stackLayers(
    drawing.markers("pennant").map(({ x = 0, y = 0, length = 12 }) => {
      const bearing = DOWNWIND[wind ?? "calm"];
      const fly = wind ? length : length * 0.65;
      const hoist = length * 0.18;
      const wave = (u: number, v: number): SvgPoint =>
        rotateAbout([u * fly, hoist * (v + Math.sin(u * 7.5) * (0.15 + u * 0.25))], bearing, [x, y]);
      const edge = side.flagShape.flatMap(([u, v], index) => {
        const [nextU, nextV] = side.flagShape[index + 1] ?? [u, v];
        return sampleSteps(10, (share) => wave(lerp(u, nextU, share), lerp(v, nextV, share)));
      });
      const emblem = `<polygon points="${side.emblem.map(svgNumber).join(" ")}" id="emblem" fill="${side.sailColour ?? "#fffaf0"}"/>`;
      const outline = polygon(edge);
      return {
        markup:
          `<path d="${outline}" fill="#04141e" opacity=".3" transform="translate(${svgNumber(-hoist * 0.2)} ${svgNumber(hoist * 0.3)})"/>` +
          `<path d="${outline}" fill="${side.colour}"/><defs>${emblem}</defs>` +
          `<path d="${outline}" fill="url(#flutter)" stroke="${INK}" stroke-width="${svgNumber(hoist * 0.14)}"/>` +
          fitting("emblem", wave(0.27, 0), bearing + 10, hoist * 0.6) +
          fitting("truck", [x, y], 0, hoist * 0.26),
        extent: edge.map(([u, v]): SvgPoint => [u, v + hoist * 0.3]).concat(edge),
      };
    }),
  );
}

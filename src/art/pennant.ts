import type { Heraldry } from "./heraldry.ts";
import type { Look } from "./look.ts";
import { figure, fitting, INK, loop, mix, stack, sweep, swing, type Layer, type Point } from "./pen.ts";
import type { Plan } from "./plan.ts";

/** A little off true, so that the flag does not lie along the keel and hide the helm. */
const DOWNWIND = { fore: 172, aft: -24, port: 112, starboard: -112, calm: 160 };

/** The side's emblem, painted on what flies no flag. */
export function badges(plan: Plan, side: Heraldry | undefined): Layer {
  if (!side) return stack([]);
  const painted = plan
    .markers("badge")
    .map(
      ({ x = 0, y = 0, size = 1 }) =>
        `<polygon points="${side.emblem.map(figure).join(" ")}" transform="translate(${x} ${y}) rotate(90) scale(${size})" fill="#fffaf0" stroke="${INK}" stroke-width=".16"/>`,
    );
  return { markup: painted.join(""), reach: [] };
}

export function pennant(plan: Plan, wind: Look["windFrom"], side: Heraldry | undefined): Layer {
  if (!side) return stack([]);
  return stack(
    plan.markers("pennant").map(({ x = 0, y = 0, length = 12 }) => {
      const bearing = DOWNWIND[wind ?? "calm"];
      const fly = wind ? length : length * 0.65;
      const hoist = length * 0.18;
      const wave = (u: number, v: number): Point =>
        swing([u * fly, hoist * (v + Math.sin(u * 7.5) * (0.15 + u * 0.25))], bearing, [x, y]);
      const edge = side.cut.flatMap(([u, v], index) => {
        const [nextU, nextV] = side.cut[index + 1] ?? [u, v];
        return sweep(10, (share) => wave(mix(u, nextU, share), mix(v, nextV, share)));
      });
      const emblem = `<polygon points="${side.emblem.map(figure).join(" ")}" id="emblem" fill="${side.ground ?? "#fffaf0"}"/>`;
      const outline = loop(edge);
      return {
        markup:
          `<path d="${outline}" fill="#04141e" opacity=".3" transform="translate(${figure(-hoist * 0.2)} ${figure(hoist * 0.3)})"/>` +
          `<path d="${outline}" fill="${side.colour}"/><defs>${emblem}</defs>` +
          `<path d="${outline}" fill="url(#flutter)" stroke="${INK}" stroke-width="${figure(hoist * 0.14)}"/>` +
          fitting("emblem", wave(0.27, 0), bearing + 10, hoist * 0.6) +
          fitting("truck", [x, y], 0, hoist * 0.26),
        reach: edge.map(([u, v]): Point => [u, v + hoist * 0.3]).concat(edge),
      };
    }),
  );
}

import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import { lerp, rotateAbout, type SvgPoint } from "../svg.ts";

/** One sail, trimmed to the wind. */
export interface Sail {
  /** Maps the cloth to the deck: `u` runs along the spar and `v` out from it, each from 0 to 1. */
  readonly at: (u: number, v: number) => SvgPoint;
  readonly span: number;
  /** Where its yard or boom runs. A jib has none. */
  readonly spar?: readonly [SvgPoint, SvgPoint];
}

interface Trim {
  /** Degrees off square. */
  readonly yards: number;
  /** Degrees off the centreline. */
  readonly booms: number;
  /** 1 when the sails fill to starboard, -1 to port. */
  readonly lee: number;
  /** How full the square sails are. Below 0 they are taken aback. */
  readonly fill: number;
  /** How full the fore-and-aft sails are. */
  readonly draw: number;
  readonly shiver: number;
}

const TRIMS: Readonly<Record<NonNullable<Look["windFrom"]> | "calm" | "furled", Trim>> = {
  aft: { yards: 0, booms: 36, lee: 1, fill: 1, draw: 1, shiver: 0 },
  port: { yards: 24, booms: 19, lee: 1, fill: 0.95, draw: 1, shiver: 0 },
  starboard: { yards: 24, booms: 19, lee: -1, fill: 0.95, draw: 1, shiver: 0 },
  fore: { yards: -32, booms: 6, lee: 1, fill: -0.8, draw: 0.8, shiver: 0.04 },
  calm: { yards: 0, booms: 4, lee: 1, fill: 0.52, draw: 0.55, shiver: 0.08 },
  furled: { yards: 0, booms: 0, lee: 1, fill: 0, draw: 0, shiver: 0 },
};

function ripple(trim: Trim, u: number): number {
  return 1 + trim.shiver * Math.cos(u * Math.PI * 8);
}

function square(trim: Trim, x: number, span: number, belly: number): Sail {
  const place = (point: SvgPoint): SvgPoint => rotateAbout(point, trim.yards * trim.lee, [x, 0]);
  return {
    span,
    spar: [place([0, -span * 0.53]), place([0, span * 0.53])],
    at: (u, v) => {
      const across = 2 * u - 1;
      const arch = 1 - across ** 2;
      const out = lerp(0.13 * arch, (0.62 + 0.5 * arch) * ripple(trim, u), v);
      const taper = 0.97 + 0.07 * Math.sin(Math.PI * v) - 0.08 * v;
      return place([out * belly * trim.fill, (across * taper * span) / 2]);
    },
  };
}

/** A sail along the keel, pivoting at `x` with `lead` of its span ahead of that and its clew at `clew`. */
function foreAndAft(
  trim: Trim,
  x: number,
  span: number,
  belly: number,
  lead: number,
  clew: number,
  booms: number,
): Required<Sail> {
  const place = (u: number, out: number): SvgPoint =>
    rotateAbout([(lead - u) * span, out * trim.lee], -booms * trim.lee, [x, 0]);
  return {
    span,
    spar: [place(-0.02, 0), place(1.02, 0)],
    at: (u, v) => {
      const rise = u < clew ? u / clew : (1 - u) / (1 - clew);
      const profile = u < clew ? Math.sin(rise * 1.95) * 1.15 : lerp(rise, rise * rise, 0.3) * 1.068;
      const camber = Math.sin(Math.PI * u) * 0.05;
      return place(u, lerp(camber, profile * ripple(trim, u), v) * belly * trim.draw);
    },
  };
}

/** Every sail of the drawing, lowest first. */
export function trimSails(drawing: Drawing, look: Look): Sail[] {
  const trim = TRIMS[look.sails ? (look.windFrom ?? "calm") : "furled"];
  return [
    ...drawing.markers("jib").map(({ x = 0, span = 10, belly = span * 0.33 }): Sail => ({
      span,
      at: foreAndAft(trim, x, span, belly, 0, 0.8, 0).at,
    })),
    ...drawing
      .markers("gaff")
      .map(({ x = 0, span = 20, belly = span * 0.33 }) => foreAndAft(trim, x, span, belly, 0, 0.7, trim.booms)),
    ...drawing
      .markers("lateen")
      .map(({ x = 0, span = 30, belly = span * 0.28 }) =>
        foreAndAft(trim, x, span, belly, 0.45, 0.75, trim.booms * 0.85),
      ),
    ...drawing.markers("square").map(({ x = 0, span = 20, belly = span * 0.33 }) => square(trim, x, span, belly)),
  ];
}

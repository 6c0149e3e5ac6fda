import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import { fitting, lerp, rotateAbout, stackLayers, type SvgLayer, type SvgPoint } from "../svg.ts";
import { bulwarkWidth } from "./hull.ts";

type Weapon = Look["weapons"][number];

const BEARINGS: Readonly<Record<Weapon["arc"], number>> = {
  fore: 0,
  starboard: 90,
  aft: 180,
  port: -90,
  all: -35,
};

const TURNTABLE = 7.4;
const GUNS = /cannon|pounder|culverin|carronade|falconet|bombard|swivel-gun/;

/** Where the weapon stands that is number `rank`, from 0, of the `count` in its battery. */
function weaponPosition(plan: Drawing, { arc, below }: Weapon, rank: number, count: number, size: number): SvgPoint {
  const [centreline] = plan.markers("centreline");
  if (arc === "all" && centreline) {
    const { from = 0, to = 0 } = centreline;
    return [count === 1 ? to : lerp(from, to, rank / (count - 1)), 0];
  }
  const place = (rank + 0.5) / count;
  if (arc === "port" || arc === "starboard") {
    const { from = -plan.length * 0.3, to = plan.length * 0.25 } =
      plan.markers(below ? "gunports" : "broadside")[0] ?? {};
    const x = lerp(from, to, place);
    const inset = below ? 0 : bulwarkWidth(plan) * 0.6 + size * 1.9;
    return [x, Math.sign(BEARINGS[arc]) * (plan.halfBreadthAt(x) - inset)];
  }
  const end = { fore: 1, aft: -1, all: 0 }[arc];
  const { x = end * plan.length * 0.33, width = plan.beam * 0.7 } =
    plan.markers(arc === "all" ? "swivel" : `${arc}-battery`)[0] ?? {};
  const y = (place - 0.5) * width;
  if (!below || arc === "all") return [x - (arc === "fore" ? Math.abs(y) * 0.6 : 0), y];
  let station = (end * plan.length) / 2;
  while (station * end > 0 && plan.halfBreadthAt(station) < Math.abs(y)) station -= end / 4;
  return [station, y];
}

function partOf({ kind, arc, below, wrecked }: Weapon, drawn: ReadonlySet<string | undefined>): string {
  const state = wrecked ? "wrecked-" : "";
  const part = state + (below && arc !== "all" ? "gunport" : kind);
  if (drawn.has(part)) return part;
  return !wrecked && GUNS.test(kind) ? "cannon" : `${state}ballista`;
}

/** Smaller when their turntables would not fit along the centreline. */
function sizeOf(plan: Drawing, carried: Look["weapons"]): number {
  const { from = 0, to = Infinity } = plan.markers("centreline")[0] ?? {};
  const gaps = Math.max(0, carried.filter(({ arc }) => arc === "all").length - 1);
  return Math.min(plan.beam / 12, 0.5 + plan.beam / 50, (to - from) / gaps / TURNTABLE);
}

export function weapons(plan: Drawing, carried: Look["weapons"], parts: string): SvgLayer {
  const drawn = new Set([...parts.matchAll(/<(?:g|use) id="(.*?)"/g)].map(([, id]) => id));
  const size = sizeOf(plan, carried);
  return stackLayers(
    carried.map((weapon, index) => {
      const { arc, below } = weapon;
      const alike = carried.map((other) => other.arc === arc && other.below === below);
      const rank = alike.slice(0, index).filter(Boolean).length;
      const at = weaponPosition(plan, weapon, rank, alike.filter(Boolean).length, size);
      const mount = arc === "all" ? fitting("turntable", at, 0, size) : "";
      return {
        markup: mount + fitting(partOf(weapon, drawn), at, BEARINGS[arc], size),
        extent: [rotateAbout([size * 3.6, 0], BEARINGS[arc], at)],
      };
    }),
  );
}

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
function weaponPosition(drawing: Drawing, { arc, below }: Weapon, rank: number, count: number, size: number): SvgPoint {
  const [centreline] = drawing.markers("centreline");
  if (arc === "all" && centreline) {
    const { from = 0, to = 0 } = centreline;
    return [count === 1 ? to : lerp(from, to, rank / (count - 1)), 0];
  }
  const place = (rank + 0.5) / count;
  if (arc === "port" || arc === "starboard") {
    const { from = -drawing.length * 0.3, to = drawing.length * 0.25 } =
      drawing.markers(below ? "gunports" : "broadside")[0] ?? {};
    const x = lerp(from, to, place);
    const inset = below ? 0 : bulwarkWidth(drawing) * 0.6 + size * 1.9;
    return [x, Math.sign(BEARINGS[arc]) * (drawing.halfBreadthAt(x) - inset)];
  }
  const end = { fore: 1, aft: -1, all: 0 }[arc];
  const { x = end * drawing.length * 0.33, width = drawing.beam * 0.7 } =
    drawing.markers(arc === "all" ? "swivel" : `${arc}-battery`)[0] ?? {};
  const y = (place - 0.5) * width;
  if (!below || arc === "all") return [x - (arc === "fore" ? Math.abs(y) * 0.6 : 0), y];
  let station = (end * drawing.length) / 2;
  while (station * end > 0 && drawing.halfBreadthAt(station) < Math.abs(y)) station -= end / 4;
  return [station, y];
}

function partOf({ kind, arc, below, wrecked }: Weapon, drawn: ReadonlySet<string | undefined>): string {
  const state = wrecked ? "wrecked-" : "";
  const part = state + (below && arc !== "all" ? "gunport" : kind);
  if (drawn.has(part)) return part;
  return !wrecked && GUNS.test(kind) ? "cannon" : `${state}ballista`;
}

/** Smaller when their turntables would not fit along the centreline. */
function sizeOf(drawing: Drawing, carried: Look["weapons"]): number {
  const { from = 0, to = Infinity } = drawing.markers("centreline")[0] ?? {};
  const gaps = Math.max(0, carried.filter(({ arc }) => arc === "all").length - 1);
  return Math.min(drawing.beam / 12, 0.5 + drawing.beam / 50, (to - from) / gaps / TURNTABLE);
}

export function weapons(drawing: Drawing, carried: Look["weapons"], parts: string): SvgLayer {
  const drawn = new Set([...parts.matchAll(/<(?:g|use) id="(.*?)"/g)].map(([, id]) => id));
  const size = sizeOf(drawing, carried);
  return stackLayers(
    carried.map((weapon, index) => {
      const { arc, below } = weapon;
      const alike = carried.map((other) => other.arc === arc && other.below === below);
      const rank = alike.slice(0, index).filter(Boolean).length;
      const at = weaponPosition(drawing, weapon, rank, alike.filter(Boolean).length, size);
      const mount = arc === "all" ? fitting("turntable", at, 0, size) : "";
      return {
        markup: mount + fitting(partOf(weapon, drawn), at, BEARINGS[arc], size),
        extent: [rotateAbout([size * 3.6, 0], BEARINGS[arc], at)],
      };
    }),
  );
}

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
/** The room that a weapon takes along a rail. */
const CARRIAGE = 4.8;
/** The parts that stand for other kinds, by what those are called. */
const LIKENESSES = [
  ["swivel-gun", /swivel|falconet/],
  ["harpoon", /harpoon|grappl/],
  ["cannon", /cannon|pounder|culverin|carronade|bombard|gun\b/],
] as const;

/** Where the weapon stands that is number `rank`, from 0, of the `count` in its battery. */
function weaponPosition(drawing: Drawing, { arc, below }: Weapon, rank: number, count: number, size: number): SvgPoint {
  // More than a pair would not fit side by side.
  const [centreline = count > 2 && { from: -drawing.length * 0.25, to: drawing.length * 0.2 }] =
    drawing.markers("centreline");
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
  // A chaser stands beyond any weapons on the centreline.
  const {
    x = end * drawing.length * (drawing.markers("centreline")[0] ? 0.42 : 0.33),
    width = Math.min(drawing.beam * 0.7, 2 * drawing.halfBreadthAt(x)),
  } = drawing.markers(arc === "all" ? "swivel" : `${arc}-battery`)[0] ?? {};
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
  const [like = "ballista"] = LIKENESSES.find(([, names]) => names.test(kind)) ?? [];
  return drawn.has(state + like) ? state + like : `${state}ballista`;
}

interface PlacedWeapon {
  readonly weapon: Weapon;
  readonly at: SvgPoint;
}

function isAlike(a: Weapon, b: Weapon): boolean {
  return a.arc === b.arc && a.below === b.below;
}

/** The largest that a weapon can be drawn without touching another on its deck. */
function roomFor(own: PlacedWeapon, all: readonly PlacedWeapon[]): number {
  const width = ({ weapon }: PlacedWeapon): number => (weapon.arc === "all" ? TURNTABLE : CARRIAGE);
  return Math.min(
    ...all
      .filter((other) => other !== own && !other.weapon.below && !own.weapon.below)
      .map((other) => (2 * Math.hypot(other.at[0] - own.at[0], other.at[1] - own.at[1])) / (width(own) + width(other))),
  );
}

export function weapons(drawing: Drawing, carried: Look["weapons"], parts: string): SvgLayer {
  const drawn = new Set([...parts.matchAll(/<(?:g|use) id="(.*?)"/g)].map(([, id]) => id));
  const usual = Math.min(drawing.beam / 12, 0.5 + drawing.beam / 50);
  const placed = carried.map((weapon, index): PlacedWeapon => {
    const alike = (list: Look["weapons"]): number => list.filter((other) => isAlike(weapon, other)).length;
    return { weapon, at: weaponPosition(drawing, weapon, alike(carried.slice(0, index)), alike(carried), usual) };
  });
  const rooms = placed.map((each) => roomFor(each, placed));
  return stackLayers(
    placed.map(({ weapon, at }) => {
      const { arc } = weapon;
      // A battery is drawn all of one size.
      const size = Math.min(usual, ...rooms.filter((_, index) => isAlike(weapon, carried[index] ?? weapon)));
      const mount = arc === "all" ? fitting("turntable", at, 0, size) : "";
      return {
        markup: mount + fitting(partOf(weapon, drawn), at, BEARINGS[arc], size),
        extent: [rotateAbout([size * 3.6, 0], BEARINGS[arc], at)],
      };
    }),
  );
}

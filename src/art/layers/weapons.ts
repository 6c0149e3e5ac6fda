import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import {
  fitting,
  lerp,
  rotateAbout,
  sampleSteps,
  stackLayers,
  type SvgLayer,
  svgNumber,
  type SvgPoint,
} from "../svg.ts";
import { bulwarkWidth } from "./hull.ts";

type Weapon = Look["weapons"][number];

const BEARINGS: Readonly<Record<Weapon["arc"], number>> = {
  fore: 0,
  starboard: 90,
  aft: 180,
  port: -90,
  all: -35,
};

const TURNTABLE = 8;
/** The room that a weapon takes along a rail. */
const CARRIAGE = 4.8;
/** How far from a mast the middle of a weapon stands, in feet. */
const MAST_CLEARANCE = 4;
/** The parts that stand for other kinds, by what those are called. */
const LIKENESSES = [
  ["swivel-gun", /swivel|falconet/],
  ["harpoon", /harpoon|grappl/],
  ["cannon", /cannon|pounder|culverin|carronade|bombard|gun\b/],
] as const;

interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** Where so many weapons stand along the keel. A crowd takes more of the deck, and a squat hull sets a pair abreast. */
function centrelineFor(drawing: Drawing, count: number, size: number): Stretch | null {
  const [aft, fore] = [drawing.stationAt(-0.25), drawing.stationAt(0.25)];
  const [marked] = drawing.markers("centreline");
  if (!marked) {
    const isLong = drawing.stationAt(0.5) - drawing.stationAt(-0.5) >= 1.8 * drawing.beam;
    return !drawing.markers("swivel")[0] && (isLong || count > 2) ? { from: aft, to: fore } : null;
  }
  const { from = 0, to = 0 } = marked;
  const isCrowded = to - from < (count - 1) * CARRIAGE * size;
  return isCrowded ? { from: Math.min(from, aft * 0.4), to: Math.max(to, fore) } : { from, to };
}

/** Even places for so many along a stretch of the keel. If one would foul a mast, they share the deck that is clear. */
function placesAlong(drawing: Drawing, { from, to }: Stretch, count: number): number[] {
  const masts = drawing.markers("mast").map(({ x = 0 }) => x);
  const isClear = (x: number): boolean => masts.every((mast) => Math.abs(x - mast) >= MAST_CLEARANCE);
  const shares = count === 1 ? [1] : sampleSteps(count - 1, (share) => share);
  const even = shares.map((share) => lerp(from, to, share));
  if (even.every(isClear)) return even;
  const clear = sampleSteps(200, (share) => lerp(from, to, share)).filter(isClear);
  return shares.map((share) => clear[Math.round(share * (clear.length - 1))] ?? lerp(from, to, share));
}

/** Where the weapon stands that is number `rank`, from 0, of the `count` in its battery. */
function weaponPosition(drawing: Drawing, { arc, below }: Weapon, rank: number, count: number, size: number): SvgPoint {
  const centreline = arc === "all" && centrelineFor(drawing, count, size);
  if (centreline) return [placesAlong(drawing, centreline, count)[rank] ?? 0, 0];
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

/** A swivel gun turns on its own post. */
function hasTurntable({ arc, kind }: Weapon): boolean {
  return arc === "all" && kind !== "swivel-gun";
}

function widthOf(weapon: Weapon): number {
  return hasTurntable(weapon) ? TURNTABLE : CARRIAGE;
}

/** The largest that a weapon can be drawn without touching another on its deck. */
function roomFor(own: PlacedWeapon, all: readonly PlacedWeapon[]): number {
  const gapTo = ({ at }: PlacedWeapon): number => Math.hypot(at[0] - own.at[0], at[1] - own.at[1]);
  return Math.min(
    ...all
      .filter((other) => other !== own && !other.weapon.below && !own.weapon.below)
      .map((other) => (2 * gapTo(other)) / (widthOf(own.weapon) + widthOf(other.weapon))),
  );
}

export interface WeaponsLayer extends SvgLayer {
  /** Thins whatever is aloft where it would hide a weapon on the centreline. */
  showingThrough(aloft: SvgLayer): SvgLayer;
}

/** `stretch` is how the drawing is scaled along and across, which its weapons are not. */
export function weapons(drawing: Drawing, carried: Look["weapons"], parts: string, stretch: SvgPoint): WeaponsLayer {
  const drawn = new Set([...parts.matchAll(/<(?:g|use) id="(.*?)"/g)].map(([, id]) => id));
  const usual = Math.min(drawing.beam / 12, 0.5 + drawing.beam / 50);
  const [along, across] = stretch;
  const placed = carried.map((weapon, index): PlacedWeapon => {
    const alike = (list: Look["weapons"]): number => list.filter((other) => isAlike(weapon, other)).length;
    const [x, y] = weaponPosition(drawing, weapon, alike(carried.slice(0, index)), alike(carried), usual);
    return { weapon, at: [x * along, y * across] };
  });
  const rooms = placed.map((each) => roomFor(each, placed));
  // A battery is drawn all of one size.
  const sized = placed.map((each) => ({
    ...each,
    size: Math.min(
      usual * Math.min(along, across),
      ...rooms.filter((_, index) => isAlike(each.weapon, carried[index] ?? each.weapon)),
    ),
  }));
  const unstretched = (markup: string): string => `<g transform="scale(${1 / along} ${1 / across})">${markup}</g>`;
  const { markup, extent } = stackLayers(
    sized.map(({ weapon, at, size }) => {
      const mount = hasTurntable(weapon) ? fitting("turntable", at, 0, size) : "";
      return {
        markup: mount + fitting(partOf(weapon, drawn), at, BEARINGS[weapon.arc], size),
        extent: [rotateAbout([size * 3.6, 0], BEARINGS[weapon.arc], at)],
      };
    }),
  );
  const gaps = sized
    .filter(({ weapon }) => weapon.arc === "all")
    .map(({ weapon, at, size }) => fitting("gap-aloft", at, 0, size * widthOf(weapon)))
    .join("");
  return {
    markup: markup && unstretched(markup),
    extent: extent.map(([x, y]) => [x / along, y / across]),
    showingThrough(aloft) {
      if (!gaps) return aloft;
      const reach = svgNumber(drawing.length + drawing.beam);
      const everywhere = `<path d="M-${reach}-${reach}H${reach}V${reach}H-${reach}z" fill="#fff"/>`;
      const mask = `<mask id="over-weapons">${everywhere}${unstretched(gaps)}</mask>`;
      return { ...aloft, markup: `${mask}<g mask="url(#over-weapons)">${aloft.markup}</g>` };
    },
  };
}

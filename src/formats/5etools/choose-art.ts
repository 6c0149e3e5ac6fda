import type { ShipStatBlock } from "../../rules/units/ship-stat-block.ts";

/** A drawing, the length and beam that it was drawn for, and the names that call for it. */
type Drawing = readonly [art: string, length: number, beam: number, names?: RegExp];

const ROWED: readonly [Drawing, ...Drawing[]] = [
  ["vehicles/rowboat", 10, 5, /row(?:ing)? ?boat|dinghy|coracle/],
  ["mounts/rowing-boat", 15, 5, /canoe|kayak/],
  ["vehicles/barge", 60, 30, /barge|raft|ferry/],
];
const SAILED_AND_ROWED: readonly [Drawing, ...Drawing[]] = [
  ["boats/skiff", 24, 6, /skiff|catamaran|outrigger|felucca/],
  ["crewed/small-ship", 30, 10],
  ["vehicles/keelboat", 50, 20, /keelboat/],
  ["crewed/penteconter", 70, 20, /penteconter|bireme/],
  ["crewed/trireme", 100, 30, /reme\b/],
  ["crewed/flagship", 120, 40],
  ["vehicles/galley", 130, 25, /galley|dromon/],
];
const SAILED: readonly [Drawing, ...Drawing[]] = [
  ["mounts/sailing-boat", 25, 10],
  ["vehicles/sloop", 40, 20, /sloop/],
  ["vehicles/caravel", 60, 20, /caravel|dhow|xebec/],
  ["vehicles/brigantine", 80, 20, /\bbrig|schooner/],
  ["vehicles/carrack", 90, 25, /carrack|\bcog\b/],
  ["vehicles/galleon", 120, 35, /galleon/],
  ["vehicles/man-of-war", 160, 40, /man.o(?:f|')?.war|of the line/],
];
/** Too distinctive to stand for any ship of their size. */
const BY_NAME_ONLY: readonly Drawing[] = [
  ["crewed/karve", 60, 20, /karv|knarr/],
  ["crewed/snekkja", 60, 10, /snekk/],
  ["crewed/skeid", 90, 15, /skeid/],
  ["crewed/drakkar", 120, 20, /drak|dragon ?ship/],
  ["vehicles/longship", 70, 15, /longship/],
  ["vehicles/cutter", 60, 20, /cutter/],
  ["vehicles/frigate", 80, 25, /frigate/],
];
const POWERED: readonly [Drawing, ...Drawing[]] = [
  ["skimmers/skiff", 10, 5],
  ["skimmers/corvette", 15, 10],
  ["skimmers/frigate", 20, 10],
  ["skimmers/seeker", 30, 15],
  ["skimmers/juggernaut", 50, 20],
];
const WHEELED: readonly Drawing[] = [
  ["vehicles/cart", 10, 5, /\bcart\b/],
  ["vehicles/heavy-wagon", 15, 10, /wagon/],
  ["vehicles/carriage", 17, 10, /carriage|coach/],
  ["vehicles/chariot", 17, 5, /chariot/],
  ["vehicles/sled", 5, 5, /\bsle(?:d|igh)/],
];
const AIRSHIP: Drawing = ["vehicles/airship", 90, 30, /airship|balloon|zeppelin|dirigible|blimp/];
const GLIDER: Drawing = ["vehicles/glider", 15, 25, /glider|thopter/];
/** Anything longer that flies with no sails is drawn as a ship with them furled. */
const MAX_POWERED_LENGTH = 60;

type ShipOutline = Pick<ShipStatBlock, "name" | "length" | "beam" | "drives">;

function nearest(drawings: readonly [Drawing, ...Drawing[]], { length, beam }: ShipOutline): Drawing {
  const distortion = ([, long, wide]: Drawing): number =>
    Math.abs(Math.log(length / long)) + Math.abs(Math.log(beam / wide));
  return drawings.reduce((best, each) => (distortion(each) < distortion(best) ? each : best));
}

/** The drawing that its name calls for, or else the nearest in size that moves as it does. */
export function chooseArt(ship: ShipOutline, isAirship: boolean): string {
  const { drives, length } = ship;
  const [sails, oars] = ["sails", "oars"].map((kind) => drives.some((drive) => drive.kind === kind));
  const [flies, floats] = ["air", "water"].map((element) => drives.some((drive) => drive.element === element));
  const ships = [...BY_NAME_ONLY, ...SAILED, ...SAILED_AND_ROWED, ...ROWED];
  const candidates = flies ? [AIRSHIP, GLIDER, ...ships] : floats ? ships : WHEELED;
  const named = candidates.find(([, , , names]) => names?.test(ship.name.toLowerCase()));
  if (named ?? isAirship) return (named ?? AIRSHIP)[0];
  if (sails) return nearest(oars ? SAILED_AND_ROWED : SAILED, ship)[0];
  if (oars) return nearest([...ROWED, ...SAILED_AND_ROWED.slice(2)], ship)[0];
  return nearest((flies || floats) && length > MAX_POWERED_LENGTH ? SAILED : POWERED, ship)[0];
}

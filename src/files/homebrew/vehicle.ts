import type { Element, ShipBlock } from "../../rules/ship-block.ts";
import { LONGEST_NAME } from "../../rules/traits.ts";
import { matching, unknownWord } from "../as-typed.ts";
import { armamentOf, type Objects } from "./armament.ts";
import { companyOf } from "./company.ts";
import { gearOf } from "./drives.ts";
import { type Entry, wordOf } from "./entry.ts";
import { hullOf, scoresOf, spaceOf } from "./hull.ts";
import { artFor } from "./likeness.ts";
import { noteParticulars } from "./particulars.ts";
import { lineOf, proseOf } from "./prose.ts";
import type { Reading } from "./reading.ts";

const TYPES = ["SHIP", "SPELLJAMMER", "ELEMENTAL_AIRSHIP", "INFWAR", "OBJECT", "CREATURE"] as const;
type VehicleType = (typeof TYPES)[number];

const KINDS: Readonly<Record<VehicleType, { readonly noun: string; readonly home: Element }>> = {
  SHIP: { noun: "A ship", home: "water" },
  SPELLJAMMER: { noun: "A spelljammer", home: "air" },
  ELEMENTAL_AIRSHIP: { noun: "An elemental airship", home: "air" },
  INFWAR: { noun: "An infernal war machine", home: "land" },
  OBJECT: { noun: "A vehicle", home: "land" },
  CREATURE: { noun: "A piloted creature", home: "land" },
};
/** The least hull with a deck below, in feet. */
const DECKED = { length: 70, beam: 20 } as const;
/** A helm usually has about 50, and an extra nought is a known slip. */
const DOUBTFUL_HELM_HP = 200;

function typeOf(vehicle: Entry, reading: Reading): VehicleType {
  const given = wordOf(vehicle.vehicletype);
  const type = matching(given, TYPES);
  if (given && !type) reading.warn(`${unknownWord(given, "vehicleType", TYPES)} It is read as a ship.`);
  return type ?? "SHIP";
}

/** `origin` is the title of the book that it is from. Its weapons are mounted when it is launched. */
export function shipBlockOf(vehicle: Entry, origin: string, objects: Objects, reading: Reading): ShipBlock {
  const type = typeOf(vehicle, reading);
  const given = lineOf(vehicle.name);
  const name = given.slice(0, LONGEST_NAME).trim() || "Unnamed vehicle";
  if (name !== given) reading.warn(given ? `Its name is cut to ${LONGEST_NAME} characters.` : "No name is given.");
  const gear = gearOf(vehicle, KINDS[type].home, reading);
  const onLand = gear.drives.every(({ element }) => element === "land");
  const space = spaceOf(vehicle, onLand, reading);
  const scores = scoresOf(vehicle, reading);
  const hull = hullOf(vehicle, space.size, type === "INFWAR" ? scores.dexterity : undefined, reading);
  if (gear.helm && gear.helm.hp >= DOUBTFUL_HELM_HP && 2 * gear.helm.hp > hull.hp)
    reading.warn(
      `Its helm has ${gear.helm.hp} hit points, as the file says. Beside a hull of ${hull.hp}, that may be a slip.`,
    );
  const { gunners, ...armament } = armamentOf(vehicle, objects, reading);
  const company = companyOf(vehicle, gunners, reading);
  for (const drive of gear.drives.filter(({ hands }) => hands > company.crew))
    reading.warn(
      `Making ${drive.speed.across} ft by ${drive.name} takes ${drive.hands} crew, but it has room for ${company.crew}.`,
    );
  if (/half (?:of )?its crew|half or more of its crew/.test(proseOf([vehicle.action, vehicle.other])))
    reading.warn("What its text says of losing half its crew is not played.");
  noteParticulars(vehicle, type === "INFWAR" ? "lb" : "tons", reading);
  reading.note("As imported", [...reading.warnings].join("\n"));
  const page = Number(wordOf(vehicle.page)) > 0 ? `, page ${wordOf(vehicle.page)}` : "";
  return {
    // No stock design has this type, so that nothing can mistake the one for the other.
    type: `crewed/imported-${
      name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-") ?? "vehicle"
    }`,
    name,
    summary: `${KINDS[type].noun} from ${origin || "a homebrew file"}${page}.`,
    art: artFor({ name, ...space, drives: gear.drives }, type === "ELEMENTAL_AIRSHIP"),
    ...space,
    scores,
    hull,
    ...gear,
    ...armament,
    ...company,
    batteries: [],
    hold: space.length >= DECKED.length && space.beam >= DECKED.beam,
    notes: reading.notes,
  };
}

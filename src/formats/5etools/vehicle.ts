import { MAX_NAME_LENGTH } from "../../rules/limits.ts";
import type { ShipStatBlock, TravelElement } from "../../rules/units/ship-stat-block.ts";
import { matchWord, unknownWordMessage } from "../json/match-words.ts";
import { chooseArt } from "./choose-art.ts";
import { readCrew } from "./crew.ts";
import { type HomebrewEntry, scalarText } from "./entry.ts";
import { readAbilityScores, readDimensions, readHull } from "./hull.ts";
import type { ImportLog } from "./import-log.ts";
import { plainTextOf, singleLineOf } from "./plain-text.ts";
import { readPropulsion } from "./propulsion.ts";
import { noteUnplayedFields } from "./unplayed-notes.ts";
import { readWeapons, type WeaponObjects } from "./weapons.ts";

const TYPES = ["SHIP", "SPELLJAMMER", "ELEMENTAL_AIRSHIP", "INFWAR", "OBJECT", "CREATURE"] as const;
type VehicleType = (typeof TYPES)[number];

const KINDS: Readonly<Record<VehicleType, { readonly noun: string; readonly home: TravelElement }>> = {
  SHIP: { noun: "A ship", home: "water" },
  SPELLJAMMER: { noun: "A spelljammer", home: "air" },
  ELEMENTAL_AIRSHIP: { noun: "An elemental airship", home: "air" },
  INFWAR: { noun: "An infernal war machine", home: "land" },
  OBJECT: { noun: "A vehicle", home: "land" },
  CREATURE: { noun: "A piloted creature", home: "land" },
};
/** The least hull with a deck below, in feet. */
const MIN_HULL_WITH_HOLD = { length: 70, beam: 20 } as const;
/** A helm usually has about 50 hit points, and files are known to add a zero by mistake. */
const SUSPICIOUS_HELM_HP = 200;

function typeOf(vehicle: HomebrewEntry, log: ImportLog): VehicleType {
  const given = scalarText(vehicle.vehicletype);
  const type = matchWord(given, TYPES);
  if (given && !type) log.warn(`${unknownWordMessage(given, "vehicleType", TYPES)} It is read as a ship.`);
  return type ?? "SHIP";
}

/** `origin` is the title of the book that it is from. Its weapons are mounted when it is launched. */
export function readVehicleEntry(
  vehicle: HomebrewEntry,
  origin: string,
  objects: WeaponObjects,
  log: ImportLog,
): ShipStatBlock {
  const type = typeOf(vehicle, log);
  const given = singleLineOf(vehicle.name);
  const name = given.slice(0, MAX_NAME_LENGTH).trim() || "Unnamed vehicle";
  if (name !== given) log.warn(given ? `Its name is cut to ${MAX_NAME_LENGTH} characters.` : "No name is given.");
  const gear = readPropulsion(vehicle, KINDS[type].home, log);
  const onLand = gear.drives.every(({ element }) => element === "land");
  const space = readDimensions(vehicle, onLand, log);
  const scores = readAbilityScores(vehicle, log);
  const hull = readHull(vehicle, space.size, type === "INFWAR" ? scores.dexterity : undefined, log);
  if (gear.helm && gear.helm.hp >= SUSPICIOUS_HELM_HP && 2 * gear.helm.hp > hull.hp)
    log.warn(
      `Its helm has ${gear.helm.hp} hit points, as the file says. Beside a hull of ${hull.hp}, that may be a slip.`,
    );
  const { gunners, ...armament } = readWeapons(vehicle, objects, log);
  const crewFigures = readCrew(vehicle, gunners, log);
  for (const drive of gear.drives.filter(({ hands }) => hands > crewFigures.crew))
    log.warn(
      `Making ${drive.speed.across} ft by ${drive.name} takes ${drive.hands} crew, but it has room for ${crewFigures.crew}.`,
    );
  if (/half (?:of )?its crew|half or more of its crew/.test(plainTextOf([vehicle.action, vehicle.other])))
    log.warn("What its text says of losing half its crew is not played.");
  noteUnplayedFields(vehicle, type === "INFWAR" ? "lb" : "tons", log);
  log.note("As imported", [...log.warnings].join("\n"));
  const page = Number(scalarText(vehicle.page)) > 0 ? `, page ${scalarText(vehicle.page)}` : "";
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
    art: chooseArt({ name, ...space, drives: gear.drives }, type === "ELEMENTAL_AIRSHIP"),
    ...space,
    scores,
    hull,
    ...gear,
    ...armament,
    ...crewFigures,
    batteries: [],
    hold: space.length >= MIN_HULL_WITH_HOLD.length && space.beam >= MIN_HULL_WITH_HOLD.beam,
    notes: log.notes,
  };
}

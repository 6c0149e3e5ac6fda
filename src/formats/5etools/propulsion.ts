import {
  MAX_SPEED_FEET,
  type ShipDrive,
  type ShipStatBlock,
  type TravelElement,
} from "../../rules/units/ship-stat-block.ts";
import { truncated } from "../file-error.ts";
import { asFlag } from "../json/coerce.ts";
import { isRecord } from "../json/is-record.ts";
import { entriesOf, type HomebrewEntry, isBlank, itemsOf, scalarText } from "./entry.ts";
import { checkComponentCount, CREW_BOUNDS, type ImportLog, type NumberBounds, uniqueName } from "./import-log.ts";
import { bodyOf, numberWordsToDigits, plainTextOf, singleLineOf } from "./plain-text.ts";

const SPEED_BOUNDS: NumberBounds = [0, MAX_SPEED_FEET];
const DEFAULT_SPEED = 20;
const MAX_MODES = 5;
/** Fifth edition's own rate between a speed and a travel pace. */
const FEET_PER_MPH = 10;
const DEFAULT_DRIVE = { ac: 12, hp: 100 } as const;
const DEFAULT_HELM = { ac: 12, hp: 50 } as const;

const ELEMENT_WORDS: readonly (readonly [TravelElement, RegExp])[] = [
  ["air", /air|fly|flight|space|astral|sky|hover/],
  ["water", /water|sea|swim|river|ocean|lake|coast/],
  ["land", /land|walk|ground|burrow|climb|sand|desert|road|ice|snow/],
];
const DISTANCE = /(?<![\d.])([+-]?) ?(\d{1,6})[ -]?(?:ft\b|feet|foot|')/g;
const UPWIND = /(?:into|against) (?:the )?wind|upwind|headwind/;
const DOWNWIND = /(?:with|before) (?:the )?wind|downwind|tailwind/;
const BLOODIED = /(\d{1,4}) ?(?:ft\b\.?|feet) (?:if|when|while) (?:it is )?bloodied/;
const WEAR = /(\d{1,3}) ?(?:ft\b\.?|feet)[a-z ]{0,20}? (?:per|every|each) (\d{1,5}) (?:damage|hit points|hp)/;

function elementsIn(value: unknown): TravelElement[] {
  const words = itemsOf(value).map(scalarText).join(" ").toLowerCase();
  return ELEMENT_WORDS.filter(([, named]) => named.test(words)).map(([element]) => element);
}

/** "30 ft.; 15 ft. while sailing into the wind; +10 ft. with the wind" */
function speedIn(prose: string, name: string, log: ImportLog): ShipDrive["speed"] | undefined {
  let across = /^\d{1,6}$/.test(prose) ? Number(prose) : undefined;
  const winds = new Map<RegExp, RegExpExecArray>();
  for (const clause of prose.split(/[;,()\n]|(?<=wind)(?:\.| and| or)/)) {
    const distances = [...clause.matchAll(DISTANCE)];
    const wind = [UPWIND, DOWNWIND].find((words) => words.test(clause));
    const at = wind ? clause.search(wind) : 0;
    const own = wind && (distances.findLast(({ index }) => index < at) ?? distances[0]);
    if (wind && own && !winds.has(wind)) winds.set(wind, own);
    const [first] = distances;
    if (first && first !== own) across ??= Number(first[2]);
  }
  if (across === undefined) return undefined;
  const acrossFeet = log.roundToFiveFeet(`${name} speed`, across, SPEED_BOUNDS);
  const [into = acrossFeet, down = acrossFeet] = [UPWIND, DOWNWIND].map((wind) => {
    const [, sign, digits] = winds.get(wind) ?? [];
    const feet = sign ? Math.max(0, acrossFeet + Number(sign + digits)) : Number(digits ?? acrossFeet);
    return log.roundToFiveFeet(`${name} speed`, feet, SPEED_BOUNDS);
  });
  return { across: acrossFeet, into, with: down };
}

function sameInAnyWind(feet: number): ShipDrive["speed"] {
  return { across: feet, into: feet, with: feet };
}

function assumedSpeed({ pace }: HomebrewEntry, lack: string, log: ImportLog): ShipDrive["speed"] {
  const miles = Number.parseFloat(scalarText(isRecord(pace) ? Object.values(pace)[0] : pace).replace("½", ".5"));
  const feet = miles > 0 ? log.roundToFiveFeet("speed", Math.round(miles * FEET_PER_MPH), SPEED_BOUNDS) : DEFAULT_SPEED;
  log.warn(`${lack}; assumed ${feet} ft${miles > 0 ? `, from its pace of ${miles} miles an hour` : ""}.`);
  return sameInAnyWind(feet);
}

function wearIn(text: string, speed: ShipDrive["speed"], hp: number, name: string, log: ImportLog): ShipDrive["wear"] {
  const [, lost, per] = WEAR.exec(text) ?? [];
  const bloodied = BLOODIED.exec(text)?.[1];
  if (!lost && !bloodied) return null;
  const feet = log.roundToFiveFeet(
    `${name} loss of speed`,
    lost ? Number(lost) : speed.across - Number(bloodied),
    SPEED_BOUNDS,
  );
  return { feet, per: lost ? Math.max(1, Number(per)) : Math.ceil(hp / 2) };
}

function kindOf(name: string): ShipDrive["kind"] {
  return /sail/.test(name) ? "sails" : /\b(?:oars?|paddles?|rowers|sweeps)\b/.test(name) ? "oars" : "engine";
}

/** The rules know a part by its name in lower case. */
function partName({ name }: HomebrewEntry, otherwise: string, taken: Set<string>): string {
  const given = truncated(
    singleLineOf(name)
      .toLowerCase()
      .replace(/^(?:movement|control): /, ""),
  );
  return uniqueName(given || otherwise, taken, " ");
}

interface SpeedText {
  readonly mode: unknown;
  readonly prose: string;
}

/** "swim 20 ft., fly 60 ft." is two speeds, whatever mode it stands under. */
function splitByMode(speedText: SpeedText): SpeedText[] {
  const parts = speedText.prose.split(/, (?=(?:walk|fly|swim|burrow|climb) \d)/i, MAX_MODES);
  return parts.length > 1
    ? parts.map((prose) => ({ mode: /^[a-z]*/i.exec(prose)?.[0] || "walk", prose }))
    : [speedText];
}

/** "20 ft. with 80 or more rowers, 10 ft. with 40" is two speeds as well. */
function splitByCrew({ mode, prose }: SpeedText): SpeedText[] {
  const parts = prose.split(/(?<=crew|rowers)[,;] (?=\d{1,4} (?:ft\.?|feet) with \d)/i, MAX_MODES);
  return parts.map((part) => ({ mode, prose: part }));
}

/** Keeps the fastest drive for each element and crew, since the rules treat walking, climbing and burrowing alike. */
function fastestOf(drives: readonly ShipDrive[]): ShipDrive[] {
  const fastest = new Map<string, ShipDrive>();
  for (const drive of drives.toSorted((a, b) => b.speed.across - a.speed.across))
    if (!fastest.has(`${drive.element} ${drive.hands}`)) fastest.set(`${drive.element} ${drive.hands}`, drive);
  return [...fastest.values()];
}

function componentDrives(
  component: HomebrewEntry,
  vehicle: HomebrewEntry,
  defaultElements: TravelElement[],
  taken: Set<string>,
  log: ImportLog,
): ShipDrive[] {
  const name = partName(component, "drive", taken);
  const defence = log.defence(name, component, DEFAULT_DRIVE);
  const given = itemsOf(component.speed ?? component.locomotion ?? component.entries ?? "");
  const modes = entriesOf(given).some(({ mode }) => mode !== undefined) ? entriesOf(given) : [{ entries: given }];
  const speedText = checkComponentCount(modes, "speeds").map((mode) => ({
    mode: mode.mode,
    prose: plainTextOf(mode.entries),
  }));
  const hpNote = singleLineOf(component.hpnote);
  const more =
    component.speed === undefined && component.locomotion === undefined ? "" : plainTextOf(component.entries);
  const drives = speedText
    .flatMap(splitByMode)
    .flatMap(splitByCrew)
    .flatMap(({ mode, prose }): ShipDrive[] => {
      const text = numberWordsToDigits(prose);
      const speed = speedIn(text, name, log) ?? assumedSpeed(vehicle, `No speed is given for its ${name}`, log);
      const needed =
        /(?:requires?|needs?|with) (?:at least |a minimum of )?(\d{1,6}) (?:or more )?(?:crew|rowers)/.exec(text)?.[1];
      const hands = log.clamp(`${name} crew`, Number(needed ?? 0), CREW_BOUNDS);
      const wear = wearIn(
        `${numberWordsToDigits(`${hpNote} ${scalarText(component.hp)}`)}\n${text}`,
        speed,
        defence.hp,
        name,
        log,
      );
      const elements = elementsIn(mode);
      return (elements.length > 0 ? elements : defaultElements).map((element) => ({
        name,
        kind: kindOf(name),
        element,
        speed,
        hands,
        defence,
        wear,
      }));
    });
  const beyondFigures = ({ prose }: SpeedText): boolean =>
    /[a-z]{2}/.test(prose.toLowerCase().replaceAll(PLAYED_WORDS, ""));
  log.note(
    name,
    plainTextOf([
      WEAR.test(numberWordsToDigits(hpNote)) ? "" : hpNote,
      speedText.filter(beyondFigures).map(({ prose }) => prose),
      more,
    ]),
  );
  return fastestOf(drives);
}

/** A speed that is told in these words alone is all on the stat block already, and needs no note. */
const PLAYED_WORDS =
  /\b(?:ft|feet|speed|or|if|bloodied|while|sailing|flying|into|with|the|wind|requires|at|least|crew|oars|sails)\b/g;

/** `"speed": 100`, or `{ "fly": 40, "swim": 20 }`. No part of the vehicle stands for it. */
function drivesFromSpeedKey(vehicle: HomebrewEntry, defaultElements: TravelElement[], log: ImportLog): ShipDrive[] {
  const given = vehicle.speed;
  const modes = isRecord(given)
    ? Object.entries(given).filter(([mode]) => elementsIn(mode).length > 0)
    : splitByMode({ mode: "", prose: singleLineOf(given) }).map(({ mode, prose }) => [mode, prose] as const);
  const drive = (element: TravelElement, speed: ShipDrive["speed"]): ShipDrive => ({
    name: "power",
    kind: "engine",
    element,
    speed,
    hands: 0,
    defence: null,
    wear: null,
  });
  const drives = modes.flatMap(([mode, value]) => {
    const prose = isRecord(value) ? scalarText(value.number) : plainTextOf(value);
    const speed = speedIn(numberWordsToDigits(prose), "its", log);
    const words = isRecord(value)
      ? singleLineOf(value.condition)
      : /^[\d\s]*(?:ft\.?|feet)?$/i.test(prose)
        ? ""
        : prose;
    log.note("power", words);
    const elements = elementsIn(mode || prose);
    return speed?.across
      ? (elements.length > 0 ? elements : defaultElements).map((element) => drive(element, speed))
      : [];
  });
  if (isRecord(given)) log.note("power", singleLineOf(given.note));
  if (drives.length > 0 || modes.some(([, value]) => scalarText(value) === "0")) return fastestOf(drives);
  const speed = assumedSpeed(vehicle, isBlank(given) ? "No movement is given" : "Its speed cannot be read", log);
  return defaultElements.map((element) => drive(element, speed));
}

type PropulsionAndHelm = Pick<ShipStatBlock, "helm" | "drives" | "fittings">;

/** Reads what moves and steers a vehicle. It travels in `defaultElement` if its terrain does not say. */
export function readPropulsion(
  vehicle: HomebrewEntry,
  defaultElement: TravelElement,
  log: ImportLog,
): PropulsionAndHelm {
  const terrain = elementsIn(vehicle.terrain);
  const defaultElements = terrain.includes("air")
    ? (["air"] satisfies TravelElement[])
    : terrain.length > 0
      ? terrain
      : [defaultElement];
  const taken = new Set(["helm", "hull", "crew", "weapon"]);
  const movement = checkComponentCount(entriesOf(vehicle.movement), "movement components");
  const drives = movement.flatMap((component) => componentDrives(component, vehicle, defaultElements, taken, log));

  const stations = entriesOf(vehicle.station).filter(
    ({ name, hp }) => hp !== undefined && /helm/i.test(scalarText(name)),
  );
  const controls = checkComponentCount(entriesOf(vehicle.control), "controls");
  const wheel =
    controls.find(({ name }) => /helm|wheel|rudder|tiller/i.test(scalarText(name))) ?? controls[0] ?? stations[0];
  const helm = wheel ? log.defence("helm", wheel, DEFAULT_HELM) : null;
  if (wheel && controls.length > 0) log.note("helm", bodyOf(wheel));
  if (!wheel && movement.length > 0 && !movement.some(({ iscontrol }) => asFlag(iscontrol) === true))
    log.warn("No helm is given, so it cannot lose its steering.");
  const degrees = /\b(\d{2,3})-degree turn/.exec(
    plainTextOf([wheel, movement.map(({ speed, locomotion }) => speed ?? locomotion)]),
  )?.[1];
  if (degrees && degrees !== "90") log.warn(`Its turn of ${degrees} degrees is played as 90.`);
  const fittings = controls
    .filter((control) => control !== wheel)
    .map((control) => {
      const name = partName(control, "control", taken);
      log.note(name, bodyOf(control));
      log.warn(`Its ${name} can be shot away, but what follows is for the GM to rule.`);
      return { name, ...log.defence(name, control, DEFAULT_HELM) };
    });
  const all = drives.length > 0 ? drives : drivesFromSpeedKey(vehicle, defaultElements, log);
  // Of two that are as fast, the first is used, and sails spare the rowers.
  return { helm, fittings, drives: all.toSorted((a, b) => Number(b.kind === "sails") - Number(a.kind === "sails")) };
}

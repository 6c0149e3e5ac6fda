import { pictureIdsIn } from "../../src/battle/picture-ids.ts";
import { battleKeyOf } from "../../src/company/battles/muster.ts";
import { stepped } from "../../src/formats/company/company-history.ts";

// Only what a player would notice is recorded, so that a migration is free to change the rest.

/** What format 5 added. Each is listed only where it is set, so the earlier formats have none. */
const LATER_UNIT_KEYS = [
  "office",
  "morale",
  "wounded",
  "injured",
  "leaks",
  "flooding",
  "overboard",
  "lantern",
  "specialShot",
  "memberId",
];
const LATER_SETTINGS = ["officers", "morale", "armament", "disasters", "light", "weather", "seas"];

const keysSetIn = (value, keys) =>
  keys.flatMap((key) => (value[key] ? `${key} ${JSON.stringify(value[key]).replaceAll('"', "")}` : []));

const summariseLot = ({ name, quantity, pounds, worth }) => `${quantity} ${name} of ${pounds} lb and ${worth} cp`;
const summariseLoot = ({ coins, goods }) => `loot ${[`${coins} cp`, ...goods.map(summariseLot)].join(" and ")}`;

export const summariseUnit = ({
  name,
  design,
  x,
  y,
  facing,
  hp,
  crew,
  side,
  effects = [],
  spent = {},
  fires = [],
  deathSaves,
  loot,
  ...later
}) =>
  [
    `${name} (${design.type}, ${side}) at ${x},${y} facing ${facing}, ${hp} hp, ${crew} crew`,
    ...effects.map((effect) => `under ${effect.role === "order" ? "the order " : ""}${effect.name}`),
    ...Object.entries(spent).map(([what, times]) => `${what} spent ${Number(times)}`),
    ...fires.map((fire) => `fire at ${fire.x},${fire.y}`),
    ...(deathSaves ? [`death saves ${deathSaves.successes} to ${deathSaves.failures}`] : []),
    ...keysSetIn(later, LATER_UNIT_KEYS),
    ...design.batteries.flatMap(({ extra, arc, weapon }) => (extra ? `extra ${arc} ${weapon.kind}` : [])),
    ...(loot ? [summariseLoot(loot)] : []),
  ].join(", ");

export const summariseCreature = ({ block, imported, portrait, sourceId, current }: any) => ({
  figures: `${block.name}: AC ${block.ac} (${imported?.ac ?? block.ac} as imported), ${current?.hp ?? block.hp} of ${block.hp} hp`,
  actions: [...block.actions, ...(block.ownSpells ?? [])].map(({ name, damage = "" }) => `${name} ${damage}`.trim()),
  spells: block.spellcasting?.spells ?? [],
  origin: [sourceId ?? null, portrait.picture],
});

function laterKeysOf({ settings, loot, company }) {
  const later = [
    ...keysSetIn(settings, LATER_SETTINGS),
    ...(loot ? [summariseLoot(loot)] : []),
    ...(company
      ? [
          `company ${company.id} in ${battleKeyOf(company)}`,
          ...company.taken.map(({ name, hp }) => `took ${name} at ${hp} hp`),
        ]
      : []),
  ];
  return later.length > 0 ? later : undefined;
}

export const summariseBattle = (timeline) => ({
  name: timeline.battle.name,
  round: timeline.battle.round,
  decisions: [timeline.cursor, timeline.entries.length],
  units: timeline.battle.units.map(summariseUnit),
  pictures: [...pictureIdsIn(timeline)],
  later: laterKeysOf(timeline.battle),
});

const summariseVoyage = ({ chart, places, at, route, track, weather, days }) => ({
  chart: `${chart.region} ${chart.seed}, ${chart.miles} miles, ${chart.picture}`,
  places: places.map(({ kind, name, x, y, shown }) => `${shown ? "" : "secret "}${kind} ${name} at ${x},${y}`),
  way: [...track, at, ...route].map(({ x, y }) => `${x},${y}`),
  weather: `${weather.sky}, ${weather.seas}, ${weather.wind}`,
  days: days.map(({ day, miles, news }) => [`day ${day}, ${miles} miles`, ...news].join(", ")),
});

const summariseEnding = ({ battle, members, prizes, gains }) => ({
  battle,
  members: members.map(({ before, after }) => `${before.name} from ${before.hp} to ${after?.hp} hp`),
  prizes: prizes.map(({ after }) => `${after.name} with ${after.crew} crew`),
  gains: summariseLoot(gains),
});

export const summariseCompany = ({
  name,
  day,
  purse,
  units,
  players,
  hold,
  journal,
  voyage,
  endings,
  inShortRest,
}: any) => ({
  standing: `${name} on day ${day}, with ${purse} cp${inShortRest ? ", in a short rest" : ""}`,
  units: units.map((unit) => `${summariseUnit(unit)}, aboard ${unit.aboard?.ship}, played by ${players[unit.id]}`),
  hold: hold.map((lot) => `${summariseLot(lot)}, as ${lot.kind}`),
  journal: journal.map((entry) =>
    [`day ${entry.day}`, entry.text, ...(entry.details ?? []), ...keysSetIn(entry, ["amount", "private"])].join(" | "),
  ),
  voyage: summariseVoyage(voyage),
  endings: endings.map(summariseEnding),
});

/** The company, and how it stands at each step from the last that can be redone back to the first. */
export function summariseHistory(history) {
  const steps = [];
  for (let at = stepped(history, 1); at.cursor > 0; at = stepped(at, -1)) {
    const { day, purse, units, journal } = at.company;
    steps.push(`day ${day}, ${purse} cp, ${journal.length} entries, hp ${units.map(({ hp }) => hp).join(" ")}`);
  }
  return { ...summariseCompany(history.company), cursor: history.cursor, steps };
}

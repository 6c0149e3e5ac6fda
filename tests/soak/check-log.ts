import { type Battle, unitIn } from "../../src/battle/battle.ts";
import { damageIn } from "../../src/battle/events.ts";
import type { Timeline, TimelineEntry } from "../../src/battle/timeline.ts";
import { battleReport } from "../../src/features/report/battle-report.ts";
import { sideRows, unitRows } from "../../src/features/report/report-tables.ts";
import { isUnitOrder, type Order } from "../../src/rules/orders.ts";
import { must, mustAgree } from "./assertions.ts";

// Checks the log and the report against what happened to the battle.

const sum = (figures) => figures.reduce((total, figure) => total + Number(figure), 0);
const notesIn = (entry) => entry.flatMap(({ note }) => note ?? []);
const figuresIn = (text, pattern) => [...text.matchAll(pattern)].map(([, figure]) => figure);

/** Every hit point that a unit or its parts lose is in an event. Only the damage that would finish it may be more. */
function checkLosses(before: Battle, entry: TimelineEntry, after: Battle): void {
  for (const unit of after.units) {
    const old = unitIn(before, unit.id);
    const isRepaired = entry.some(({ id, was, from, to }) => id === unit.id && was === "damaged" && to > from);
    if (
      !old ||
      isRepaired ||
      entry.some(({ id, changes }) => id === unit.id && (changes?.hp !== undefined || changes?.tempHp > old.tempHp))
    )
      continue;
    // Temporary hit points may go with the effect that lent them.
    if (old.effects?.some(({ effect }) => effect.flags?.includes("lent hit points"))) continue;
    const lostOfParts = Object.entries(unit.partDamage).map(([id, lost]) => lost - (old.partDamage[id] ?? 0));
    const lost = old.hp - unit.hp + old.tempHp - unit.tempHp + sum(lostOfParts);
    const dealt = sum(entry.filter(({ id }) => id === unit.id).map(damageIn));
    // A breach disables a weapon without damaging it, and a disaster does the same to a mast or a helm.
    const isDisabled = ({ id, text }) => id === unit.id && /A mast falls|is dismasted|is carried away/.test(text);
    if (notesIn(entry).some((note) => note.text.includes("is breached") || isDisabled(note))) continue;
    const isOverkill = unit.hp <= 1 || Object.keys(unit.partDamage).length > 0;
    must(isOverkill ? dealt >= lost : dealt === lost, `${unit.id} has lost ${lost}, and the events say ${dealt}`);
  }
}

/** These lines give their damage only in their working, or leave some out. */
const UNSUMMED = /thrown|topples|falls from|Boarding, contest|smaller loss|hit points\.$/;

/** An action's line gives one figure for all who took the same, so each loss is looked for in the working. */
function checkEachDamage(entry: TimelineEntry): void {
  const said = notesIn(entry)
    .flatMap(({ text, working = [] }) => [text, ...working])
    .join(" ");
  for (const { was, from, to, part } of entry)
    if (was === "damaged" && !part && 0 < to && to < from)
      must(said.includes(`${from} to ${to} hit point`), `The fall from ${from} to ${to} is not in the log: ${said}`);
}

function checkDamage(entry: TimelineEntry): void {
  const lines = notesIn(entry).map(({ text }) => text);
  if (lines.some((text) => UNSUMMED.test(text))) return;
  const said = lines.flatMap((text) => figuresIn(text, /(?:[:,] |and |takes |burns for )(\d+) (?:damage|to )/g));
  mustAgree(`The damage logged (${lines.join(" ")}) and dealt`, sum(said), sum(entry.map(damageIn)));
}

/** At epic scale, feet are banked and not travelled. */
function checkTravel(before: Battle, entry: TimelineEntry, id: string): void {
  const text = notesIn(entry).find((note) => note.id === id && note.tone === "helm")?.text ?? "";
  if (before.chart.scale !== 5 || text.includes("to the current")) return;
  const went = { way: 0, drift: 0, swing: 0, pushed: 0 };
  let at = unitIn(before, id);
  for (const leg of entry.flatMap((event) => (event.was === "moved" && event.id === id ? event.legs : []))) {
    went[leg.motion] += 5 * (Math.abs(leg.x - at.x) + Math.abs(leg.y - at.y));
    at = leg;
  }
  const [way] = figuresIn(text, /(?:moves|backs|sprints|dashes|coasts|holds|accelerates to|slows to) (\d+) ft/g);
  if (way) mustAgree(`The feet logged (${text}) and travelled`, Number(way), went.way);
  mustAgree(`The drift logged (${text}) and made`, sum(figuresIn(text, /drifts (\d+) ft/g)), went.drift);
}

/** A line that the players could be told lists every unit that it names. */
function checkNames({ units }: Battle, entry: TimelineEntry): void {
  const byLength = units.toSorted((a, b) => b.name.length - a.name.length);
  for (const { tone, text, id, others = [] } of notesIn(entry)) {
    if (tone === "gm" || (id === undefined && tone !== "collision")) continue;
    const listed = byLength.filter((unit) => unit.id === id || others.includes(unit.id));
    const rest = listed.reduce((left, { name }) => left.replaceAll(name, "\n"), text);
    const stray = units.find(({ name }) => name.length > 3 && rest.includes(name));
    must(!stray, `"${text}" does not list ${stray?.id}`);
  }
}

export function checkLog(before: Battle, order: Order, entry: TimelineEntry, after: Battle): void {
  if (isUnitOrder(order) || ["end", "area", "damage", "save", "contest"].includes(order.do)) {
    if (order.do !== "mend") checkLosses(before, entry, after);
    (before.units.some(({ design }) => design.abilities) ? checkEachDamage : checkDamage)(entry);
  }
  if (isUnitOrder(order) && order.do !== "walk") checkTravel(before, entry, order.unit);
  checkNames(after, entry);
}

/** Its three tables each add up to all the damage of the battle. */
export function checkReport(timeline: Timeline): void {
  const { start, entries, cursor, battle } = timeline;
  const events = entries.slice(0, cursor).flat();
  const begun = start.round > 0 ? 0 : events.findIndex(({ changes }) => changes?.round > 0);
  const dealt = begun < 0 ? 0 : sum(events.slice(begun).map(damageIn));
  const report = battleReport(timeline);
  for (const rows of [unitRows(report), sideRows(report)])
    mustAgree("The damage dealt and reported", dealt, sum(rows.map(({ taken }) => taken)));
  mustAgree("The damage dealt and charted", dealt, sum(report.damage.flatMap(([, sides]) => [...sides.values()])));
  for (const { id, hp } of battle.units) {
    const unitRecord = report.records.findLast(({ unit }) => unit.id === id);
    if (unitRecord && unitRecord.loss?.fate !== "Removed")
      mustAgree(`${id}'s hit points and the report's`, hp, unitRecord.unit.hp);
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nextOrder } from "../../src/ai/next-order.ts";
import { openBattleFile } from "../../src/formats/open-battle-file.ts";
import { FULL_BOOKS } from "../../src/rulebooks/full-registry.ts";
import { Table } from "../helpers/battle.ts";

/** Something that must happen in each battle, for it to be about what it says. */
const THEMES = {
  "01-first-broadside.json": /Kestrel fires 4 ballistas/,
  "02-the-teeth.json": /Swift dashes/,
  "03-the-boom.json": /Plenty .*drifts/,
  "04-bronze-and-oak.json": /(Bronze Bull|Sea Wasp) rams/,
  "05-over-the-rail.json": /crosses to/,
  "06-the-deep.json": /Kraken hits Resolute/,
  "07-the-narrows.json": /Sovereign fires .*mangonel/,
  "08-the-pay-wagon.json": /Pay Wagon dashes/,
  "09-the-glass-run.json": /is harpooned[^]*Burst of|Burst of[^]*is harpooned/,
  "10-alder-reach.json": /is breached/,
  "11-stand-and-deliver.json": /Chief attacks Paymaster/,
  "12-cape-sorrow.json": /Imperator fires[^]*is broken and sinking/,
  "13-corsair-cay.json": /Scorpion fires .* at Petrel/,
  "14-shrike-rock.json": /Sahuagin[^]*casts Fireball/,
  "15-the-cutting-out.json": /Nightjar boards Dorada/,
  "16-the-fire-ship.json": /Good Intent is a fire ship/,
  "17-a-lee-shore.json": /A wave sweeps/,
};

function fought(file, seed) {
  const text = readFileSync(`assets/battles/${file}`, "utf8");
  const table = new Table(openBattleFile(text, { books: FULL_BOOKS, name: file, seed }).timeline);
  while (!table.battle.outcome && table.battle.round <= 30) table.give(nextOrder(table.scene));
  return table;
}

const FIGHTS = 3;
const MOST_FIGHTS = 40;

test.each(readdirSync("assets/battles"))(
  "%s can be won by either side, in about ten rounds",
  (file) => {
    const tables = Array.from({ length: FIGHTS }, (_, seed) => fought(file, seed));
    const winners = () => new Set(tables.flatMap(({ battle }) => battle.outcome?.winner ?? []));
    while (winners().size < 2 && tables.length < MOST_FIGHTS) tables.push(fought(file, tables.length));
    expect(winners().size).toBe(2);
    const rounds = tables.map(({ battle }) => battle.outcome?.round ?? Infinity).sort((a, b) => a - b);
    expect(rounds.at(-1)).toBeLessThanOrEqual(25);
    expect(rounds[Math.floor(rounds.length / 2)]).toBeGreaterThanOrEqual(5);
    expect(rounds[Math.floor(rounds.length / 2)]).toBeLessThanOrEqual(13);
    expect(tables.flatMap(({ log }) => log).join("\n")).toMatch(THEMES[file]);
  },
  120_000,
);

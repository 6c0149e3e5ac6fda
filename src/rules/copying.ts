import { seated } from "../battle/apply.ts";
import { unitIn } from "../battle/battle.ts";
import { conditionsWith, has, type Unit } from "../battle/unit.ts";
import type { Cell } from "../grid/facing.ts";
import { footprint } from "../grid/hull.ts";
import { centreOf, enclosing } from "../grid/rect.ts";
import { admitNewcomers } from "./newcomers.ts";
import type { Clipping } from "./orders.ts";
import { MOST_UNITS } from "./overrides.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { cellsAt } from "./rescale.ts";
import type { Scene } from "./rulebook.ts";
import { closeRanks, idsIn, inWords } from "./squadrons.ts";
import { beyondTheEdge, putAllDown, unborne, withRiders } from "./together.ts";
import { LONGEST_NAME, rescaledHp } from "./traits.ts";
import { placeByInitiative, withInitiative } from "./turn-order.ts";

/** The units with their riders. A craft in a bay comes only with its carrier. */
export function clippingOf(scene: Scene, ids: readonly string[]): Clipping {
  const { chart, settings } = scene.battle;
  const units = withRiders(scene, ids);
  const stranded = new Set(unborne(units).filter((unit) => has(unit, "docked")));
  return { units: units.filter((unit) => !stranded.has(unit)), scale: chart.scale, settings };
}

export function middleOf(units: readonly Unit[]): Cell {
  return units.length > 0 ? centreOf(units.map(footprint).reduce(enclosing)) : { x: 0, y: 0 };
}

/** Hands back a word that is free, and numbers on from one that is taken. */
function numberer(words: readonly string[], joint: string): (word: string) => string {
  const taken = new Set(words.map((word) => word.toLowerCase()));
  const lasts = new Map<string, number>();
  return (word) => {
    const stem = word.replace(new RegExp(`${joint}\\d+$`), "").slice(0, LONGEST_NAME - `${joint}${MOST_UNITS}`.length);
    let free = word;
    for (let number = (lasts.get(stem) ?? 1) + 1; taken.has(free.toLowerCase()); number++) {
      free = `${stem}${joint}${number}`;
      lasts.set(stem, number);
    }
    taken.add(free.toLowerCase());
    return free;
  };
}

/** A book's state may list units by `id`, as a docked craft lists its company. */
function renamed(state: object, ids: ReadonlyMap<unknown, string>): object {
  return JSON.parse(JSON.stringify(state), (key, value: unknown) => (key === "id" && ids.get(value)) || value);
}

function copiesOf(scene: Scene, { units, scale: from, settings }: Clipping, at: Cell): Unit[] {
  const { battle } = scene;
  const { scale } = battle.chart;
  const freeId = numberer(idsIn(battle), "-");
  const freeName = numberer(
    battle.units.map(({ name }) => name),
    " ",
  );
  const ids = new Map<unknown, string>(units.map(({ id }) => [id, freeId(id)]));
  const middle = middleOf(units);
  const place = (unit: Unit, axis: keyof Cell): number =>
    Math.round(at[axis] + ((unit[axis] - middle[axis]) * from) / scale) + 0;
  const copies = units.map((unit): Unit => {
    const { aboard, stance } = unit;
    const ship = ids.get(aboard?.ship);
    const target = ids.get(stance?.at) ?? unitIn(battle, stance?.at)?.id;
    return {
      ...unit,
      ...cellsAt(scene, unit, scale),
      id: ids.get(unit.id) ?? unit.id,
      name: freeName(unit.name),
      x: place(unit, "x"),
      y: place(unit, "y"),
      hp: rescaledHp(scene, unit, settings, unit),
      state: renamed(unit.state, ids),
      aboard: aboard && ship ? { ...aboard, ship } : null,
      stance: stance?.at ? (target ? { ...stance, at: target } : { kind: "engage" }) : stance,
      conditions: conditionsWith(unit, { grappled: false }),
      // Only one can be the vessel that the shipyard keeps.
      papers: null,
      contacts: [],
      fix: null,
      lastRound: 0,
      joinedIn: null,
      takenFrom: null,
      fired: [],
    };
  });
  const byId = new Map(copies.map((copy) => [copy.id, copy]));
  return copies.map((copy) => seated(copy, byId.get(copy.aboard?.ship ?? ""), battle.chart));
}

/** Each with an initiative and its place among the units that there are, in the order of those places. */
function ranked(play: Play, copies: readonly Unit[]): { unit: Unit; place: number }[] {
  const places = new Map<string, number>();
  return copies
    .map((copy) => {
      const { unit } = withInitiative(play, copy);
      const rank = `${unit.initiative} ${unit.design.type}`;
      const place = places.get(rank) ?? placeByInitiative(play, unit);
      places.set(rank, place);
      return { unit, place };
    })
    .sort((a, b) => a.place - b.place || (b.unit.initiative ?? 0) - (a.unit.initiative ?? 0));
}

/** Adds copies, with their middle at a point. */
export function paste(play: Play, clipping: Clipping, at: Cell): Refusal | null {
  const { units, phase } = play.battle;
  if (clipping.units.length === 0) return refuse("Copy some units first.");
  if (units.length + clipping.units.length > MOST_UNITS) return refuse(`A battle holds at most ${MOST_UNITS} units.`);
  const copies = copiesOf(play, clipping, at);
  const arrivals = phase === "set-up" ? copies.map((unit) => ({ unit, place: units.length })) : ranked(play, copies);
  arrivals.forEach(({ unit, place }, earlier) => play.emit({ was: "added", unit, index: place + earlier }));
  putAllDown(play, unborne(copies));
  if (phase !== "set-up")
    closeRanks(
      play,
      [...units, ...copies].map(({ id }) => id),
    );
  admitNewcomers(play, copies);
  play.note({ tone: "gm", text: `The GM adds ${inWords(copies)}.` });
  return beyondTheEdge(copies);
}

import type { ComponentDefence, ShipDrive, ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { batteriesFor, defaultWeapons } from "./weapons.ts";

const WIND_FEET = 10;
const OAR_FEET = 20;

type ShipFigures = Pick<
  ShipStatBlock,
  "name" | "summary" | "length" | "beam" | "crew" | "passengers" | "scores" | "actions" | "slots" | "hold"
> & {
  readonly hull: ComponentDefence;
  readonly helm: Omit<ComponentDefence, "threshold">;
  /** Across the wind, in feet. */
  readonly sails: number;
};

function waterDrive(kind: ShipDrive["kind"], feet: number, wind: number): ShipDrive {
  const speed = { across: feet, into: feet - wind, with: feet + wind };
  const defence = { ac: 12, hp: 100, threshold: 0 };
  return { name: kind, kind, element: "water", speed, hands: 0, defence, wear: null };
}

function ship({ sails, hull, helm, ...figures }: ShipFigures): ShipStatBlock {
  const arms = { slots: figures.slots, mounted: [], armoury: [] };
  return {
    ...figures,
    ...arms,
    type: `crewed/${figures.name.toLowerCase().replace(" ", "-")}`,
    size: "gargantuan",
    hull: { ...hull, immune: [], resistant: [], vulnerable: [] },
    helm: { ...helm, threshold: 0 },
    drives: [waterDrive("sails", sails, WIND_FEET), waterDrive("oars", OAR_FEET, 0)],
    fittings: [],
    movesOnce: false,
    firesByKind: false,
    batteries: batteriesFor(arms, defaultWeapons(arms)),
    notes: [],
  };
}

export const CATALOGUE: readonly ShipStatBlock[] = [
  ship({
    name: "Small ship",
    summary: "A fishing boat or coaster, which a party can crew alone.",
    length: 30,
    beam: 10,
    crew: 4,
    passengers: 8,
    scores: { strength: 16, dexterity: 8, constitution: 13 },
    hull: { ac: 15, hp: 150, threshold: 10 },
    helm: { ac: 12, hp: 50 },
    sails: 30,
    actions: [2, 4],
    slots: 1,
    hold: false,
  }),
  ship({
    name: "Penteconter",
    summary: "A light war galley with one bank of oars.",
    length: 70,
    beam: 20,
    crew: 30,
    passengers: 50,
    scores: { strength: 18, dexterity: 8, constitution: 15 },
    hull: { ac: 15, hp: 300, threshold: 15 },
    helm: { ac: 16, hp: 50 },
    sails: 40,
    actions: [10, 20, 30],
    slots: 2,
    hold: true,
  }),
  ship({
    name: "Trireme",
    summary: "Three banks of oars: the backbone of a fleet.",
    length: 100,
    beam: 30,
    crew: 80,
    passengers: 100,
    scores: { strength: 20, dexterity: 6, constitution: 20 },
    hull: { ac: 15, hp: 500, threshold: 18 },
    helm: { ac: 16, hp: 50 },
    sails: 40,
    actions: [20, 40, 80],
    slots: 3,
    hold: true,
  }),
  ship({
    name: "Flagship",
    summary: "A monarch's showpiece on two hulls.",
    length: 120,
    beam: 40,
    crew: 100,
    passengers: 200,
    scores: { strength: 24, dexterity: 6, constitution: 24 },
    hull: { ac: 16, hp: 800, threshold: 20 },
    helm: { ac: 18, hp: 60 },
    sails: 50,
    actions: [40, 60, 80, 100],
    slots: 4,
    hold: true,
  }),
  ship({
    name: "Karve",
    summary: "A plump northern boat for cargo, or a few raiders.",
    length: 60,
    beam: 20,
    crew: 4,
    passengers: 12,
    scores: { strength: 16, dexterity: 6, constitution: 13 },
    hull: { ac: 14, hp: 150, threshold: 10 },
    helm: { ac: 12, hp: 50 },
    sails: 30,
    actions: [2, 4],
    slots: 0,
    hold: false,
  }),
  ship({
    name: "Snekkja",
    summary: "A slim, light longship for rivers and raids.",
    length: 60,
    beam: 10,
    crew: 20,
    passengers: 5,
    scores: { strength: 14, dexterity: 10, constitution: 15 },
    hull: { ac: 16, hp: 200, threshold: 12 },
    helm: { ac: 16, hp: 50 },
    sails: 30,
    actions: [10, 20],
    slots: 0,
    hold: false,
  }),
  ship({
    name: "Skeid",
    summary: "A big longship that can face the open sea.",
    length: 90,
    beam: 15,
    crew: 30,
    passengers: 20,
    scores: { strength: 18, dexterity: 8, constitution: 16 },
    hull: { ac: 16, hp: 300, threshold: 15 },
    helm: { ac: 16, hp: 50 },
    sails: 30,
    actions: [15, 30],
    slots: 0,
    hold: false,
  }),
  ship({
    name: "Drakkar",
    summary: "A warlord's longship, with a dragon at its prow.",
    length: 120,
    beam: 20,
    crew: 40,
    passengers: 40,
    scores: { strength: 20, dexterity: 6, constitution: 18 },
    hull: { ac: 16, hp: 400, threshold: 15 },
    helm: { ac: 17, hp: 50 },
    sails: 40,
    actions: [20, 40],
    slots: 0,
    hold: false,
  }),
];

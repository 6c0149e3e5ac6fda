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
  /** In feet, across the wind. With 0, it has none. */
  readonly sails: number;
  readonly oars?: number;
} & Partial<Pick<ShipStatBlock, "size" | "mounted" | "firesByKind">>;

export function waterDrive(kind: ShipDrive["kind"], feet: number): ShipDrive {
  const wind = kind === "sails" ? WIND_FEET : 0;
  const speed = { across: feet, into: feet - wind, with: feet + wind };
  const defence = { ac: 12, hp: 100, threshold: 0 };
  return { name: kind, kind, element: "water", speed, hands: 0, defence, wear: null };
}

export function ship({ sails, oars = OAR_FEET, hull, helm, ...figures }: ShipFigures): ShipStatBlock {
  const arms = { slots: figures.slots, mounted: figures.mounted ?? [], armoury: [] };
  return {
    ...figures,
    ...arms,
    type: `crewed/${figures.name.toLowerCase().replace(" ", "-")}`,
    size: figures.size ?? "gargantuan",
    hull: { ...hull, immune: [], resistant: [], vulnerable: [] },
    helm: { ...helm, threshold: 0 },
    drives: [waterDrive("sails", sails), waterDrive("oars", oars)].filter(({ speed }) => speed.across > 0),
    fittings: [],
    movesOnce: false,
    firesByKind: figures.firesByKind ?? false,
    batteries: batteriesFor(arms, defaultWeapons(arms)),
    notes: [],
  };
}

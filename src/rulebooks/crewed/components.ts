import type { Battle } from "../../battle/battle.ts";
import { crewOf } from "../../battle/unit.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { enclosing, type Rect } from "../../grid/rect.ts";
import { PACE } from "../../rules/course.ts";
import { deckCell, hpLeft, type Part, wheelOf } from "../../rules/parts.ts";
import type { Ship } from "./ship.ts";

export const RIGGING = { ac: 12, hp: 100 } as const;
export const OAR_FEET = 20;
export const WIND_FEET = 10;

export function parts(ship: Ship): Part[] {
  const strip = (from: number, to: number, across: number): Rect =>
    enclosing(deckCell(ship, from, across), deckCell(ship, to, across));
  return [
    { id: "helm", kind: "helm", name: "helm", ...ship.design.helm, at: [wheelOf(ship)] },
    { id: "sails", kind: "sails", name: "sails", ...RIGGING, at: [strip(0.35, 0.65, 0.5)] },
    { id: "oars", kind: "oars", name: "oars", ...RIGGING, at: [strip(0.2, 0.8, 0), strip(0.2, 0.8, 1)] },
  ];
}

export function canSteer(ship: Ship): boolean {
  return hpLeft(ship, { id: "helm", ...ship.design.helm }) > 0;
}

/** The actions that its crew gives it each turn. */
export function actionsOf(ship: Ship): number {
  return ship.design.actions.filter((needed) => crewOf(ship) >= needed).length;
}

export function actionsLeft(ship: Ship): number {
  return Math.max(0, actionsOf(ship) - ship.state.spent);
}

function allowedBy(ship: Ship, id: "sails" | "oars", feet: number): number {
  const hp = hpLeft(ship, { id, ...RIGGING });
  if (hp === 0) return 0;
  return hp * 2 <= RIGGING.hp ? Math.floor(feet / 2 / PACE) * PACE : feet;
}

/** How far one Move takes it, by whichever of sails and oars is the faster. */
export function speedOf(
  { wind }: Battle,
  ship: Ship,
  heading: Facing = ship.facing,
): { feet: number; by: "sails" | "oars" } {
  const breeze = wind === heading ? WIND_FEET : wind === opposite(heading) ? -WIND_FEET : 0;
  const sailing = wind && ship.state.propulsion === "sails" ? allowedBy(ship, "sails", ship.design.sails + breeze) : 0;
  const rowing = allowedBy(ship, "oars", OAR_FEET);
  return sailing >= rowing && sailing > 0 ? { feet: sailing, by: "sails" } : { feet: rowing, by: "oars" };
}

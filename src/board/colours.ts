import type { DamageType } from "../battle/unit.ts";

export const SEA = "#175a76";
export const FOG_COLOUR = "#a0b1bc";
export const INK = "#0b1c27";
export const FOAM = "#eaf8fb";
export const BRASS = "#f0c664";
export const DANGER = "#ff6a55";
export const FASTER = "#8ff0b0";
export const SLOWER = "#9fd4ff";
export const LOBBED = "#ff9d5c";
export const TYPEFACE = "Alegreya Sans";

const DAMAGE_COLOURS: Readonly<Partial<Record<DamageType, string>>> = {
  fire: "#ff7a2e",
  cold: "#a8e4ff",
  lightning: "#fff38a",
  acid: "#b4e62e",
  poison: "#7ccf5a",
  necrotic: "#9a7ac0",
  radiant: "#ffeeb0",
};

/** An area that does no damage is drawn as mist. */
export function areaColour(type: DamageType | null | undefined): string {
  return type ? (DAMAGE_COLOURS[type] ?? "#d9a6ff") : "#dfe8ec";
}

import { battleOf, ship } from "../../helpers/battle.ts";

export function officer(id, office, more = {}) {
  return { id, name: id, type: "creatures/character", side: "blue", aboard: "Gull", hp: 20, office, ...more };
}

/** The officers act first, then Gull, then Skua, who lies 60 ft off her starboard beam unless told otherwise. */
export function duelWith(officers, { gull = {}, skua = {}, settings = {}, ...rest } = {}) {
  return battleOf({
    wind: { toward: "east" },
    settings: { officers: true, morale: true, ...settings },
    units: [
      ...officers,
      ship("Gull", "brigantine", { side: "blue", ...gull }),
      ship("Skua", "brigantine", { side: "red", y: 16, ...skua }),
    ],
    ...rest,
  });
}

export function command(table, action, d20, details = {}, faces = {}) {
  return table.do("use", { action, ...details }, { d20, ...faces });
}

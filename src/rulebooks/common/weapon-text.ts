import type { Design, Weapon } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import { damageInWords, damageOf } from "../../rules/combat/damage-rolls.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { ownBatteries } from "../../rules/units/parts.ts";
import { capitalised, counted } from "../../rules/words.ts";

/** "+6 to hit, 120/480 ft, 3d10 piercing" */
export function attackInWords(weapon: Weapon): string {
  const { style, bonus, range, blast } = weapon;
  const least = range.least ? `, at least ${range.least}` : "";
  const reach = style === "melee" ? `reach ${range.long} ft` : `${range.normal}/${range.long} ft${least}`;
  const roll = blast
    ? `${blast.feet} ft ${blast.stream ?? "burst"}, DC ${blast.dc} ${capitalised(blast.ability ?? "dexterity")} for ${blast.negates ? "none" : "half"}`
    : `${signed(bonus)} to hit`;
  return `${roll}, ${reach}, ${damageInWords(damageOf(weapon))}${blast?.creaturesOnly ? " to creatures" : ""}`;
}

/** A line of a ship's stat block for each kind of weapon that it mounts. */
export function weaponFacts(design: Design): LabelledValue[] {
  const batteries = ownBatteries(design);
  const kinds = new Map(batteries.map(({ weapon }) => [weapon.kind, weapon]));
  return [...kinds.values()].map((weapon) => {
    const { kind, actions, ac, hp } = weapon;
    const mounts = batteries
      .filter((battery) => battery.weapon.kind === kind)
      .map(({ count, arc, deck }) => `${count} ${arc === "all" ? "on a swivel" : arc}${deck ? ` (${deck} deck)` : ""}`);
    return [
      `${capitalised(kind)}s`,
      `${mounts.join(", ")}. ${attackInWords(weapon)}. ${counted(actions, "action")}; AC ${ac}, ${hp} HP`,
    ];
  });
}

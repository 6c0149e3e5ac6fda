import type { SightedScene } from "./public-events.ts";

/** Tells whether a refusal or a question names a unit that the players do not see. "Gull 2" does not name "Gull". */
export function mentionsHidden(outlook: SightedScene): (text: string) => boolean {
  const { units } = outlook.battle;
  const unseen = units.filter((unit) => !outlook.seesUnit(unit)).map(({ name }) => name);
  const isWordAt = (text: string, place: number): boolean => /[\p{L}\p{N}]/u.test(text.charAt(place));
  return (text) =>
    unseen.some((name) => {
      if (!text.includes(name)) return false;
      const seen = units.filter((unit) => unit.name.includes(name) && outlook.seesUnit(unit));
      const rest = seen
        .sort((a, b) => b.name.length - a.name.length)
        .reduce((left, unit) => left.replaceAll(unit.name, "\n"), text);
      for (let at = rest.indexOf(name); at >= 0; at = rest.indexOf(name, at + 1))
        if (!isWordAt(rest, at - 1) && !isWordAt(rest, at + name.length)) return true;
      return false;
    });
}

import { type Battle, type Tether, unitIn } from "../battle/battle.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import { isAfloat } from "../rules/berths.ts";
import { areAlongside, couldHold, setGrapples } from "../rules/grapple.ts";
import { Play } from "../rules/play.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { readerOf } from "./ids.ts";
import { FileFault, type Path } from "./json-text.ts";
import type { ScenarioFile } from "./scenario-shape.ts";

function whyNoGrapple(scene: Scene, by: Unit, on: Unit, melee: boolean): string | null {
  if (!isAfloat(scene, on) || isBeaten(on)) return "Only a ship that is still fighting can be grappled.";
  if (!bookOf(scene, by).turns || isBeaten(by) || !couldHold(scene, by, on))
    return `${by.name} cannot hold ${on.name}.`;
  if (melee && !bookOf(scene, by).ship) return `Only two ships can have a "melee".`;
  return areAlongside(by, on) ? null : `${by.name} is not alongside ${on.name}.`;
}

/** The battle with the file's grapples and chains. */
export function withHolds(scene: Scene, { grapples = [], chains = [] }: ScenarioFile): Battle {
  const { battle } = scene;
  if (grapples.length + chains.length === 0) return battle;
  const readId = readerOf(
    "unit",
    battle.units.map(({ id }) => id),
  );
  const pairs = new Set<string>();
  const endsOf = (hold: Pick<Tether, "by" | "on">, path: Path): [Unit, Unit] => {
    const [by, on] = (["by", "on"] as const).map((key) => unitIn(battle, readId(hold[key], [...path, key])));
    if (!by || !on || by === on) throw new FileFault('"by" and "on" must be two units.', path);
    // Two craft may each harpoon the other, but have one grapple between them.
    const pair = JSON.stringify([path[0], path[0] === "chains" ? [by.id, on.id] : [by.id, on.id].sort()]);
    if (pairs.has(pair)) throw new FileFault(`${by.name} and ${on.name} are joined twice.`, path);
    pairs.add(pair);
    return [by, on];
  };
  const play = new Play(scene, {});
  setGrapples(
    play,
    grapples.map(({ melee = null, ...hold }, place) => {
      const [by, on] = endsOf(hold, ["grapples", place]);
      const fault = whyNoGrapple(scene, by, on, melee !== null);
      if (fault) throw new FileFault(fault, ["grapples", place]);
      return { by: by.id, on: on.id, melee };
    }),
  );
  const tethers = chains.map((chain, place) => {
    const [by, on] = endsOf(chain, ["chains", place]);
    return { by: by.id, on: on.id, feet: chain.feet };
  });
  return { ...play.battle, tethers };
}

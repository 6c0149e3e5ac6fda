import { type Battle, type Tether, unitIn } from "../../battle/battle.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { areAlongside, couldHold, setGrapples } from "../../rules/boarding/grapple.ts";
import { isIntactShip } from "../../rules/crew/berths.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { FileError, type JsonPath } from "../file-error.ts";
import { idReader } from "./id-lookup.ts";
import type { ScenarioFile } from "./scenario-schema.ts";

function whyNoGrapple(scene: Scene, by: Unit, on: Unit, melee: boolean): string | null {
  if (!isIntactShip(scene, on) || isBeaten(on)) return "Only a ship that is still fighting can be grappled.";
  if (!bookOf(scene, by).turns || isBeaten(by) || !couldHold(scene, by, on))
    return `${by.name} cannot hold ${on.name}.`;
  if (melee && !bookOf(scene, by).ship) return `Only two ships can have a "melee".`;
  return areAlongside(by, on) ? null : `${by.name} is not alongside ${on.name}.`;
}

/** The battle with the file's grapples and chains. */
export function withGrapplesAndChains(scene: Scene, { grapples = [], chains = [] }: ScenarioFile): Battle {
  const { battle } = scene;
  if (grapples.length + chains.length === 0) return battle;
  const readId = idReader(
    "unit",
    battle.units.map(({ id }) => id),
  );
  const pairs = new Set<string>();
  const endsOf = (link: Pick<Tether, "by" | "on">, path: JsonPath): [Unit, Unit] => {
    const [by, on] = (["by", "on"] as const).map((key) => unitIn(battle, readId(link[key], [...path, key])));
    if (!by || !on || by === on) throw new FileError('"by" and "on" must be two units.', path);
    // Two craft may each harpoon the other, but have one grapple between them.
    const pair = JSON.stringify([path[0], path[0] === "chains" ? [by.id, on.id] : [by.id, on.id].sort()]);
    if (pairs.has(pair)) throw new FileError(`${by.name} and ${on.name} are joined twice.`, path);
    pairs.add(pair);
    return [by, on];
  };
  const tx = new Transaction(scene, {});
  setGrapples(
    tx,
    grapples.map(({ melee = null, ...link }, index) => {
      const [by, on] = endsOf(link, ["grapples", index]);
      const problem = whyNoGrapple(scene, by, on, melee !== null);
      if (problem) throw new FileError(problem, ["grapples", index]);
      return { by: by.id, on: on.id, melee };
    }),
  );
  const tethers = chains.map((chain, index) => {
    const [by, on] = endsOf(chain, ["chains", index]);
    return { by: by.id, on: on.id, feet: chain.feet };
  });
  return { ...tx.battle, tethers };
}

import { unitIn } from "../battle/battle.ts";
import type { Design, Unit } from "../battle/unit.ts";
import { poseOf } from "../grid/hull.ts";
import { putDown } from "./berths.ts";
import type { Placing } from "./orders.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Books, type Scene } from "./rulebook.ts";
import { loadingAtLaunch, rescaledHp, withTraits } from "./traits.ts";

export function designsIn(books: Books): Design[] {
  return books.flatMap((book) => book.catalogue);
}

function freeNumber(scene: Scene, design: Design, stem: string): number {
  const names = new Set(scene.battle.units.map((unit) => unit.name));
  let number = 1;
  while (unitIn(scene.battle, `${stem}-${number}`) || names.has(`${design.name} ${number}`)) number++;
  return number;
}

/** A unit as its book launches it, before any trait is set. */
export function launched(scene: Scene, design: Design, placing: Omit<Placing, "type" | "traits">): Unit {
  const book = bookOf(scene, { design });
  const stem = design.type.slice(book.id.length + 1);
  const number = placing.id === undefined ? freeNumber(scene, design, stem) : 0;
  const unit: Unit = {
    id: placing.id ?? `${stem}-${number}`,
    name: number ? `${design.name} ${number}` : design.name,
    side: null,
    design,
    ...poseOf(placing),
    length: 1,
    beam: 1,
    speed: 0,
    altitude: 0,
    ...book.muster(design),
    banked: { way: 0, drift: 0 },
    loading: loadingAtLaunch(book, design),
    conditions: [],
    serving: 0,
    tempHp: 0,
    papers: null,
    aboard: null,
    partDamage: {},
    tilesLong: null,
    tilesWide: null,
    fix: null,
    contacts: [],
    hidden: false,
    initiative: null,
    lastRound: 0,
  };
  return { ...unit, hp: book.maxHp(unit, scene.battle.settings) };
}

/** A unit out of the shipyard, as it was built and with the damage that it has. The yard counts printed hit points. */
function commissioned(scene: Scene, unit: Unit, kept: Unit): Unit {
  const { name, state, size, hp, tempHp, crew, partDamage, papers, tilesLong, tilesWide } = kept;
  const ready = { ...unit, name, state, size, hp, tempHp, crew, partDamage, papers, tilesLong, tilesWide };
  return { ...ready, hp: rescaledHp(scene, ready, { ...scene.battle.settings, hullPoints: "printed" }, ready) };
}

export function muster(scene: Scene, placing: Placing): Unit | Refusal {
  const { kept } = placing;
  const design = kept?.design ?? designsIn(scene.books).find(({ type }) => type === placing.type);
  if (!design) return refuse(`No rulebook has the type "${placing.type}".`);
  const bare = launched(scene, design, placing);
  const unit = withTraits(scene, kept ? commissioned(scene, bare, kept) : bare, placing.traits);
  return isRefusal(unit) ? unit : putDown(scene, unit);
}

import { type Battle, unitIn } from "../../../battle/battle.ts";
import { isOnPlayersSide } from "../../../battle/secrets.ts";
import { unitsWithin } from "../../../battle/spatial-queries.ts";
import { type Arc, areEnemies, isGone, type Office, OFFICES, type Unit } from "../../../battle/unit.ts";
import { cellsFor, footprint } from "../../../grid/hull.ts";
import { grown } from "../../../grid/rect.ts";
import { meleeOf } from "../../../rules/boarding/find-grapples.ts";
import { captainOf } from "../../../rules/crew/captaincy.ts";
import { officeOf, officerOf } from "../../../rules/crew/offices.ts";
import { concentrationOf } from "../../../rules/effects/bearing.ts";
import { OFFICE_RULES } from "../../../rules/officers/office-orders.ts";
import { vacantOffices } from "../../../rules/officers/vacant-offices.ts";
import { fieldsOf, isUnitOrder, type Order, type UnitVerb } from "../../../rules/orders.ts";
import { bookOf, type Scene } from "../../../rules/rulebook.ts";
import { capitalised } from "../../../rules/words.ts";
import type { TurnView } from "../../../view/panels/turn-view.ts";

/** A creature has only the post "self". */
export const POSTS = ["self", "captain", "helm", "guns", "boarders"] as const;

export interface PlayerStation {
  readonly unit: string;
  readonly post: (typeof POSTS)[number];
  /** A gunner's battery. A gunner with none has them all. */
  readonly arc?: Arc;
}

const ALONGSIDE_FEET = 60;
const GUNNERY: readonly UnitVerb[] = ["fire", "load", "work"];
const BOARDING: readonly UnitVerb[] = ["grapple", "break-free", "release", "board", "storm", "cut-chain"];

/** The post that goes with an office in its ship's turn. */
const OFFICE_POSTS: Readonly<Partial<Record<Office, PlayerStation["post"]>>> = {
  master: "helm",
  gunner: "guns",
  bosun: "boarders",
};

export function stationsOn(scene: Scene, unit: Unit): PlayerStation[] {
  const { creature, ship } = bookOf(scene, unit);
  if (!isOnPlayersSide(scene.battle, unit) || isGone(unit) || unit.hidden || !(creature ?? ship)) return [];
  if (creature) return [{ unit: unit.id, post: "self" }];
  const arcs = [...new Set(unit.design.batteries.map(({ arc }) => arc))];
  const batteries =
    arcs.length > 1 ? arcs.filter((arc) => arc !== "all").map((arc) => ({ post: "guns", arc }) as const) : [];
  const posts = [
    { post: "captain" },
    { post: "helm" },
    ...(arcs.length > 0 ? [{ post: "guns" } as const, ...batteries] : []),
    { post: "boarders" },
  ] as const;
  return posts.map((post) => ({ unit: unit.id, ...post }));
}

export function stationLabel({ post, arc }: PlayerStation): string {
  if (post === "guns") return arc ? `${capitalised(arc)} guns` : "All guns";
  return { self: "Character", captain: "Captain", helm: "Helm", boarders: "Boarding party" }[post];
}

/** The unit of a station, while that is the players' own. An id may mean someone else in the next battle. */
export function stationUnit(battle: Battle, station: PlayerStation | null): Unit | undefined {
  const unit = unitIn(battle, station?.unit);
  return unit && isOnPlayersSide(battle, unit) ? unit : undefined;
}

export function heldCharacter(battle: Battle, station: PlayerStation | null): Unit | undefined {
  return station?.post === "self" ? stationUnit(battle, station) : undefined;
}

export function isOwnQuestion(
  question: { readonly by?: string | undefined } | null,
  station: PlayerStation | null | undefined,
): boolean {
  return station?.post === "self" && station.unit === question?.by;
}

/** A player may take a living character without asking. Only the GM can hand out a monster. */
export function isPlayable({ design, conditions }: Pick<Unit, "design" | "conditions">): boolean {
  return "monster" in design && !design.monster && !conditions.includes("dead");
}

/** The characters that a player may take without asking. Only the GM can hand out a monster or a place on a ship. */
export function charactersToPlay(scene: Scene): Unit[] {
  return scene.battle.units.filter((unit) => isPlayable(unit) && stationsOn(scene, unit).length > 0);
}

function hasEnemyAlongside(battle: Battle, ship: Unit): boolean {
  const near = unitsWithin(battle, grown(footprint(ship), cellsFor(ALONGSIDE_FEET, battle.chart.scale)));
  return near.some((other) => areEnemies(ship, other) && !other.hidden && !isGone(other));
}

/** The station, if it acts in the present turn. A character who commands a ship is its captain on the ship's turn, and an officer has its office's post. */
export function activeStation(battle: Battle, station: PlayerStation | null): PlayerStation | null {
  const [own, active] = [stationUnit(battle, station), unitIn(battle, battle.active)];
  if (!own || !active || battle.outcome) return null;
  if (own === active) return station;
  if (captainOf(battle, active) === own) return { unit: active.id, post: "captain" };
  const post = own.office && officerOf(battle, active, own.office) === own && OFFICE_POSTS[own.office];
  // A bosun is not called in every round to say that there is nobody to board.
  if (post === "boarders" && !hasEnemyAlongside(battle, active)) return null;
  return post && active.side === own.side && !active.stance ? { unit: active.id, post } : null;
}

/** A ship's post goes with the office, so it is not handed out apart from it while there is an officer. */
export function isOfficersPost(battle: Battle, { unit, post }: PlayerStation): boolean {
  const ship = unitIn(battle, unit);
  const office = post === "captain" ? post : OFFICES.find((each) => OFFICE_POSTS[each] === post);
  return !!ship && !!office && !!officerOf(battle, ship, office);
}

/** A player knows its station by its character's office, where it has one. */
export function officeLabel(battle: Battle, station: PlayerStation | null): string | undefined {
  const own = heldCharacter(battle, station);
  const office = own && battle.settings.officers && officeOf(own);
  return office ? OFFICE_RULES[office].title : undefined;
}

/** Tells one turn from the next. */
export function turnKey({ round, active }: Battle): string {
  return `${round} ${active}`;
}

/** The other posts say when they are ready, and leave the end of the turn to the captain or the GM. */
export function endsTurn({ post }: PlayerStation): boolean {
  return post === "self" || post === "captain";
}

function postFor(battle: Battle, { do: verb, unit }: Extract<Order, { do: UnitVerb }>): PlayerStation["post"] {
  // In a fight on deck, a ship's attack is its hirelings'.
  if (BOARDING.includes(verb) || (verb === "fire" && meleeOf(battle, unit))) return "boarders";
  return GUNNERY.includes(verb) ? "guns" : "helm";
}

/** Whose roll or words it is, if it is one unit's alone and changes nothing but the log. */
export function speakerOf(order: Order): string | undefined {
  if (order.do === "roll" || order.do === "say") return order.who;
  const isOwnRoll = (order.do === "roll-check" || order.do === "roll-save") && order.dc === undefined;
  return isOwnRoll && order.units.length === 1 ? order.units[0] : undefined;
}

export function mayOrder(battle: Battle, station: PlayerStation | null, order: Order): boolean {
  const speaker = speakerOf(order);
  if (speaker !== undefined) return speaker === stationUnit(battle, station)?.id;
  const own = heldCharacter(battle, station);
  if (own && "unit" in order && order.unit === own.id) {
    // The rules say when it is too late for a role, and which actions may be used in another's turn.
    if (order.do === "role" || order.do === "use") return true;
    if (order.do === "appoint") return vacantOffices(battle, own).some((office) => office === order.office);
    if (order.do === "end-effect") return order.name === concentrationOf(own)?.name;
  }
  const current = activeStation(battle, station);
  if (!current) return false;
  if (order.do === "end") return endsTurn(current);
  // An area effect has whatever damage its caster cares to name, so the GM places it.
  if (!isUnitOrder(order) || order.unit !== current.unit || order.do === "cast") return false;
  if (endsTurn(current)) return true;
  // Shot is loaded for the whole ship, and names no arc.
  const isOwnArc = !current.arc || order.do === "load" || fieldsOf(order).arc === current.arc;
  return postFor(battle, order) === current.post && isOwnArc;
}

/** The turn with only those orders that are allowed. */
export function restrictTurn(turn: TurnView, allows: (order: Order) => boolean, arc?: Arc): TurnView {
  const fires = allows({ do: "fire", unit: turn.id, arc });
  return {
    ...turn,
    choices: turn.choices.filter(({ orders: [first] }) => first && allows(first.order)),
    switches: turn.switches.filter(({ order }) => allows(order)),
    guns: fires ? turn.guns.filter((weaponChoice) => !arc || weaponChoice.arc === arc) : [],
    aims: turn.aims.filter(({ order }) => allows(order)),
    parts: fires ? turn.parts : [],
    forced: allows({ do: "end" }) ? turn.forced : null,
  };
}

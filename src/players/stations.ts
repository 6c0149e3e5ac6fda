import { type Battle, unitIn } from "../battle/battle.ts";
import { isPlayers } from "../battle/secrets.ts";
import { type Arc, isGone, type Unit } from "../battle/unit.ts";
import { captainOf } from "../rules/company.ts";
import { isUnitOrder, type Order, type UnitVerb } from "../rules/orders.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { meleeOf } from "../rules/targets.ts";
import { capitalised } from "../rules/words.ts";
import type { TurnView } from "../view/turn-view.ts";

/** A creature has only the post "self". */
export const POSTS = ["self", "captain", "helm", "guns", "boarders"] as const;

export interface Station {
  readonly unit: string;
  readonly post: (typeof POSTS)[number];
  /** The battery of a gunner, who without one has them all. */
  readonly arc?: Arc;
}

const GUNNERY: readonly UnitVerb[] = ["fire", "load", "work"];
const BOARDING: readonly UnitVerb[] = ["grapple", "break-free", "release", "board", "storm", "cut-chain"];

export function stationsOn(scene: Scene, unit: Unit): Station[] {
  const { creature, ship } = bookOf(scene, unit);
  if (!isPlayers(scene.battle, unit) || isGone(unit) || unit.hidden || !(creature ?? ship)) return [];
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

export function postInWords({ post, arc }: Station): string {
  if (post === "guns") return arc ? `${capitalised(arc)} guns` : "All guns";
  return { self: "Character", captain: "Captain", helm: "Helm", boarders: "Boarding party" }[post];
}

/** The unit of a station, while that is the players' own. An id may mean someone else in the next battle. */
export function unitAt(battle: Battle, station: Station | null): Unit | undefined {
  const unit = unitIn(battle, station?.unit);
  return unit && isPlayers(battle, unit) ? unit : undefined;
}

/** The post that a station holds in the present turn. A character who commands a ship is its captain on its turn. */
export function postNow(battle: Battle, station: Station | null): Station | null {
  const [own, active] = [unitAt(battle, station), unitIn(battle, battle.active)];
  if (!own || !active || battle.outcome) return null;
  if (own === active) return station;
  return captainOf(battle, active) === own ? { unit: active.id, post: "captain" } : null;
}

/** The other posts say when they are ready, and leave the end of the turn to the captain or the GM. */
export function endsTurn({ post }: Station): boolean {
  return post === "self" || post === "captain";
}

function postFor(battle: Battle, { do: verb, unit }: Extract<Order, { do: UnitVerb }>): Station["post"] {
  // In a fight on deck, a ship's attack is its hirelings'.
  if (BOARDING.includes(verb) || (verb === "fire" && meleeOf(battle, unit))) return "boarders";
  return GUNNERY.includes(verb) ? "guns" : "helm";
}

export function mayOrder(battle: Battle, station: Station | null, order: Order): boolean {
  // Roles are chosen at the top of the round too, and the rules say when it is too late.
  if (order.do === "role") return station?.post === "self" && order.unit === unitAt(battle, station)?.id;
  const held = postNow(battle, station);
  if (!held) return false;
  if (order.do === "end") return endsTurn(held);
  // An area effect has whatever damage its caster cares to name, so the GM places it.
  if (!isUnitOrder(order) || order.unit !== held.unit || order.do === "cast") return false;
  if (endsTurn(held)) return true;
  return postFor(battle, order) === held.post && (!held.arc || order.arc === held.arc);
}

/** The turn with only those orders that are allowed. */
export function turnWithin(turn: TurnView, allows: (order: Order) => boolean, arc?: Arc): TurnView {
  const fires = allows({ do: "fire", unit: turn.id, arc });
  return {
    ...turn,
    choices: turn.choices.filter(({ orders: [first] }) => first && allows(first.order)),
    switches: turn.switches.filter(({ order }) => allows(order)),
    guns: fires ? turn.guns.filter((gun) => !arc || gun.arc === arc) : [],
    aims: turn.aims.filter(({ order }) => allows(order)),
    parts: fires ? turn.parts : [],
    forced: allows({ do: "end" }) ? turn.forced : null,
  };
}

import type { Design } from "../../../battle/unit.ts";
import { DECK_SCALE } from "../../../grid/deck.ts";
import { type Cell, type Facing, headingFrom } from "../../../grid/facing.ts";
import { footprint } from "../../../grid/hull.ts";
import { pointsAlong } from "../../../grid/stroke.ts";
import { middleOf } from "../../../rules/gm/copy-paste.ts";
import type { Order } from "../../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../../rules/refusal.ts";
import type { Books, Scene } from "../../../rules/rulebook.ts";
import type { TraitValues } from "../../../rules/types/trait.ts";
import { createUnit } from "../../../rules/units/create-unit.ts";

const MAX_OBJECTS_PER_STROKE = 200;
const GAP_FEET = 15;

/** The things that take no turns. */
export function objectsIn(books: Books): Design[] {
  return books.flatMap(({ turns, catalogue }) => (turns ? [] : catalogue));
}

/** A boom or a pier is stretched to the length of a drag. */
export function stretchesToDrag({ length, beam }: Design): boolean {
  return length >= 4 * beam;
}

/** The order that lays objects along a line. */
export function placeObjectsOrder(scene: Scene, design: Design, line: readonly Cell[]): Order | Refusal {
  const { chart, settings } = scene.battle;
  const [from = { x: 0, y: 0 }, to = from] = [line[0], line.at(-1)];
  const facing: Facing = line.length > 1 ? headingFrom(from, to) : "east";
  const feet =
    Math.round((Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) * chart.scale) / DECK_SCALE) * DECK_SCALE;
  const traits: TraitValues = stretchesToDrag(design) && feet > 0 ? { length: feet } : {};
  const model = createUnit(scene, { type: design.type, x: 0, y: 0, facing, traits });
  if (isRefusal(model)) return model;
  const places = stretchesToDrag(design)
    ? [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }]
    : pointsAlong(line, model.length + GAP_FEET / chart.scale).slice(0, line.length > 1 ? -1 : 1);
  if (places.length > MAX_OBJECTS_PER_STROKE)
    return refuse(`One stroke lays at most ${MAX_OBJECTS_PER_STROKE} objects.`);
  const { width, height } = footprint(model);
  const units = places.map(({ x, y }, index) => ({
    ...model,
    id: `${model.id.replace(/-\d+$/, "")}-${index + 1}`,
    x: Math.round(x - width / 2),
    y: Math.round(y - height / 2),
  }));
  return { do: "paste", clipping: { units, scale: chart.scale, settings }, at: middleOf(units) };
}

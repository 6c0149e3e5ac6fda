import { PHYSICAL } from "../../battle/unit.ts";
import { PACE } from "../../rules/course.ts";
import { refuse } from "../../rules/refusal.ts";
import { capitalised } from "../../rules/words.ts";
import type { Figure, Yard } from "../../rules/yard.ts";
import type { Ship, ShipDesign } from "./ship.ts";

type Dial = Figure & { set(value: number): Partial<ShipDesign> };

function dials(design: ShipDesign): Dial[] {
  const { scores, hull, helm, actions, crew } = design;
  const dial = (
    section: string,
    label: string,
    value: number,
    least: number,
    most: number,
    set: Dial["set"],
    step = 1,
  ): Dial => ({
    key: `${section} ${label}`,
    kind: "count",
    section,
    label,
    value,
    least,
    most,
    step,
    set,
  });
  const evenly = (hands: number, count: number): number[] =>
    Array.from({ length: count }, (_, action) => Math.ceil((hands * (action + 1)) / count));
  return [
    dial("Hull", "Length (ft)", design.length, 10, 500, (length) => ({ length }), PACE),
    dial("Hull", "Beam (ft)", design.beam, 10, 200, (beam) => ({ beam }), PACE),
    dial("Hull", "AC", hull.ac, 1, 40, (ac) => ({ hull: { ...hull, ac } })),
    dial("Hull", "Hit points", hull.hp, 1, 100_000, (hp) => ({ hull: { ...hull, hp } })),
    dial("Hull", "Threshold", hull.threshold, 0, 200, (threshold) => ({ hull: { ...hull, threshold } })),
    dial("Hull", "Weapon slots", design.slots, 0, 20, (slots) => ({ slots })),
    ...PHYSICAL.map((ability) =>
      dial("Scores", capitalised(ability), scores[ability], 1, 30, (score) => ({
        scores: { ...scores, [ability]: score },
      })),
    ),
    dial("Helm and sails", "Helm AC", helm.ac, 1, 40, (ac) => ({ helm: { ...helm, ac } })),
    dial("Helm and sails", "Helm hit points", helm.hp, 1, 10_000, (hp) => ({ helm: { ...helm, hp } })),
    dial("Helm and sails", "Sails (ft)", design.sails, 10, 200, (sails) => ({ sails }), PACE),
    dial("Company", "Full crew", crew, 1, 9999, (hands) => ({ crew: hands, actions: evenly(hands, actions.length) })),
    dial("Company", "Passengers", design.passengers, 0, 9999, (passengers) => ({ passengers })),
    dial("Company", "Actions", actions.length, 1, 8, (count) => ({ actions: evenly(crew, count) })),
    ...actions.map((hands, place) =>
      dial("Company", `Crew for ${place + 1}`, hands, 1, crew, (needed) => ({ actions: actions.with(place, needed) })),
    ),
  ];
}

/** The book has no prices and no downtime, so its ships can only be altered. */
export const yard: Yard<Ship> = {
  book: "crewed",
  figures: dials,
  altered(design, key, value) {
    const altered = {
      ...design,
      ...dials(design)
        .find((dial) => dial.key === key)
        ?.set(Number(value)),
    };
    const rising = altered.actions.every((hands, place) => hands >= (altered.actions[place - 1] ?? 0));
    return rising ? altered : refuse("More actions cannot take fewer crew.");
  },
  bill: () => [],
  works: () => [],
};

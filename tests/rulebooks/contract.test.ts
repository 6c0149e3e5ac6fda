import { describe, expect, it } from "vitest";
import { ABILITIES, isGone } from "../../src/battle/unit.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { UNIT_VERBS } from "../../src/rules/orders.ts";
import { refusalReason } from "../../src/rules/refusal.ts";
import { bookOf } from "../../src/rules/rulebook.ts";
import { helmChoicesOf } from "../../src/rules/turns/helm-choices.ts";
import { planOrder } from "../../src/rules/turns/plan-order.ts";
import { traitsOf, traitValue, withTraits } from "../../src/rules/units/traits.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { CheckedTable, frozen } from "../soak/checked-table.ts";

/** The unit on its first turn, if it takes turns, with a sloop a little way off. */
function launch({ type }) {
  const units = [
    { id: "It", type, x: 0, y: 0, facing: "east" },
    ship("Skua", "sloop", { x: 2, y: 25, facing: "north" }),
  ];
  const table = battleOf({ wind: { toward: "east" }, units });
  return { table, scene: table.scene, unit: frozen(table.battle).units.find(({ id }) => id === "It") };
}

function valuesOf(trait) {
  const values = {
    flag: [true, false],
    text: ["gull"],
    dice: ["0", "100d100+9"],
    choice: trait.choices,
    count: [trait.least, trait.most],
  };
  if (trait.kind === "list") return [[], ...trait.choices.map((choice) => new Array(trait.most).fill(choice))];
  return [...values[trait.kind], ...(trait.blank ? [null] : [])];
}

it("gives every design its own type", () => {
  const types = BOOKS.flatMap(({ catalogue }) => catalogue.map(({ type }) => type));
  expect(types).toEqual([...new Set(types)]);
});

describe.each(BOOKS)("$name", (book) => {
  describe.each(book.catalogue)("$type", (design) => {
    it("is created undamaged, as plain JSON that fits its book's shapes", () => {
      const { scene, unit } = launch(design);
      expect(design.type).toMatch(/^[a-z]+\/[a-z-]+$/);
      expect(bookOf(scene, unit)).toBe(book);
      expect(unit).toStrictEqual(JSON.parse(JSON.stringify(unit)));
      expect(unit).toMatchObject({ hp: book.maxHp(unit, scene.battle.settings), conditions: [] });
      expect(book.schemas.design.safeParse(design).error).toBeUndefined();
      expect(book.schemas.state.safeParse(unit.state).error).toBeUndefined();
    });

    it("takes each trait to its limits, and can still be saved and shown", () => {
      const { scene, unit } = launch(design);
      for (const trait of traitsOf(scene, unit))
        for (const value of valuesOf(trait)) {
          const edited = withTraits(scene, unit, { [trait.key]: value });
          // Mounts and upgrade points may run out before a list does.
          if (trait.kind === "list" && value.length > 0 && book.traitConflict && "refused" in edited) continue;
          expect(traitValue(edited, trait.key), trait.key).toEqual(value);
          expect(book.schemas.state.safeParse(edited.state).error).toBeUndefined();
          expect(JSON.stringify([book.sheet(scene, edited), book.badges(scene, edited)])).not.toMatch(
            /undefined|NaN|null/,
          );
        }
    });

    it("gives chances between 0 and 1", () => {
      const { scene, unit } = launch(design);
      const attacks = [-40, 0, 40].map((bonus) => book.attackRollAgainst(unit, { bonus, cover: 2, disadvantages: [] }));
      const saves = ABILITIES.flatMap((ability) => [1, 40].map((dc) => book.savingThrow(scene, unit, { ability, dc })));
      const chances = [
        ...attacks.flatMap(({ hit, critical }) => [hit, hit - critical]),
        ...saves.map(({ chance }) => chance),
      ];
      expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    });

    it("is gone after overwhelming damage, and loses its turn", () => {
      const { table } = launch(design);
      table.edit("It", { hp: 1 }).damage("It", 99_999);
      expect(isGone(table.unit("It"))).toBe(true);
      expect(table.nextRound().battle.active).toBe("Skua");
    });

    it("answers every verb with a sentence of refusal or with events that replay, and changes nothing itself", () => {
      const { table } = launch(design);
      const checked = new CheckedTable(table);
      for (const verb of UNIT_VERBS) {
        const result = checked.give({ do: verb, unit: "It", at: "Skua" });
        if ("refused" in result) expect(result.refused).toMatch(/^[A-Z]/);
        else checked.undo(1);
      }
    });

    if (!book.turns) return;

    it("plans each order that it offers just as it is then decided", () => {
      const { scene, unit } = launch(design);
      const offers = [
        ...helmChoicesOf(scene, unit).flatMap(({ orders }) => orders),
        ...book.turns.toggles(scene, unit),
      ];
      const reasons = offers.map(({ order }) => refusalReason(decide(scene, order)));
      expect(offers.map(({ order }) => refusalReason(planOrder(scene, unit, order)))).toEqual(reasons);
      expect(reasons).toContain(null);
    });

    it("can always end its turn", () => {
      const { table } = launch(design);
      expect(table.end().battle.active).toBe("Skua");
    });
  });
});

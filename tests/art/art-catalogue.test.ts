import { describe, expect, it } from "vitest";
import type { Look } from "../../src/art/look.ts";
import { WEAPON_KINDS } from "../../src/rulebooks/skimmers/schema.ts";
import { ANIMAL_KINDS } from "../../src/rulebooks/vehicles/schema.ts";
import { paletteOf } from "../../src/view/panels/palette.ts";
import { battleOf } from "../helpers/battle.ts";
import { captures, DRAWN, lookOf, pictureOf, placesOf, planOf } from "../helpers/drawings.ts";

const ITEMS = paletteOf(battleOf({ units: [] }).scene)
  .flatMap(({ items }) => items)
  .filter(({ look }) => !look.token);
const FOAM = "#d8f3f5";

function drawn(type: string, kinds: string[], feet: number, down = false): Look {
  const team = { feet, animals: kinds.map((kind) => ({ kind, down })) };
  return lookOf(type, { length: planOf(type).length + feet, team });
}

function stalls(look: Look): number[][] {
  const pattern = /<g transform="translate\(([^)]*)\) scale\([^)]*\)"><use href="#[\w-]+"\/><use href="#harness"/g;
  return captures(pictureOf(look).svg, pattern).map((pair) => pair.split(" ").map(Number));
}

describe("the catalogues' drawings", () => {
  it.each(ITEMS)("has one for $type, in its proportions", ({ type, look }) => {
    expect(DRAWN).toContain(look.type);
    const { length, beam } = planOf(look.type);
    const own = look.length - (look.team?.feet ?? 0);
    if (type === look.type) expect([own, look.beam]).toEqual([length, beam]);
    else expect(own / look.beam / (length / beam)).toBeCloseTo(1, 0);
  });

  it.each(ITEMS.filter(({ actor }) => actor))("shows the side and each level of damage on $type", ({ look }) => {
    const looks = ([0, 1, 2, 3] as const).map((damage): Look => ({ ...look, livery: 0, damage }));
    expect(new Set([...looks, { ...look, livery: 1 }].map((each) => pictureOf(each).svg)).size).toBe(5);
  });

  it.each(WEAPON_KINDS)("gives a skimmer's %s a part of its own", (kind) => {
    const armed = lookOf("skimmers/juggernaut", { weapons: [{ kind, arc: "all", below: false }] });
    expect(placesOf(kind, armed)).toHaveLength(1);
  });

  it("draws an unknown weapon as a ballista", () => {
    const armed = lookOf("boats/riverboat", { weapons: [{ kind: "planks", arc: "all", below: false }] });
    expect(placesOf("ballista", armed)).toHaveLength(1);
  });

  it("laps only what floats with foam", () => {
    expect(pictureOf(lookOf("skimmers/frigate")).svg).toContain(FOAM);
    expect(pictureOf(lookOf("skimmers/frigate", { dry: true })).svg).not.toContain(FOAM);
    expect(pictureOf(lookOf("vehicles/wagon")).svg).not.toContain(FOAM);
  });

  it("turns an airship's envelope sheer over its people", () => {
    const sheer = /<g opacity="[\d.]+"><use href="#canopy"/;
    expect(pictureOf(lookOf("vehicles/airship", { peopled: true })).svg).toMatch(sheer);
    expect(pictureOf(lookOf("vehicles/airship")).svg).not.toMatch(sheer);
  });
});

describe("teams", () => {
  it.each([...ANIMAL_KINDS, "horse", "porter", "ox"])("draws the %s standing and fallen", (kind) => {
    for (const down of [false, true]) {
      const { svg } = pictureOf(drawn("vehicles/cart", [kind], 10, down));
      expect(svg).toContain(`<use href="#${down ? "fallen-" : ""}${kind === "ox" ? "beast" : kind}"/>`);
      expect(captures(svg, /\sid="(.*?)"/g)).toEqual(expect.arrayContaining(captures(svg, /href="#([\w-]+)/g)));
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  it("fills the foremost feet rank by rank, and leaves the wagon its own size", () => {
    const look = drawn("vehicles/wagon", ["warhorse", "camel", "mule"], 15);
    expect(stalls(look)).toEqual([
      [2.5, -2.5],
      [2.5, 2.5],
      [10, 0],
    ]);
    expect(pictureOf(look).svg).toContain("translate(-7.5) scale(1 1)");
    expect(pictureOf(look).width).toBeGreaterThanOrEqual(25);
  });

  it("puts a barge's animals in their cells, from port", () => {
    expect(stalls(drawn("vehicles/barge", ["mule", "mule"], 5))).toEqual([
      [30, -12.5],
      [30, -7.5],
    ]);
  });

  it("hitches nothing to wreckage", () => {
    expect(stalls({ ...drawn("vehicles/barge", ["mule"], 5), type: "objects/wreckage" })).toEqual([]);
  });
});

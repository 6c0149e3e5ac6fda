import { describe, expect, it } from "vitest";
import { ImageCache, imageLoaded$, setPictureSource } from "../../src/art/image-cache.ts";
import { LIVERIES } from "../../src/art/liveries.ts";
import { composePicture } from "../../src/art/unit-picture.ts";
import type { Chart } from "../../src/battle/battle.ts";
import { terrainOf } from "../../src/battle/spatial-queries.ts";
import { placeBackdrop, resampleTerrain, sampleGridUnder } from "../../src/formats/maps/place-backdrop.ts";
import { terrainFromColours, withoutSpecks } from "../../src/formats/maps/terrain-from-colours.ts";

const KINDS = { "~": "water", ",": "shallows", "#": "land", "^": "reef" };
const kindsOf = (...rows) => rows.flatMap((row) => row.split("").map((sign) => KINDS[sign]));
const block = (width, height, x = 0, y = 0) => ({ x, y, width, height });

describe("marking water", () => {
  const COLOURS = { b: [30, 90, 150], d: [15, 65, 120], t: [90, 190, 190], g: [80, 130, 60], k: [0, 0, 0] };
  function marked(rows, swatches, tolerance = 24) {
    const pixels = Uint8ClampedArray.from(
      rows.flatMap((row) => row.split("").flatMap((sign) => [...COLOURS[sign], 255])),
    );
    const picked = Object.entries(swatches).map(([sign, kind]: any) => ({ kind, colour: COLOURS[sign] }));
    return terrainFromColours(
      sampleGridUnder(block(rows[0].length / 2, 1)),
      { pixels, pixelsPerSample: 2 },
      picked,
      tolerance,
    );
  }

  it("takes in the darker shades of a colour, and is not misled by a printed grid", () => {
    expect(marked(["bbddkbttgg", "bbddbbttgb"], { b: "water" })).toEqual(kindsOf("~~~##"));
  });

  it("gives each colour to the nearest that was picked", () => {
    expect(marked(["bbddttgg", "bbddttgg"], { b: "water", t: "shallows", d: "land" })).toEqual(kindsOf("~#,#"));
    expect(marked(["bbgg", "bbgg"], { b: "water" }, 80)).toEqual(kindsOf("~~"));
  });

  it("can ignore specks, and keeps a thin pier", () => {
    const kinds = kindsOf("~#~~#~~", "~~~~#~~", "#######", "##~####");
    expect(withoutSpecks(sampleGridUnder(block(7, 4)), kinds)).toEqual(
      kindsOf("~~~~#~~", "~~~~#~~", "#######", "#######"),
    );
  });
});

describe("laying a picture", () => {
  const SEA: Chart = {
    scale: 5,
    drawnAt: 5,
    ground: "water",
    terrain: [{ kind: "reef", ...block(9, 1, -2) }],
    currents: [],
  };
  const laid = (chart, place, kinds): Chart => ({
    ...chart,
    ...placeBackdrop(chart, { picture: "a", ...place }, kinds, []),
  });

  it("covers what lay there, and nothing else", () => {
    expect(terrainOf(laid(SEA, block(3, 1), kindsOf("~#,"))).sample(block(5, 1, -1))).toEqual(kindsOf("^~#,^"));
  });

  it("carries the terrain along when it is aligned again, and does not pile up patches", () => {
    const first = laid({ ...SEA, terrain: [] }, block(3, 1), kindsOf("~#^"));
    const place = block(6, 2, 1);
    const second = laid(first, place, resampleTerrain(first, first.backdrop!, place));
    expect(terrainOf(second).sample(block(8, 2))).toEqual(kindsOf("~~~##^^~", "~~~##^^~"));
    const again = (chart) => laid(chart, place, resampleTerrain(chart, place, place));
    expect(again(again(second)).terrain).toEqual(again(second).terrain);
  });

  it("marks a map ten miles wide in as few dots as a small one", () => {
    const { columns, rows } = sampleGridUnder(block(10_560, 10_560));
    expect(columns * rows).toBeLessThan(91_000);
  });
});

describe("the GM's picture of a unit", () => {
  const look = {
    type: "vehicles/galley",
    length: 60,
    beam: 20,
    livery: 2,
    windFrom: null,
    sails: true,
    oars: false,
    damage: 0,
    weapons: [],
    portrait: { picture: "a", bow: "north" },
  } as const;
  const token = { initials: "Al", captain: false, posture: "standing" } as const;
  const own = { dataUrl: "data:own", width: 100, height: 300 };
  const svgOf = (changes, picture?) => composePicture({ ...look, ...changes }, new Map(), picture).svg;

  it.each([{}, { token }])("still shows its side and its damage (%#)", (kind) => {
    expect(svgOf(kind, own)).toContain('href="data:own"');
    expect(svgOf(kind, own)).toContain(LIVERIES[2].colour);
    expect(svgOf({ ...kind, damage: 2 }, own).length).toBeGreaterThan(svgOf({ ...kind, damage: 1 }, own).length);
    expect(svgOf(kind)).toEqual(svgOf({ ...kind, portrait: undefined }));
  });

  it("is asked for once, and again when a new source may have it", async () => {
    const cache = new ImageCache(2, (picture) => picture.text());
    const asked: string[] = [];
    setPictureSource(async (id) => void asked.push(id));
    expect([await cache.load("a"), cache.peek("a"), asked]).toEqual([undefined, undefined, ["a"]]);
    setPictureSource(async (id) => new Blob([id]));
    const seen: unknown[] = [];
    const watching = imageLoaded$.subscribe(() => seen.push(cache.peek("a")));
    await cache.load("a");
    watching.unsubscribe();
    expect(seen).toEqual(["a"]);
  });
});

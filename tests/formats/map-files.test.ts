import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isUniversalVttName } from "../../src/formats/maps/file-extensions.ts";
import { cellsUnder, gridInName, mapTitle, wholeCells } from "../../src/formats/maps/map-grid.ts";
import { checkMapSize, pictureHeader } from "../../src/formats/maps/picture-header.ts";
import { patchesFromSamples, sampleGridOver } from "../../src/formats/maps/sample-grid.ts";
import { readUniversalVtt } from "../../src/formats/maps/universal-vtt.ts";
import { wallPatches } from "../../src/formats/maps/walls.ts";
import { cellsOf, contains } from "../../src/grid/rect.ts";
import { png } from "../helpers/png.ts";

const PICTURE = png(60, 40, [[0, 0, 200]]);
const line = (...places) => places.flatMap((x, index) => (index % 2 ? [] : [{ x, y: places[index + 1] }]));

function fileWith(changes = {}, origin = { x: 40, y: 10 }) {
  const resolution = { map_origin: origin, map_size: { x: 6, y: 4 }, pixels_per_grid: 10 };
  return JSON.stringify({ format: 0.3, resolution, lights: [], image: PICTURE.toString("base64"), ...changes });
}

function plan(text, cellsPerSquare = 1) {
  const { grid, walls } = readUniversalVtt(text);
  const place = cellsUnder(grid, cellsPerSquare);
  const [area, patches] = [wholeCells(place), wallPatches(walls, place)];
  expect(patches.flatMap(cellsOf).filter((cell) => !contains(area, cell))).toEqual([]);
  const marks = cellsOf(area).map((cell) => (patches.some((patch) => contains(patch, cell)) ? "#" : "."));
  return marks.join("").match(new RegExp(`.{${area.width}}`, "g"));
}

describe("a Universal VTT file", () => {
  it("gives its grid and its picture", () => {
    const { grid, picture } = readUniversalVtt(fileWith());
    expect(grid).toEqual({ columns: 6, rows: 4, left: 0, top: 0 });
    expect(picture).toEqual({ type: "image/png", width: 60, height: 40, bytes: new Uint8Array(PICTURE) });
    expect(["a.dd2vtt", "A.DF2VTT", "a.uvtt.json", "a.json"].map(isUniversalVttName)).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it("has walls less its origin, clipped to the picture", () => {
    const walls = [line(0, 11, 43, 11), line(46, 12, 46, 90), line(2, 2, 9, 9), line(41, 9, 45, 9)];
    expect(plan(fileWith({ line_of_sight: walls }))).toEqual(["......", "###...", ".....#", ".....#"]);
  });

  it("has solid objects and shut doors, and leaves an open door open", () => {
    const text = fileWith({
      line_of_sight: [line(40, 11, 41, 11), line(42, 11, 44, 11), line(45, 11, 46, 11)],
      objects_line_of_sight: [line(40.2, 13.2, 40.8, 13.2, 40.8, 13.8, 40.8, 13.8)],
      portals: [
        { bounds: line(41, 11, 42, 11), closed: true, rotation: 0 },
        { bounds: line(44, 11, 45, 11), closed: false },
      ],
    });
    expect(plan(text)).toEqual(["......", "####.#", "......", "#....."]);
  });

  it("leaves no gap at a corner or along a slant", () => {
    expect(plan(fileWith({ line_of_sight: [line(40, 12, 42, 12, 42, 10)] }))).toEqual([
      "..#...",
      "..#...",
      "###...",
      "......",
    ]);
    expect(plan(fileWith({ line_of_sight: [line(40, 10, 43, 13)] }))).toEqual(["##....", ".##...", "..#...", "......"]);
  });

  it("leaves open a passage one square wide, round a bend too", () => {
    const walls = [line(42, 10, 42, 13, 45, 13), line(43, 10, 43, 12, 45, 12)];
    expect(plan(fileWith({ line_of_sight: walls }))).toEqual([".#.#..", ".#.##.", ".#....", ".####."]);
  });

  it("leaves solid a pillar one square wide", () => {
    const pillar = line(42, 11, 43, 11, 43, 12, 42, 12, 42, 11);
    expect(plan(fileWith({ line_of_sight: [pillar] }))?.[1]).toBe("..##..");
  });

  it("keeps walls thin on squares of 10 ft, and the grid true on a crop inside a square", () => {
    const text = fileWith({ line_of_sight: [line(41, 10, 41, 11)] });
    expect(plan(text, 2)?.slice(0, 3)).toEqual(["..#.........", "..#.........", "............"]);
    expect(readUniversalVtt(fileWith({}, { x: 40.25, y: 10 })).grid).toMatchObject({ left: 0.75, top: 0 });
  });

  it("may name its picture, have none, or hold it as an address", () => {
    const read = (image) => readUniversalVtt(fileWith({ image }));
    expect(read("C:\\maps\\bay.png")).toMatchObject({ picture: null, picturePath: "C:\\maps\\bay.png" });
    expect(read(undefined)).toMatchObject({ picture: null, picturePath: null });
    expect(read(`data:image/png;base64,${PICTURE.toString("base64").replace(/.{76}/g, "$&\r\n")}`)).toEqual(
      readUniversalVtt(fileWith()),
    );
  });

  it("reads the same as people type it", () => {
    const clean = fileWith({ line_of_sight: [line(40.5, 11, 43, 11)] });
    const typed = clean.replace("map_size", "Map Size").replace("40.5", '" 40.5"').replace(/}$/, ",\r\n// done\r\n}");
    expect(readUniversalVtt(typed)).toEqual(readUniversalVtt(clean));
  });

  it.each([
    ['{ "units": [] }', "not a Universal VTT map"],
    [fileWith().slice(0, -30), "cut off"],
    [fileWith().replace('"x":6', '"x":0'), "resolution.map_size.x: 0 should be a number from 1 to 2000"],
    [fileWith({ line_of_sight: [[{ x: 1 }]] }), "line_of_sight[0][0].y: This is missing"],
    [fileWith({ image: "not base64!" }), "not in base64"],
    [fileWith({ image: "AAAA" }), "not a PNG, a JPEG or a WebP"],
  ])("says what is wrong (%#)", (text, cause) => {
    expect(() => readUniversalVtt(text)).toThrow(cause);
  });
});

describe("a picture", () => {
  it.each([
    ["River [10x15].png", 1400, 2100, [10, 15]],
    ["Bay_Gridless_30x20_200ppi.webp", 6000, 4000, [30, 20]],
    ["Bay_Gridless_30x20_200ppi.webp", 3000, 2000, [30, 20]],
    ["Turned 15 X 10.PNG", 1400, 2100, [10, 15]],
    ["Cove 2 (22×17) 3080x2380.jpg", 3080, 2380, [22, 17]],
    ["Cove 3080x2380 140 DPI.jpg", 3080, 2380, [22, 17]],
    ["Strait-70px.jpg", 735, 350, [10.5, 5]],
    ["Wallpaper 1920x1080.jpg", 1920, 1080, null],
    ["Cropped 30x20.jpg", 1000, 1000, null],
    ["Nought 0x0 0ppi.jpg", 1000, 1000, null],
  ])("called %s, of %i×%i pixels, has its grid read", (name, width, height, counts) => {
    const grid = gridInName(name, { width, height });
    expect(grid && [grid.columns, grid.rows]).toEqual(counts);
  });

  it("names its battle", () => {
    const names = ["River [10x15].png", "Bay_Gridless_30x20_200ppi.webp", "simple-beach.dd2vtt", "30x20.png"];
    expect(names.map(mapTitle)).toEqual(["River", "Bay", "Simple beach", "Map"]);
  });

  it("is refused by its header if it is too large", () => {
    const vast = Buffer.from(PICTURE);
    vast.writeUInt32BE(40_000, 16);
    expect(() => pictureHeader(vast)).toThrow("40000×40 pixels");
    expect(() => checkMapSize(2 ** 30)).toThrow("limit of 128 MB");
  });
});

it("covers every dot of a lattice once, with its own kind", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const pattern = fc.array(fc.constantFrom("land", "land", "reef", null), { minLength: 144, maxLength: 144 });
  const covers = fc.property(side, side, fc.constantFrom(20, 200), pattern, (width, height, most, kinds: any) => {
    const lattice = sampleGridOver({ x: -3, y: 2, width, height }, most);
    const patches = patchesFromSamples(lattice, kinds);
    for (const cell of cellsOf({ x: -4, y: 1, width: width + 2, height: height + 2 })) {
      const dot = Math.floor((cell.y - 2) / lattice.grain) * lattice.columns + Math.floor((cell.x + 3) / lattice.grain);
      const wanted = contains(lattice.area, cell) && kinds[dot] ? [kinds[dot]] : [];
      expect(patches.filter((patch) => contains(patch, cell)).map(({ kind }) => kind)).toEqual(wanted);
    }
  });
  fc.assert(covers, { seed: 1, numRuns: 40 });
});

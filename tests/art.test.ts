import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LIVERIES } from "../src/art/liveries.ts";
import type { Look } from "../src/art/look.ts";
import { pictureOf } from "../src/art/picture.ts";
import { planOf } from "../src/art/plan.ts";

const WINDS = ["fore", "aft", "port", "starboard", null] as const;
const TYPES = ["vehicles", "objects"].flatMap((folder) =>
  readdirSync(new URL(`../assets/art/${folder}`, import.meta.url)).map(
    (file) => `${folder}/${file.replace(".svg", "")}`,
  ),
);

function lookOf(type: string, changes: Partial<Look> = {}): Look {
  const { length, beam } = planOf(type);
  return {
    type,
    length,
    beam,
    livery: 0,
    windFrom: "port",
    sails: true,
    oars: true,
    damage: 0,
    weapons: [],
    ...changes,
  };
}

function captures(svg: string, pattern: RegExp): string[] {
  return [...svg.matchAll(pattern)].map(([, capture = ""]) => capture);
}

function placesOf(part: string, look: Look): number[][] {
  const pattern = new RegExp(`href="#${part}" transform="translate\\((.*?)\\)`, "g");
  return captures(pictureOf(look).svg, pattern).map((pair) => pair.split(" ").map(Number));
}

describe("ship art", () => {
  it.each(TYPES)("draws %s as a self-contained picture that covers its footprint", (type) => {
    expect(planOf(type).artwork).not.toBe(planOf("unknown").artwork);
    for (const windFrom of WINDS) {
      const look = lookOf(type, { windFrom, damage: 3 });
      const { svg, width, height } = pictureOf(look);
      const ids = captures(svg, /\sid="(.*?)"/g);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids).toEqual(expect.arrayContaining(captures(svg, /(?:href="|url\()#([\w-]+)/g)));
      expect(svg).not.toMatch(/NaN|undefined|Infinity|<filter|<text|<image/);
      expect(svg).toContain(`viewBox="${-width / 2} ${-height / 2} ${width} ${height}"`);
      expect(width).toBeGreaterThanOrEqual(look.length);
      expect(height).toBeGreaterThanOrEqual(look.beam);
      expect(width).toBeLessThan(look.length * 1.35 + 12);
    }
  });

  it("shows every change of wind, sail, oar, damage and side", () => {
    const changes: Partial<Look>[] = [
      ...WINDS.map((windFrom) => ({ windFrom })),
      ...([1, 2, 3] as const).map((damage) => ({ damage })),
      { sails: false },
      { oars: false },
      { livery: null },
    ];
    const pictures = changes.map((change) => pictureOf(lookOf("vehicles/galley", change)).svg);
    expect(new Set(pictures).size).toBe(changes.length);
  });

  it("tells sides apart without their colours", () => {
    const shapes = LIVERIES.map((_, livery) =>
      captures(pictureOf(lookOf("vehicles/sloop", { livery })).svg, /\sd="(.*?)"/g).join(""),
    );
    expect(new Set(shapes).size).toBe(LIVERIES.length);
  });

  it("spreads a lower battery along the side that mounts it", () => {
    const weapons = Array.from({ length: 16 }, () => ({ kind: "ballista", arc: "port", below: true }) as const);
    const ports = placesOf("gunport", lookOf("vehicles/man-of-war", { weapons }));
    expect(new Set(ports.map(([x]) => x)).size).toBe(16);
    for (const [, y] of ports) expect(y).toBeLessThan(-16);
  });

  it("keeps old scars where they were as damage mounts", () => {
    const scarred = placesOf("breach", lookOf("vehicles/carrack", { damage: 1 }));
    const crippled = placesOf("breach", lookOf("vehicles/carrack", { damage: 2 }));
    expect(crippled.length).toBeGreaterThan(scarred.length);
    expect(crippled.slice(0, scarred.length)).toEqual(scarred);
  });

  it("stretches a plain hull to the size of an unknown type", () => {
    const { width, height } = pictureOf(lookOf("vehicles/junk", { length: 200, beam: 30, livery: null }));
    expect(width / 200).toBeCloseTo(1.1, 1);
    expect(height).toBeGreaterThan(30);
    expect(height).toBeLessThan(42);
  });
});

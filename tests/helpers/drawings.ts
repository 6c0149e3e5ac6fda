import { readdirSync, readFileSync } from "node:fs";
import * as plan from "../../src/art/drawing.ts";
import type { Look } from "../../src/art/look.ts";
import * as picture from "../../src/art/unit-picture.ts";

const ART = new URL("../../assets/art/", import.meta.url);
export const DRAWN = readdirSync(ART).flatMap(typesIn);
const DRAWINGS = new Map(DRAWN.map((name) => [name, readFileSync(new URL(`${name}.svg`, ART), "utf8")]));

export const planOf = (type: string) => plan.parseDrawing(type, DRAWINGS);

/** Drawn from only what the app would have fetched for it. */
export const pictureOf = (look: Look) =>
  picture.composePicture(look, new Map(picture.drawingsNeededFor(look).map((name) => [name, DRAWINGS.get(name)])));

export function typesIn(folder: string): string[] {
  return readdirSync(new URL(folder, ART)).map((file) => `${folder}/${file.replace(".svg", "")}`);
}

export function lookOf(type: string, changes: Partial<Look> = {}): Look {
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

export function captures(svg: string, pattern: RegExp): string[] {
  return [...svg.matchAll(pattern)].map(([, capture = ""]) => capture);
}

export function placesOf(part: string, look: Look): number[][] {
  const pattern = new RegExp(`href="#${part}" transform="translate\\((.*?)\\)`, "g");
  return captures(pictureOf(look).svg, pattern).map((pair) => pair.split(" ").map(Number));
}

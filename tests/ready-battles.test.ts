import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openBattleFile } from "../src/files/battle-file.ts";
import { BOOKS } from "../src/rulebooks/registry.ts";
import { decide } from "../src/rules/decide.ts";
import { nextStep } from "./skipper.ts";

function fought(file, seed) {
  const text = readFileSync(`assets/battles/${file}`, "utf8");
  let { battle } = openBattleFile(text, { books: BOOKS, name: file, seed }).timeline;
  while (!battle.outcome && battle.round <= 20) {
    const scene = { battle, books: BOOKS };
    const result = decide(scene, nextStep(scene).order);
    expect(result).toHaveProperty("battle");
    ({ battle } = result as any);
  }
  return battle;
}

test.each(readdirSync("assets/battles"))("%s is decided in about ten rounds", (file) => {
  const battles = [1, 2].map((seed) => fought(file, seed));

import { describe, expect, it } from "vitest";
import { parseDiceText, parseNumber, parseText } from "../../src/ui/widgets/field-parsers.ts";

const COUNT = { min: -10, max: 5000 };
const SPEED = { min: 0, max: 100, step: 5, unit: "ft" } as const;
const DIAGONAL = { min: 7, max: 200, step: "any", unit: "in" } as const;

describe("a number as people type it", () => {
  it.each([
    ["12", COUNT, 12],
    [" +3 ", COUNT, 3],
    ["−4", COUNT, -4],
    ["-0", COUNT, 0],
    ["1,000", COUNT, 1000],
    ["1 000", COUNT, 1000],
    ["12.0", COUNT, 12],
    ["１２", COUNT, 12],
    ["30 ft.", SPEED, 30],
    ["30'", SPEED, 30],
    ["10 Yards", SPEED, 30],
    ["9 m", SPEED, 30],
    ['55"', DIAGONAL, 55],
    ["55″", DIAGONAL, 55],
    ["31,5", DIAGONAL, 31.5],
    ["140 cm", DIAGONAL, 55.12],
    ["1.4m", DIAGONAL, 55.12],
    ["25%", { min: 0, max: 100, unit: "%" } as const, 25],
  ])("reads %s", (text, limits, value) => expect(parseNumber(text, limits)).toEqual({ value }));

  it.each(["", "fast", "-", "5001", "-11", "1.5", "1e3", "0x10", "1,00,0", "3 4", "5'6\"", "9".repeat(400)])(
    "names the limits for %s",
    (text) => expect(parseNumber(text, COUNT)).toEqual({ problem: "Type a whole number from -10 to 5,000." }),
  );

  it("names the step, a unit that it cannot use, and what a length came to", () => {
    const advice = "Type a multiple of 5 from 0 to 100 ft.";
    expect(parseNumber("32", SPEED)).toEqual({ problem: advice });
    expect(parseNumber("6 knots", SPEED)).toEqual({ problem: `This field cannot use “knots”. ${advice}` });
    expect(parseNumber("30 px", SPEED)).toEqual({ problem: `This field cannot use “px”. ${advice}` });
    expect(parseNumber("60 m", SPEED)).toEqual({ problem: `That is 195 ft. ${advice}` });
    expect(parseNumber("3 cm", COUNT)).toEqual({ problem: expect.stringContaining("“cm”") });
  });

  it("takes a limit as the message rounds it, and stays within the true one", () => {
    const limits = { min: 1 / 3, max: 2 / 3, step: "any" } as const;
    expect(parseNumber("1", limits)).toEqual({ problem: "Type a number from 0.33 to 0.67." });
    expect(parseNumber("0.33", limits)).toEqual({ value: 1 / 3 });
    expect(parseNumber("0.67", limits)).toEqual({ value: 2 / 3 });
  });
});

it("says why dice or a name cannot be used", () => {
  expect(parseDiceText("3d10+2")).toEqual({ value: "3d10+2" });
  expect(parseDiceText("999d999")).toEqual({ problem: expect.stringContaining("at most 200 dice") });
  expect(parseText("Tern", 4)).toEqual({ value: "Tern" });
  for (const text of ["", "Petrel"]) expect(parseText(text, 4)).toEqual({ problem: "Type 1 to 4 characters." });
});

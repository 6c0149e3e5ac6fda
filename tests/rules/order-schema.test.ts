import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { UNIT_ORDER_FIELDS, unitOrderSchema } from "../../src/rules/orders.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { sound, unsound } from "./order-types.ts";

it("an order with another verb's field does not compile", () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module preserve";
  const tsc = ["node_modules/typescript/bin/tsc", ...options.split(" "), "tests/rules/order-types.ts"];
  expect(spawnSync(process.execPath, tsc, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
}, 120_000);

it("an order that compiles passes the schema unchanged", () => {
  expect(sound.map((order) => unitOrderSchema.parse(order))).toEqual(sound);
});

it("an order that does not compile does not come through the schema as it is", () => {
  for (const order of unsound) expect(unitOrderSchema.safeParse(order).data).not.toEqual(order);
});

it("an order from outside keeps only its own verb's fields, and none that the program alone may set", () => {
  const extras = { ammo: "chain", blind: true, area: { name: "Fireball" } };
  const read = (verb) => unitOrderSchema.parse({ do: verb, unit: "Gull", ...extras });
  expect(read("anchor")).toEqual({ do: "anchor", unit: "Gull" });
  expect(read("load")).toEqual({ do: "load", unit: "Gull", ammo: "chain" });
  expect(read("cast")).toEqual({ do: "cast", unit: "Gull" });
});

it("a field means the same in every verb that has it, as the script reader assumes", () => {
  for (const { shape } of unitOrderSchema.def.options)
    for (const [key, field] of Object.entries(shape))
      if (key !== "do") expect(field.def.innerType ?? field, key).toBe(UNIT_ORDER_FIELDS[key]);
});

it("a script's step takes the fields that its order declares", () => {
  const table = battleOf({ units: [ship("Lark", "airship")], script: [{ do: "climb", rise: "10 ft" }] });
  expect(table.unit("Lark").state.rise).toBe(10);
});

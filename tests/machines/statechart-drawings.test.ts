import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { battleMachine } from "../../src/machines/battle/battle-machine.ts";
import { toolMachine } from "../../src/machines/tool/tool-machine.ts";
import { mermaidOf } from "../helpers/statechart.ts";

const PAGE = "../../docs/development/architecture.md";

it("the architecture page draws the machines as they are, or `npm run statecharts` redraws them", async () => {
  const drawings = [
    mermaidOf(battleMachine.states.stage, "TB"),
    mermaidOf(battleMachine.states.activity, "TB"),
    mermaidOf(toolMachine.states.hand, "LR"),
  ];
  const page = readFileSync(new URL(PAGE, import.meta.url), "utf8");
  const redrawn = page.replaceAll(/(?<=```mermaid\n)[^`]*(?=```)/g, () => `${drawings.shift()}\n`);
  expect(drawings).toEqual([]);
  await expect(redrawn).toMatchFileSnapshot(PAGE);
});

import { readdirSync, readFileSync } from "node:fs";
import { type StatBlock, statBlockSchema } from "../../src/rulebooks/creatures/stat-block.ts";

/** Every entry of the bestiary's files. */
export const MONSTERS: readonly StatBlock[] = readdirSync("assets/bestiary").flatMap((file) =>
  JSON.parse(readFileSync(`assets/bestiary/${file}`, "utf8")).map((entry) => statBlockSchema.parse(entry)),
);

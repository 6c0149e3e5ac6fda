import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { oldestBrowsers } from "../../scripts/browsers/plugin.js";
import { scratchFolder } from "../helpers/command.ts";

function folderOf(files) {
  const root = scratchFolder();
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

function built({ library = "", styles = "" }) {
  const root = folderOf({
    "index.html": '<script type="module">import "compass"; import "./page.css";</script>',
    "node_modules/compass/index.js": library,
    "page.css": styles,
  });
  return build({ root, configFile: false, logLevel: "silent", plugins: [oldestBrowsers()], build: { write: false } });
}

test.each([
  [{ library: "console.log(Promise.withResolvers())" }, "Promise.withResolvers is not in chrome 108, safari 16.4"],
  [{ library: "console.log(window.seen.isSubsetOf(window.all))" }, ".isSubsetOf is not in chrome 108"],
  [{ library: "console.log(window.seen.values().map(String))" }, "Iterator.map is not in chrome 108"],
  [{ library: "requestIdleCallback(console.log)" }, "requestIdleCallback is not in safari 16.4"],
  [{ styles: "p { color: color-mix(in srgb, var(--side), red) }" }, "color-mix() is not in chrome 108"],
  [{ styles: "p { grid-template-columns: subgrid }" }, "subgrid is not in chrome 108"],
  [{ styles: "details::details-content { display: flex }" }, ":details-content is not in chrome 108"],
])("the build refuses %j", async (page, words) => {
  await expect(built(page)).rejects.toThrow(words);
});

test("the build takes what is polyfilled or guarded", async () => {
  const library = "console.log(window.ships.toSorted())";
  const styles = "@supports (field-sizing: content) { textarea { field-sizing: content } }";
  const { output }: any = await built({ library, styles });
  expect(output[0].code).toContain("toSorted:");
});

test("the type check refuses what an oldest browser's DOM lacks, and only that", () => {
  const source = folderOf({
    "paint.ts": `export function paint(brush: CanvasRenderingContext2D, form: HTMLFormElement): AbortSignal {
      form.reset();
      brush.reset();
      brush.filter = "blur(1px)";
      return AbortSignal.any([AbortSignal.timeout(1)]);
    }`,
  });
  const { status, stdout } = spawnSync(process.execPath, ["scripts/browsers/check-types.js", source], {
    encoding: "utf8",
  });
  expect(status).not.toBe(0);
  expect(stdout.match(/(?<=Property ')\w+/g)).toEqual(["reset", "filter", "any"]);
});

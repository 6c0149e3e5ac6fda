// Runs the type checker against a DOM that has only what all the oldest browsers have.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { compatData, lackingIn } from "./oldest.js";

/** The source asks for these before it uses them, or loses nothing where they are ignored. */
const OPTIONAL = [
  "Navigator/vibrate",
  "HTMLSelectElement/showPicker",
  "CanvasRenderingContext2D/imageSmoothingQuality",
];

/** TypeScript links each declaration to its page on MDN. */
const DECLARATION =
  /(docs\/Web\/API\/([\w/]+)\)\s*\*\/\s*(?:readonly |get |declare (?:function|var) )?)(\w+)(?=\??[(<:])/g;

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** This has no link. Streams can be iterated from Chromium 124. */
const STREAM_ITERATION = /interface ReadableStream<R = any> \{\s*\[Symbol\.asyncIterator\][^}]*\}/;

function oldestDom() {
  const { api } = compatData();
  const compiler = folderOf(`@typescript/typescript-${process.platform}-${process.arch}`);
  return readFileSync(join(compiler, "lib/lib.dom.d.ts"), "utf8")
    .replace(STREAM_ITERATION, "")
    .replaceAll(DECLARATION, (whole, before, page, name) => {
      const [owner, member] = page.split("/");
      const isTooNew = lackingIn(api[owner]?.[member] ?? api[member]).length > 0 && !OPTIONAL.includes(page);
      return isTooNew ? `${before}${name}_tooNew` : whole;
    });
}

const folder = mkdtempSync("node_modules/.types-");
const [dom, include] = [join(folder, "node_modules/@typescript/lib-dom"), resolve(process.argv[2] ?? "src")];
mkdirSync(dom, { recursive: true });
writeFileSync(join(dom, "index.d.ts"), oldestDom());
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({ extends: resolve("tsconfig.json"), compilerOptions: { libReplacement: true }, include: [include] }),
);
const { status } = spawnSync(process.execPath, [join(folderOf("typescript"), "bin/tsc"), "-p", folder], {
  stdio: "inherit",
});
rmSync(folder, { recursive: true });
if (status !== 0)
  console.error(
    "If the DOM lacks something that is named above, one of the oldest browsers does: see docs/development/testing.md.",
  );
process.exitCode = status ?? 1;

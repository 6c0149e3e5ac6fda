import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { tooNewInScript } from "./script-features.js";
import { tooNewInStyles } from "./style-features.js";

const POLYFILLS = "src/app/polyfills.ts";
const POLYFILLED = [".toReversed", ".toSorted", ".toSpliced", ".with"];
const TOO_OLD = "src/app/too-old.js";

/** Styles that lose nothing but polish where they are unknown. Any other belongs inside `@supports`. */
const OPTIONAL_STYLES = /^(cursor|resize|scrollbar-)/;

/** For each library, what it uses only where it finds it, never reaches here, or has a method of its own called. */
const HARMLESS = {
  "@noble/curves": [".toHex"],
  "@noble/hashes": ["Uint8Array.fromHex", ".fromHex", ".toHex"],
  colord: [".toHex"],
  "engine.io-client": ["WebTransport"],
  fflate: ["Error.captureStackTrace", ".captureStackTrace"],
  "pixi.js": [
    ".handle",
    ".toHex",
    ".resize",
    ".copyTo",
    ".toArray",
    ".requestVideoFrameCallback",
    ".cancelVideoFrameCallback",
  ],
  preact: [".moveBefore"],
  rxjs: [".setImmediate", ".clearImmediate"],
  "workbox-precaching": [".handle"],
  "workbox-routing": [".handle"],
  zod: ["Error.captureStackTrace", ".when"],
};

function faultsInModule(id, code, source) {
  const library = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/"))?.[1];
  // Our own source is checked more exactly, with its types, by `check-types.js`.
  if (!library || library === "core-js") return [];
  const excused = [...POLYFILLED, ...(HARMLESS[library] ?? [])];
  // Bundling has dropped the module's imports, which leaves their names looking like globals.
  const imported = new Set(source.match(/\bimport\b[^"'(]*/g)?.flatMap((names) => names.split(/\W+/)));
  return tooNewInScript(code).filter(([name]) => !excused.includes(name) && !imported.has(name.replace(/\b\..*/, "")));
}

function faultsIn(file, build) {
  if (file.fileName.endsWith(".css"))
    return [[file.fileName, tooNewInStyles(String(file.source)).filter(([name]) => !OPTIONAL_STYLES.test(name))]];
  return Object.entries(file.modules ?? {}).map(([id, { code }]) => [
    id,
    faultsInModule(id, code ?? "", build.getModuleInfo(id)?.code ?? ""),
  ]);
}

/** Makes a build run in the oldest browsers, and fails one that would not. */
export function oldestBrowsers() {
  return {
    name: "oldest-browsers",
    apply: "build",
    enforce: "post",
    // The check takes a second, of which the bundler would warn at every build.
    options: (given) => ({ ...given, checks: { ...given.checks, bundlerTimings: false } }),
    transform(code, id) {
      if (this.getModuleInfo(id)?.isEntry)
        return { code: `import ${JSON.stringify(resolve(POLYFILLS))};${code}`, map: null };
    },
    transformIndexHtml: {
      order: "pre",
      handler: () => [{ tag: "script", children: readFileSync(TOO_OLD, "utf8"), injectTo: "head" }],
    },
    generateBundle(_, bundle) {
      const lines = Object.values(bundle)
        .flatMap((file) => faultsIn(file, this))
        .flatMap(([file, faults]) =>
          faults.map(([name, browsers]) => `${file}: ${name} is not in ${browsers.join(", ")}`),
        );
      if (lines.length > 0)
        this.error(["Too new for the oldest browsers (see docs/development/testing.md):", ...lines].join("\n"));
    },
  };
}

import { basename } from "node:path";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { TARGETS } from "./scripts/browsers/oldest.js";
import { oldestBrowsers } from "./scripts/browsers/plugin.js";
import { precompressed } from "./scripts/precompress.js";

/** What the players' join form has in common with the GM's page. It must not wait for the rest of that. */
const SHARED_WITH_JOIN_FORM =
  /node_modules\/(preact|rxjs|tslib|zod|core-js|@noble|@fontsource)\/|vite\/(preload-helper|modulepreload-polyfill)|src\/(app\/polyfills|browser\/(preferences|random-id|last-input|uncaught)|ui\/(styles\.ts|widgets\/button))|^(?!.*multiplayer\/joining).*\.(css|svg)$/;

/** All but the code of each page's own. */
const SHARED_AT_START =
  /^(?!.*(\.html|src\/app\/(main|players-main|offline\/)|src\/features\/multiplayer\/(joining\/|line\/|protocol\/)))/;

/**
 * Pixi would bundle these though the board never uses them: events, filters, masks, shaders, sprite sheets,
 * video, `Texture.from` and `Graphics.svg`. Each is left as an empty class of its name.
 */
const withoutPixiExtras = {
  name: "without-pixi-extras",
  load: {
    filter: {
      id: /pixi\.js.*((browser|webworker)All|lib.(rendering|spritesheet).init|SVGParser|MaskFilter|DefaultShader)\.mjs$/,
    },
    handler: (id: string) => `export class ${basename(id, ".mjs")} {}`,
  },
};

/** d3-zoom would bundle d3's transitions and colours, though the cameras glide by themselves and start none. */
const withoutZoomTransitions = {
  name: "without-zoom-transitions",
  load: {
    filter: { id: /node_modules.d3-(transition|interpolate)./ },
    handler: () => `import { selection } from "d3-selection";
      export const interpolateZoom = null;
      export function interrupt() {}
      selection.prototype.interrupt = function () { return this; };`,
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  publicDir: isSsrBuild ? false : "assets/installed",
  plugins: [
    withoutPixiExtras,
    withoutZoomTransitions,
    !isSsrBuild && oldestBrowsers(),
    !isSsrBuild && precompressed(),
    !isSsrBuild &&
      VitePWA({
        strategies: "injectManifest",
        srcDir: "src/app/offline",
        filename: "service-worker.ts",
        // The plugin's own tags would point to the wrong place from `display/`.
        manifest: false,
        injectRegister: false,
        injectManifest: {
          globPatterns: ["**/*"],
          globIgnores: ["**/*.{br,gz}"],
          rollupFormat: "iife",
          buildPlugins: { vite: [oldestBrowsers(), { name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        },
      }),
  ],
  worker: { plugins: () => [oldestBrowsers()] },
  // Preact runs the same components in a tenth of the bytes, which the first load needs.
  resolve: { alias: { "react-dom": "preact/compat", react: "preact/compat" } },
  // The command is bundled too, apart from its dependencies, since it starts faster as one file.
  ssr: {
    noExternal: true,
    external: [
      "@redis/client",
      "@socket.io/redis-adapter",
      "commander",
      "env-paths",
      "open",
      "proper-lockfile",
      "proxy-addr",
      "rate-limiter-flexible",
      "send",
      "socket.io",
      "untun",
      "write-file-atomic",
    ],
  },
  build: isSsrBuild
    ? { outDir: "dist/host", target: "node20", rolldownOptions: { output: { chunkFileNames: "[name].js" } } }
    : {
        outDir: "dist/app",
        target: TARGETS,
        chunkSizeWarningLimit: 1200,
        license: { fileName: "licences.md" },
        // The icons carry "use client", which means nothing without a React server.
        rolldownOptions: {
          input: ["index.html", "display/index.html"],
          checks: { moduleLevelDirective: false },
          // Left alone, what a page starts with is split into a file for each set of later parts that share it.
          output: {
            codeSplitting: {
              groups: [
                { name: "base", tags: ["$initial"], test: SHARED_WITH_JOIN_FORM },
                { name: "start", tags: ["$initial"], test: SHARED_AT_START },
              ],
            },
          },
        },
      },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000, isolate: false },
}));

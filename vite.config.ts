import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";

/** All but the code of each page's own. */
const SHARED_AT_START =
  /^(?!.*(\.html|src\/app\/(main|offline\/|guest\/)|src\/(panels\/)?players\/|styles\/(audience|phone)))/;

export default defineConfig(({ isSsrBuild }) => ({
  base: "./",
  publicDir: isSsrBuild ? false : "assets/installed",
  plugins: [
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
          rollupFormat: "iife",
          buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
        },
      }),
  ],
  // Preact runs the same components in a tenth of the bytes, which the first load needs.
  resolve: { alias: { "react-dom": "preact/compat", react: "preact/compat" } },
  // The command is bundled too, apart from its dependencies, since it starts faster as one file.
  ssr: {
    noExternal: true,
    external: ["commander", "env-paths", "open", "rate-limiter-flexible", "sirv", "socket.io", "write-file-atomic"],
  },
  build: isSsrBuild
    ? { outDir: "dist/host", target: "node20", rolldownOptions: { output: { chunkFileNames: "[name].js" } } }
    : {
        outDir: "dist/app",
        chunkSizeWarningLimit: 1200,
        license: { fileName: "licences.md" },
        // The icons carry "use client", which means nothing without a React server.
        rolldownOptions: {
          input: ["index.html", "display/index.html"],
          checks: { moduleLevelDirective: false },
          // Left alone, what a page starts with is split into a file for each set of later parts that share it.
          output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"], test: SHARED_AT_START }] } },
        },
      },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 60_000, isolate: false },
}));

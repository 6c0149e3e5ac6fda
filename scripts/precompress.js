import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

/** Brotli's highest quality takes ten times as long, which only the bulk of a first load is worth. */
function brotliOptions(path) {
  return { params: { [constants.BROTLI_PARAM_QUALITY]: /^(base|start|registry)-/.test(basename(path)) ? 11 : 9 } };
}

/** Writes each script and style sheet compressed as well. Browsers take Brotli only over https, and so gzip is needed too. */
export function precompressed() {
  return {
    name: "precompressed",
    async writeBundle({ dir }, bundle) {
      const paths = Object.keys(bundle).flatMap((name) => (/^assets\/.*\.(js|css)$/.test(name) ? join(dir, name) : []));
      await Promise.all(
        paths.map(async (path) => {
          const bytes = await readFile(path);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, brotliOptions(path)));
          await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
        }),
      );
    },
  };
}

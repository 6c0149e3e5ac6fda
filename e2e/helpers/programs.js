import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where the first of these programs is on the PATH, if any is. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

// Loaded before the host, so that it dies at the same byte on any machine: a signal from outside would race the disk.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

fs.promises.appendFile = async (path, text) => {
  fs.appendFileSync(path, text.slice(0, text.length / 2));
  process.kill(process.pid, "SIGKILL");
};
syncBuiltinESMExports();

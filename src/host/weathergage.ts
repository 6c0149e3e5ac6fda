#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError } from "commander";
import { version } from "../../package.json";
import { FileFault } from "../files/json-text.ts";
import { saveText } from "../files/save.ts";
import { codeOf, openFile } from "./open-file.ts";
import { jsonReport, logReport, printable, refusalLines } from "./report.ts";

/** Browsers keep each address's storage apart, so the port stays the same from one evening to the next. */
const DEFAULT_PORT = 4747;
const UNUSABLE_INPUT = 2;

function readPort(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65_535)
    throw new InvalidArgumentError("Use a whole number from 0 to 65535.");
  return Number(typed);
}

function fail(message: string, status: number): void {
  console.error(printable(message));
  process.exitCode = status;
}

async function runServer(file: string | undefined, options: { port: number; open: boolean }): Promise<void> {
  const { port } = options;
  const opened = file === undefined ? null : await openFile(file);
  const battle = opened && saveText(opened.timeline);
  const { serve } = await import("./serve.ts");
  const folder = fileURLToPath(new URL("../app", import.meta.url));
  try {
    const address = await serve({ folder, port, battle });
    const refusals = opened ? refusalLines(opened) : [];
    console.log([`Weathergage is at ${address}`, "Press Ctrl+C to stop.", ...refusals].join("\n"));
    if (options.open)
      await (await import("open")).default(address).catch(() => console.log("Open that address in your browser."));
  } catch (error) {
    const cause = { EADDRINUSE: "is in use, perhaps by another Weathergage", EACCES: "is not allowed" }[
      codeOf(error) ?? ""
    ];
    if (!cause) throw error;
    fail(`Port ${port} ${cause}. Choose another with --port.`, 1);
  }
}

const program = new Command("weathergage")
  .description("A battle map that knows the rules of naval combat.")
  .version(version);

program
  .command("serve", { isDefault: true })
  .description("serve the app on this computer alone, and open it in the browser")
  .argument("[file]", "a scenario or saved battle to open")
  .option("--port <number>", "the port to listen on; 0 picks a free one", readPort, DEFAULT_PORT)
  .option("--no-open", "do not open the browser")
  .action(runServer);

program
  .command("play")
  .description("run a scenario's script and print the battle log")
  .argument("<file>", "a scenario or saved battle")
  .option("--json", "print the final state as JSON instead")
  .action(async (file: string, { json }: { json?: boolean }) =>
    console.log((json ? jsonReport : logReport)(await openFile(file))),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof FileFault)) throw error;
  fail(error.message, UNUSABLE_INPUT);
}

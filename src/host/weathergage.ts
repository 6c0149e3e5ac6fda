#!/usr/bin/env node
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";
import { version } from "../../package.json";
import { ROUND_LIMIT } from "../ai/simulation/round-limit.ts";
import { FileError } from "../formats/file-error.ts";
import type { SimulateOptions } from "./commands/simulate.ts";
import { errorCode } from "./file-errors.ts";
import { printable } from "./printable.ts";
import { DEFAULT_LIMITS } from "./relay/limits.ts";
import { TUNNEL_COMMAND } from "./tunnel/tunnel-output.ts";

// Each subcommand imports its own modules, so that it does not wait for the others' to load.

/** Browsers keep separate storage for each port, so the port must stay the same from one run to the next. */
const DEFAULT_PORT = 4747;
const APP_FOLDER = fileURLToPath(new URL("../app", import.meta.url));
const BAD_INPUT_STATUS = 2;
const DEFAULT_RUNS = 200;
const MAX_RUNS = 1_000_000;
const MAX_ROUNDS = 10_000;

function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    if (!/^-?\d+$/.test(typed) || Number(typed) < min || Number(typed) > max)
      throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
    return Number(typed);
  };
}

function fail(message: string, status: number): void {
  console.error(printable(message));
  process.exitCode = status;
}

function joinLine([address]: readonly string[]): string {
  return address
    ? `Players join at ${address} with the code under Invite on your screen.`
    : "This computer is on no network, so nobody can join yet.";
}

function failToListen(error: unknown, port: number): void {
  const cause = { EADDRINUSE: "is in use, perhaps by another Weathergage", EACCES: "is not allowed" }[
    errorCode(error) ?? ""
  ];
  if (!cause) throw error;
  fail(`Port ${port} ${cause}. Choose another with --port.`, 1);
}

async function runHub(options: {
  port: number;
  lan?: boolean;
  redis?: string;
  rooms: number;
  seats: number;
  idle: number;
}): Promise<void> {
  const { port, lan = false, redis, rooms, seats, idle } = options;
  const { startHub } = await import("./server/hub.ts");
  const adapter = redis
    ? await (await import("./relay/redis-adapter.ts")).redisAdapter(redis, console.error).catch((error: unknown) => {
        // The address may hold a password, so it is not repeated.
        fail(`Redis cannot be used: ${errorCode(error) ?? String(error)}`, 1);
        process.exit();
      })
    : undefined;
  try {
    const limits = { rooms, seats, idleSeconds: idle };
    const address = await startHub({ folder: APP_FOLDER, port, lan, limits, adapter });
    const reach = lan
      ? "Other computers can reach it on the same port."
      : "Only this computer and its proxy can reach it.";
    console.log(`Weathergage is at ${address}\nThis hub keeps no files. ${reach}\nPress Ctrl+C to stop.`);
  } catch (error) {
    failToListen(error, port);
    // The connections to Redis would keep it running.
    process.exit();
  }
}

async function runServer(
  file: string | undefined,
  options: { port: number; open: boolean; lan?: boolean; data: string },
): Promise<void> {
  const { port, lan = false } = options;
  const data = resolve(options.data);
  const { battle = null, remarks = [] } =
    file === undefined ? {} : await (await import("./commands/serve-file.ts")).battleToServe(file);
  const { startServer } = await import("./server/server.ts");

  try {
    const { link, keyFailure, addresses } = await startServer({ folder: APP_FOLDER, data, port, battle, lan });
    const joinLines = addresses ? [joinLine(addresses)] : [];
    console.log(
      [
        `Weathergage is at ${link}`,
        "That link has the key to your battles, so keep it to yourself.",
        ...(keyFailure instanceof Error
          ? [`The key could not be stored (${keyFailure.message}), so the link lasts only until you stop this command.`]
          : []),
        ...joinLines,
        `Battles are kept in ${printable(data)}`,
        "Press Ctrl+C to stop.",
        ...remarks,
      ].join("\n"),
    );
    if (options.open)
      await (await import("open")).default(link).catch(() => console.log("Open that link in your browser."));
  } catch (error) {
    failToListen(error, port);
  }
}

const program = new Command("weathergage")
  .description("A battle map that knows the rules of naval combat.")
  .version(version);

program
  .command("serve", { isDefault: true })
  .description("serve the app, and open it in the browser")
  .argument("[file]", "a scenario or saved battle to open")
  .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
  .option("--lan", "let players' phones and TVs on this network join from the start; the Invite button can do so too")
  .option(
    "--data <folder>",
    "where to keep battles, designs and pictures",
    envPaths("weathergage", { suffix: "" }).data,
  )
  .option("--no-open", "do not open the browser")
  .action(runServer);

program
  .command("hub")
  .description("serve the app and rooms to many GMs, and keep no files")
  .option("--port <number>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), DEFAULT_PORT)
  .option("--lan", "let other computers reach it; without it, only this computer and its proxy are served")
  .addOption(
    new Option("--redis <url>", "share rooms with the hubs that use this Redis or Valkey").env("WEATHERGAGE_REDIS"),
  )
  .option("--rooms <number>", "the most rooms at once", wholeNumber(1, 100_000), DEFAULT_LIMITS.rooms)
  .option("--seats <number>", "the most devices in a room", wholeNumber(1, 1000), DEFAULT_LIMITS.seats)
  .option("--idle <seconds>", "how long a room may be idle", wholeNumber(1, 604_800), DEFAULT_LIMITS.idleSeconds)
  .action(runHub);

program
  .command("play")
  .description("run a scenario's script and print the battle log")
  .argument("<file>", "a scenario or saved battle")
  .option("--json", "print the final state as JSON instead")
  .action(async (file: string, { json }: { json?: boolean }) => {
    const { openFile } = await import("./commands/open-file.ts");
    const { jsonReport, logReport } = await import("./commands/play-report.ts");
    console.log((json ? jsonReport : logReport)(await openFile(file)));
  });

program
  .command("simulate")
  .description("let computer captains fight a battle out many times, and print the odds")
  .argument("<file>", "a scenario or saved battle")
  .option(
    "--runs <number>",
    `how many times to fight it, from 1 to ${MAX_RUNS}`,
    wholeNumber(1, MAX_RUNS),
    DEFAULT_RUNS,
  )
  .option(
    "--rounds <number>",
    `the rounds after which a run is undecided, from 1 to ${MAX_ROUNDS}`,
    wholeNumber(1, MAX_ROUNDS),
    ROUND_LIMIT,
  )
  .option(
    "--seed <number>",
    "a whole number for the dice (default: the file's, or else a new one)",
    wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  )
  .option("--json", "print the odds as JSON instead")
  .action(async (file: string, options: SimulateOptions) =>
    (await import("./commands/simulate.ts")).simulate(file, options),
  );

program
  .command("import")
  .description("convert a file of creatures, ships or a map, and say what it holds")
  .argument(
    "<file>",
    "stat blocks as text, 5etools homebrew, a Foundry actor, a D&D Beyond character, a Universal VTT map, or a PNG, JPEG or WebP of a map",
  )
  .option("--out <file>", "write a file that the app opens; without it, nothing is written")
  .option("--force", "let --out replace a file that is already there")
  .option("--square <pixels>", "the width of a picture's squares (default: by its name)", wholeNumber(1, 10_000))
  .option("--json", "print what it holds as JSON instead")
  .action(async (file: string, options: object) => (await import("./commands/import.ts")).importFile(file, options));

program
  .command("schema")
  .description("print the JSON Schema of a scenario file")
  .action(async () => {
    const { scenarioJsonSchema: scenarioSchema } = await import("../formats/scenario/json-schema.ts");
    const { FULL_BOOKS } = await import("../rulebooks/full-registry.ts");
    console.log(JSON.stringify(scenarioSchema(FULL_BOOKS), null, 2));
  });

program
  .command(`${TUNNEL_COMMAND} <url> <config>`, { hidden: true })
  .action(async (url: string, config: string) =>
    (await import("./tunnel/tunnel-process.ts")).runTunnelProcess(url, config),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof FileError)) throw error;
  fail(error.message, BAD_INPUT_STATUS);
}

// Plays the random battles and fuzzes the readers. A worker does the work, so that a hang or a runaway heap ends it
// and is reported with its seed.
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { Argument, program } from "commander";
import { fuzz, READERS } from "./fuzz-readers.ts";
import { randomBattle } from "./random-battle.ts";
import { randomCompany } from "./random-company.ts";
import { randomSkirmish } from "./random-skirmish.ts";

const FIGHTS = { battle: randomBattle, skirmish: randomSkirmish, company: randomCompany };
const BATTLES = 10_000;
const INPUTS = 1000;
const HEAP_MB = 256;
const SECONDS_EACH = 3;
/** A creature that flies 300 ft has 15,000 squares to choose from at each step. A company fights too. */
const SECONDS_A_SKIRMISH = 15;

interface Job {
  readonly parts: readonly string[];
  readonly seed?: number;
  readonly from: number;
  readonly count?: number;
}

const cpuSeconds = () => Object.values(process.cpuUsage()).reduce((sum, each) => sum + each) / 1e6;

async function work({ parts, seed: only, from, count }: Job): Promise<void> {
  const trace = only === undefined ? undefined : (step) => parentPort.postMessage({ say: step });
  for (const part of parts) {
    const counts = new Map<string, number>();
    const tally = (what: string) => counts.set(what, (counts.get(what) ?? 0) + 1);
    const [first, seeds] = only === undefined ? [from, count ?? (part === "battle" ? BATTLES : INPUTS)] : [only, 1];
    const began = cpuSeconds();
    for (let seed = first; seed < first + seeds; seed++) {
      parentPort.postMessage({ begun: `${part} --seed ${seed}` });
      try {
        await (part in FIGHTS ? FIGHTS[part](seed, tally, trace) : fuzz(part, seed, tally, trace));
      } catch (error) {
        parentPort.postMessage({ fault: trace ? error.stack : String(error).slice(0, 200) });
      }
    }
    const counted = [...counts].map(([what, times]) => `${what} ${times}`).sort();
    parentPort.postMessage({ say: `${part}, in ${Math.round(cpuSeconds() - began)} s: ${counted.join(", ")}` });
  }
}

function supervise(job: Job): void {
  const worker = new Worker(new URL(import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: HEAP_MB / 2 },
  });
  let [current, began, faults] = ["", Infinity, 0];
  const fail = (fault: string) => {
    faults++;
    console.error(`npm run soak -- ${current}\n  ${fault}`);
  };
  // Processor time, so that a busy machine is not taken for a hang.
  const watch = setInterval(() => {
    const limit = /^(skirmish|company) /.test(current) ? SECONDS_A_SKIRMISH : SECONDS_EACH;
    if (cpuSeconds() - began < limit) return;
    began = Infinity;
    fail(`It took more than ${limit} s.`);
    void worker.terminate();
  }, 500);
  worker
    .on("message", ({ begun, fault, say }) => {
      if (begun) [current, began] = [begun, cpuSeconds()];
      else if (fault) fail(fault);
      else console.log(say);
    })
    .on("error", (error) => fail(String(error)))
    .on("exit", () => {
      clearInterval(watch);
      console.log(faults > 0 ? `Faults: ${faults}` : "Clean");
      process.exitCode = faults > 0 ? 1 : 0;
    });
}

if (isMainThread) {
  const all = Object.keys({ ...FIGHTS, ...READERS });
  program
    .name("npm run soak --")
    .addArgument(
      new Argument("[parts...]", "the battles, the skirmishes, the companies, or a reader")
        .choices(all)
        .default(all, "all"),
    )
    .option("--seed <seed>", "run one seed, and print each order or the input", Number)
    .option("--from <seed>", "the first seed", Number, 0)
    .option("--count <seeds>", `in place of ${BATTLES} battles, and ${INPUTS} of each other part`, Number)
    .action((parts, options) => supervise({ parts, ...options }))
    .parse();
} else await work(workerData);

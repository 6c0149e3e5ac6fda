// The computer captains: how often they win, whether they run aground, and how long a round takes.

/** The captains were tuned on seeds below this. */
const FIRST_SEED = 60_000;
const FIGHTS = 100;
const ROUNDS = 3;
const WARM_UPS = 4;

function medianRound({ melee, afterRound }, count, seed) {
  let battle = melee(count, seed);
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    battle = afterRound(battle);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)];
}

export async function measure(report, { bundled }) {
  const fights = await bundled("e2e/bench/fights.ts");
  const [cold] = Array.from({ length: WARM_UPS }, (_, index) => medianRound(fights, 500, FIRST_SEED + 2 + index));
  report("Computer-run round, 500 ships, before the code is warm", cold, "ms");
  const [hundreds, thousands] = [500, 5000].map((count) => medianRound(fights, count, FIRST_SEED + 1));
  report("Computer-run round, 500 ships", hundreds, "ms", { atMost: 250 });
  report("Computer-run round, 5,000 ships", thousands, "ms");
  report("Round of 5,000 against 500", thousands / hundreds, "times", { atMost: 15 });

  const results = Array.from({ length: FIGHTS }, (_, index) =>
    ["blue", "red"].map((side) => fights.fight(FIRST_SEED + index, side)),
  ).flat();
  const sum = (key) => results.reduce((total, result) => total + Number(result[key]), 0);
  report(`Captains' wins in ${results.length} mirrored fights`, (100 * sum("won")) / results.length, "%", {
    atLeast: 80,
  });
  report("Fights left undecided", results.length - sum("decided"), "fights");
  report(`Groundings in ${sum("turns")} turns`, sum("groundings"), "times");
  report("Groundings where a safe order existed", sum("avoidable"), "times", { atMost: 0 });
}

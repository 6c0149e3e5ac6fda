// Whether aiming at a part or loading special shot is a choice: each habit should pay in one fight and cost in another.

const RUNS = 100;
const STANDARD_SHIPS = ["keelboat", "sailing-ship", "warship", "galley"];

export async function measure(report, { bundled }) {
  const { FIGHTS, HABITS, results, twins, winsIn } = await bundled("e2e/bench/gunnery.ts");
  const wins = {};
  for (const habit of Object.keys(HABITS)) {
    wins[habit] = Object.entries(FIGHTS).map(([name, fight]) => {
      const share = winsIn(results(fight, habit, RUNS));
      report(`Wins in ${name}: ${habit}`, share, "%");
      return share;
    });
    const gains = wins[habit].map((share, fight) => share - wins.hull[fight]);
    if (habit === "hull") continue;
    report(`Best gain over the hull: ${habit}`, Math.max(...gains), "points", { atLeast: 10 });
    report(
      `Worst loss to the hull: ${habit}`,
      -Math.min(...gains),
      "points",
      habit === "computer" ? { atMost: 10 } : { atLeast: 5 },
    );
  }
  for (const ship of STANDARD_SHIPS) {
    const rounds = results(twins(`crewed/${ship}`), "computer", RUNS, "computer").map((run) => run.rounds);
    report(`Duel of crewed/${ship}`, rounds.sort((a, b) => a - b)[RUNS / 2], "rounds", { atLeast: 5, atMost: 10 });
  }
}

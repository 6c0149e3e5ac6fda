// Whether aiming at a part or loading special shot is a choice: no habit should win by itself, and the computer's
// judgement should not lose.

const RUNS = 400;
const TYPES = ["vehicles/brigantine", "vehicles/galleon", "crewed/sailing-ship", "crewed/warship"];

export async function measure(report, { bundled }) {
  const { HABITS, winsWith } = await bundled("e2e/bench/gunnery.ts");
  for (const type of TYPES)
    for (const habit of Object.keys(HABITS))
      report(
        `Wins of ${type} with ${habit}`,
        winsWith(habit, type, RUNS),
        "%",
        habit.includes("computer") ? { atLeast: 45 } : { atMost: 60 },
      );
}

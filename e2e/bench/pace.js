// How the computer's duels of twins go: how long they take, whether they end, and whether they are even.

const RUNS = 50;
const CHANNEL_RUNS = 10;
const MIRROR_RUNS = 2400;
const MIRRORED = ["vehicles/galleon", "vehicles/sloop", "crewed/trireme"];

export async function measure(report, { bundled }) {
  const { ARMED, EVERYWHERE, fought, medianRounds, OPEN, VEHICLES } = await bundled("e2e/bench/duels.ts");
  for (const type of ARMED)
    report(`Duel of ${type}`, medianRounds(fought(type, OPEN, RUNS)), "rounds", { atLeast: 5, atMost: 10 });

  for (const pace of ["brisk", "printed"]) {
    const runs = VEHICLES.flatMap((type) => fought(type, EVERYWHERE, CHANNEL_RUNS, pace));
    const undecided = (100 * runs.filter(({ outcome }) => !outcome).length) / runs.length;
    report(`Undecided in ${runs.length} ${pace} duels`, undecided, "%", { atMost: 2 });
  }

  for (const type of MIRRORED) {
    const winners = fought(type, ["abeam"], MIRROR_RUNS).flatMap(({ outcome }) => outcome?.winner ?? []);
    const share = (100 * winners.filter((side) => side === "blue").length) / winners.length;
    report(`One side's wins in ${MIRROR_RUNS} mirrored duels of ${type}`, share, "%", { atLeast: 48, atMost: 52 });
  }
}

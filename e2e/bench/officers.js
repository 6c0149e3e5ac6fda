// What each office is worth when the computer plays it.

const TYPE = "vehicles/brigantine";
/** Enough for a standard error of about 1.5 points. */
const PAIRS = 350;
const PAIRS_OF_FIVE = 40;
const PACE_RUNS = 12;
const FIVE = ["captain", "master", "gunner", "bosun", "lookout"];
const TYPES_WITH_FIVE = [TYPE, "vehicles/sloop", "crewed/trireme"];
const ROUNDS = { atLeast: 5, atMost: 10 };

export async function measure(report, { bundled }) {
  const { ARMED, foughtWithOfficers, OFFICE_RULES, usualRounds } = await bundled("e2e/bench/officer-duels.ts");
  for (const [office, { orders }] of Object.entries(OFFICE_RULES)) {
    const { wins, error, rounds, given } = foughtWithOfficers(TYPE, [office], PAIRS);
    report(`What a ${office} adds to the wins (±${error.toFixed(1)})`, wins - 50, "points", { atLeast: 3, atMost: 15 });
    report(`Duel with a ${office}`, rounds, "rounds", ROUNDS);
    const counts = orders.map(({ name }) => given[name] ?? 0);
    const [most, all] = [Math.max(...counts), counts.reduce((sum, count) => sum + count)];
    const { name } = orders[counts.indexOf(most)];
    report(`Share of the ${office}'s commonest order, ${name}`, (100 * most) / all, "%", { atMost: 75 });
  }
  for (const type of TYPES_WITH_FIVE) {
    const { wins, error } = foughtWithOfficers(type, FIVE, PAIRS_OF_FIVE);
    report(`Wins of a ${type} with five officers (±${error.toFixed(1)})`, wins, "%", { atLeast: 70 });
    const matched = foughtWithOfficers(type, FIVE, PAIRS_OF_FIVE, true);
    report(`  against the same five without offices (±${matched.error.toFixed(1)})`, matched.wins, "%");
  }
  report("Duel of any armed type, with every default setting", usualRounds(ARMED, PACE_RUNS), "rounds", ROUNDS);
}

// What each office is worth when the computer plays it.

const RUNS = 1000;
const TYPES = ["vehicles/brigantine", "crewed/trireme"];
const FIVE = ["captain", "master", "gunner", "bosun", "lookout"];

export async function measure(report, { bundled }) {
  const { foughtWithOfficers, OFFICE_RULES } = await bundled("e2e/bench/officer-duels.ts");
  for (const type of TYPES) {
    const five = foughtWithOfficers(type, FIVE, RUNS);
    report(`Wins of a ${type} with five officers`, five.wins, "%", { atLeast: 70 });
    const { rounds } = foughtWithOfficers(type, [], RUNS);
    report(`Duel of ${type} with morale`, rounds, "rounds", { atLeast: 5, atMost: 10 });
    for (const [office, { orders }] of Object.entries(OFFICE_RULES)) {
      const { wins, given } = foughtWithOfficers(type, [office], RUNS);
      report(`What a ${office} adds to a ${type}'s wins`, wins - 50, "points", { atLeast: 3, atMost: 15 });
      const counts = orders.map(({ name }) => given[name] ?? 0);
      const share = (100 * Math.max(...counts)) / counts.reduce((sum, count) => sum + count);
      report(`Share of that ${office}'s commonest order`, share, "%", { atMost: 90 });
    }
  }
}

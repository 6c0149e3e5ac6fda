// How often a duel of twins sees a disaster, and whether duels still end at night and in bad weather.

const RUNS = 10;
const WEATHER_RUNS = 1;
const WEATHERS = {
  "by moonlight": { light: "moonlight" },
  "in the dark": { light: "dark" },
  "in mist": { weather: "mist" },
  "in a storm with heavy seas": { weather: "storm", seas: "heavy" },
};

const share = (runs, key) => (100 * runs.filter((run) => run[key]).length) / runs.length;

export async function measure(report, { bundled }) {
  const { WARSHIPS, foughtWithHazards, medianRounds } = await bundled("e2e/bench/hazards.ts");
  const runs = WARSHIPS.flatMap((type) => foughtWithHazards(type, RUNS));
  report(`Duels of ${runs.length} that see a disaster`, share(runs, "disaster"), "%", { atLeast: 40, atMost: 60 });
  report("Duels in which a ship founders", share(runs, "foundered"), "%", { atMost: 5 });
  report("Duel with disasters", medianRounds(runs), "rounds", { atLeast: 5, atMost: 10 });
  for (const [name, settings] of Object.entries(WEATHERS)) {
    const duels = WARSHIPS.flatMap((type) => foughtWithHazards(type, WEATHER_RUNS, settings));
    report(`Duel ${name}`, medianRounds(duels), "rounds", { atMost: 15 });
    report(`Duels decided ${name}`, share(duels, "decided"), "%", { atLeast: 90 });
  }
}

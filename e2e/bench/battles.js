const CLASSES = ["brigantine", "frigate", "caravel", "galleon", "cutter", "carrack", "galley"];

/** Two fleets in alternate columns, in range of each other, between a coast and a reef, with a current running. */
export function fleetBattle(ships) {
  const columns = Math.ceil(Math.sqrt(ships));
  const [width, height] = [columns * 44, Math.ceil(ships / columns) * 32];
  return {
    name: `${ships} ships`,
    seed: 7,
    wind: { toward: "east" },
    terrain: [
      { kind: "shallows", shape: "oval", x: -20, y: -60, width, height: 50 },
      { kind: "land", shape: "oval", x: -10, y: -62, width: width - 20, height: 44 },
      { kind: "reef", shape: "oval", x: width, y: 20, width: 12, height: 30 },
    ],
    currents: [{ x: -50, y: height / 2, width: width + 100, height: 14, toward: "west", speed: 10 }],
    units: Array.from({ length: ships }, (_, index) => ({
      type: `vehicles/${CLASSES[index % CLASSES.length]}`,
      side: index % 2 ? "red" : "blue",
      x: (index % columns) * 44,
      y: Math.floor(index / columns) * 32,
      facing: "east",
      speed: 20,
    })),
  };
}

/** The same ships as two fleets, one far astern of the other, so that none has anything to do but sail. */
export function fleetsUnderWay(ships) {
  const battle = fleetBattle(ships);
  const middle = Math.ceil(Math.sqrt(ships)) * 22;
  const units = battle.units.map((unit) =>
    unit.x < middle ? { ...unit, side: "blue", x: unit.x - 260 } : { ...unit, side: "red" },
  );
  return { ...battle, terrain: battle.terrain.filter(({ kind }) => kind !== "reef"), currents: [], units };
}

export function handedOver(battle, stance) {
  return { ...battle, units: battle.units.map((unit) => ({ ...unit, stance })) };
}

/** A galley under oars, with its people sheltering so that every turn is its own. */
export function crowdedGalley(people) {
  const galleys = Math.ceil(people / 150);
  return {
    name: `${people} people`,
    seed: 7,
    units: [
      ...Array.from({ length: galleys }, (_, index) => ({
        id: `galley-${index}`,
        type: "vehicles/galley",
        side: "red",
        x: (index % 4) * 44,
        y: Math.floor(index / 4) * 44,
        facing: "east",
        propulsion: "oars",
        speed: 10,
      })),
      ...Array.from({ length: people }, (_, index) => ({
        type: "creatures/character",
        name: `Hand ${index + 1}`,
        side: "red",
        aboard: `galley-${index % galleys}`,
        role: "sheltering",
      })),
    ],
  };
}

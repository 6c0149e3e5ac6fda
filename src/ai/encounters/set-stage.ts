import type { Battle, Terrain } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { isFitToGo, musterCompany } from "../../company/battles/muster.ts";
import type { Company } from "../../company/company.ts";
import { companyScene, vehiclesOf } from "../../company/scene.ts";
import type { Region } from "../../company/voyage/voyage.ts";
import { rngStateFromSeed } from "../../dice/roller.ts";
import { contactResult } from "../../rules/movement/obstacles.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Books, Scene } from "../../rules/rulebook.ts";
import { mainstayOf } from "./estimates.ts";
import type { EncounterRequest, Ground } from "./request.ts";
import { type EncounterStage, flagshipOf } from "./stage.ts";

const TERRAIN_OF: Readonly<Record<Ground, Terrain>> = { sea: "water", land: "land", desert: "sand" };
const GROUND_OF: Readonly<Record<Region, Ground>> = { sea: "sea", country: "land", desert: "desert" };

function canCross(scene: Scene, vehicle: Unit, ground: Ground): boolean {
  return contactResult(scene, vehicle, TERRAIN_OF[ground]) === "passes";
}

/** The ground that suits its vehicles: the sea if any can go nowhere else, and the desert if any can go anywhere. */
export function usualGroundOf(company: Company, books: Books): Ground {
  const scene = companyScene(company, { books, yards: [] });
  const vehicles = vehiclesOf(company, scene).filter((vehicle) => isFitToGo(scene, vehicle));
  if (vehicles.some((vehicle) => !canCross(scene, vehicle, "land"))) return "sea";
  return vehicles.some((vehicle) => canCross(scene, vehicle, "sea")) ? "desert" : "land";
}

/** What the company's voyage says of the day: the ground, the weather, and any enemy that has been sighted. */
export function conditionsOf(
  company: Company,
  books: Books,
): Pick<EncounterRequest, "kind" | "ground" | "weather" | "seas" | "wind"> {
  const { voyage } = company;
  if (!voyage) return { kind: "pirates", ground: usualGroundOf(company, books) };
  const { sky: weather, seas, wind } = voyage.weather;
  return { kind: voyage.sighted ?? "pirates", ground: GROUND_OF[voyage.chart.region], weather, seas, wind };
}

/** Puts the company as it now stands on bare ground. Vehicles that cannot go there stay behind, and their people walk. */
export function setStage(company: Company, request: EncounterRequest, books: Books): EncounterStage | Refusal {
  const { ground, light, weather, seas, wind = "east", seed } = request;
  const home = companyScene(company, { books, yards: [] });
  const bare: Battle = {
    ...home.battle,
    units: [],
    chart: { ...home.battle.chart, ground: TERRAIN_OF[ground], terrain: [] },
    wind,
    settings: {
      ...home.battle.settings,
      hullPoints: "brisk",
      ...(light && { light }),
      ...(weather && { weather }),
      ...(seas && ground === "sea" && { seas }),
    },
    rngState: rngStateFromSeed(seed),
  };
  const without = vehiclesOf(company, home).flatMap((vehicle) => (canCross(home, vehicle, ground) ? [] : vehicle.id));
  const battle = musterCompany({ battle: bare, books }, company, { at: { x: 0, y: 0 }, facing: "east", without });
  if (isRefusal(battle)) return battle;
  const stage = { battle, books, request, side: battle.secrets.players[0] ?? "" };
  if (ground === "sea" && !flagshipOf(stage))
    return refuse(`${company.name} has no vessel that is fit to fight. Repair one, or choose a fight ashore.`);
  return mainstayOf(stage, stage.side).length > 0 ? stage : refuse(`${company.name} has nobody fit to fight.`);
}

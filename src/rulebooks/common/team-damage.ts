import type { Unit } from "../../battle/unit.ts";

type VehicleWithTeam = Pick<Unit, "partDamage"> & { readonly state: { readonly team: readonly string[] } };

/** The damage to a vehicle's parts once its team has changed. Of each kind, the worst hurt are the ones that leave. */
export function partDamageAfterTeamChange(
  { partDamage, state }: VehicleWithTeam,
  before: VehicleWithTeam,
): Unit["partDamage"] {
  const idsOf = (team: readonly string[], kind: string): string[] =>
    team.filter((each) => each === kind).map((_, place) => `${kind}-${place + 1}`);
  let damage = partDamage;
  for (const kind of new Set(before.state.team)) {
    const [old, kept] = [idsOf(before.state.team, kind), idsOf(state.team, kind)];
    if (kept.length >= old.length) continue;
    const losses = old.map((id) => partDamage[id] ?? 0).sort((a, b) => a - b);
    damage = Object.fromEntries([
      ...Object.entries(damage).filter(([id]) => !old.includes(id)),
      ...kept.map((id, place) => [id, losses[place] ?? 0] as const).filter(([, lost]) => lost > 0),
    ]);
  }
  return damage;
}

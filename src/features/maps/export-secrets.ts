import type { Battle } from "../../battle/battle.ts";
import { isShroud } from "../../battle/player-sight.ts";
import { hasFog } from "../../battle/secrets.ts";
import { limitsSight } from "../../battle/weather.ts";
import { battleView } from "../../view/battle-view.ts";
import { applyDelta } from "../../view/players/apply-delta.ts";
import { StateDiffer } from "../../view/players/state-differ.ts";
import type { Screen } from "../../view/screen.ts";

function screenWith(screen: Screen, battle: Battle): Screen {
  const scene = { ...screen.scene, battle };
  return { ...screen, scene, battle: battleView(scene), forPlayers: true };
}

/** The screen with the battle as the players' own screens have it. */
export function withoutSecrets(screen: Screen): Screen {
  return screenWith(screen, applyDelta(null, new StateDiffer(screen.scene.books, screen.timeline).snapshot()).battle);
}

/** The screen with nothing hidden and no fog, unless it has no such secrets. */
export function withSecretsRevealed(screen: Screen): Screen | null {
  const { battle } = screen.timeline;
  const hidesNothing = !hasFog(battle) && !limitsSight(battle.settings) && !battle.zones.some(isShroud);
  if (hidesNothing && !battle.units.some(({ hidden }) => hidden)) return null;
  const units = battle.units.map((unit) => ({ ...unit, hidden: false }));
  return screenWith(screen, { ...battle, units, fog: [], secrets: { ...battle.secrets, sight: null } });
}

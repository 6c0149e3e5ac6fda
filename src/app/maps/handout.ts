import type { Battle } from "../../battle/battle.ts";
import { hasFog } from "../../battle/secrets.ts";
import { hear } from "../../players/hearing.ts";
import { Herald } from "../../players/herald.ts";
import { battleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";

function showing(screen: Screen, battle: Battle): Screen {
  const scene = { ...screen.scene, battle };
  return { ...screen, scene, battle: battleView(scene), forPlayers: true };
}

/** The screen with the battle as the players' own screens have it. */
export function forPlayers(screen: Screen): Screen {
  return showing(screen, hear(null, new Herald(screen.scene.books, screen.timeline).whole()).battle);
}

/** The screen with nothing hidden and no fog, unless it has no such secrets. */
export function laidBare(screen: Screen): Screen | null {
  const { battle } = screen.timeline;
  if (!hasFog(battle) && !battle.units.some(({ hidden }) => hidden)) return null;
  const units = battle.units.map((unit) => ({ ...unit, hidden: false }));
  return showing(screen, { ...battle, units, fog: [], secrets: { ...battle.secrets, sight: null } });
}

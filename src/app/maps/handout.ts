import type { Battle } from "../../battle/battle.ts";
import { Fog } from "../../board/fog.ts";
import { sitting } from "../../board/portrait.ts";
import { type Printing, printOf } from "../../board/print.ts";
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
  const { fog, secrets } = battle;
  if (fog.length === 0 && secrets.sight === null && !battle.units.some(({ hidden }) => hidden)) return null;
  const units = battle.units.map((unit) => ({ ...unit, hidden: false }));
  return showing(screen, { ...battle, units, fog: [], secrets: { ...secrets, sight: null } });
}

/** A print of a screen's battle. As on the board, the fog lies over the chart and under the units that are seen. */
export async function handoutOf(
  screen: Screen,
  printing: Printing,
  onProgress?: (share: number) => void,
): Promise<HTMLCanvasElement> {
  const [{ battle }, { area, pixels }] = [screen, printing];
  const units = printing.units ? battle.units.filter(({ gone, aboard }) => !gone && !aboard?.below) : [];
  const drawUnits = await sitting({ chart: battle.chart, units });
  const canvas = await printOf(battle, { ...printing, units: false }, onProgress);
  const [brush, fog] = [canvas.getContext("2d"), new Fog()];
  const lens = { k: pixels, x: -area.x * pixels, y: -area.y * pixels };
  fog.advance({ screen, area, lens, now: 0, angle: 0, lettering: { size: 1, density: 1 } });
  brush?.setTransform(lens.k, 0, 0, lens.k, lens.x, lens.y);
  if (fog.visible) brush?.drawImage(fog.texture.source.resource, fog.x, fog.y, fog.width, fog.height);
  fog.destroy(fog.visible);
  if (brush) drawUnits(brush);
  return canvas;
}

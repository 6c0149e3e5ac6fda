import type { Timeline } from "../../battle/timeline.ts";
import { Fog } from "../../board/fog.ts";
import { sitting } from "../../board/portrait.ts";
import { type Printing, printOf } from "../../board/print.ts";
import { hear } from "../../players/hearing.ts";
import { Herald } from "../../players/herald.ts";
import type { Books } from "../../rules/rulebook.ts";
import { type BattleView, battleView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";

/** The battle as the players' own screens have it. */
export function forPlayers(books: Books, timeline: Timeline): BattleView {
  return battleView({ battle: hear(null, new Herald(books, timeline).whole()).battle, books });
}

/** The battle with nothing hidden, and no fog. */
export function laidBare(battle: BattleView): BattleView {
  const units = battle.units.map((unit) => ({ ...unit, hidden: false }));
  return { ...battle, units, fog: [], secrets: { ...battle.secrets, sight: null } };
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

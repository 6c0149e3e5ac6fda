import { animationFrameScheduler, auditTime, distinctUntilChanged, filter } from "rxjs";
import type { Board } from "../../../board/board.ts";
import { activeAndFoeExtent, turnExtent } from "../../../board/camera/extents.ts";
import { prefersMotion } from "../../../browser/preferences.ts";
import type { BattleController } from "../../../controls/battle-controller.ts";
import { enclosing, grown, type Rect } from "../../../grid/rect.ts";
import type { Screen } from "../../../view/screen.ts";

/** Pixels to a cell at which a finger can pick one out. */
const FINGER_ZOOM = 30;
const WIDEST_VIEW_FEET = 500;

/** With a move to make, zooms in on where it can end. Otherwise it shows the targets, or the nearest enemy. */
function areaToShow(screen: Screen): Rect | null {
  const { marks, battle } = screen;
  const widest = marks.length > 0 ? 0 : WIDEST_VIEW_FEET / battle.chart.scale;
  const fits = ({ width, height }: Rect): boolean => Math.max(width, height) <= widest;
  const [turn, withFoe] = [turnExtent(screen, fits), activeAndFoeExtent(battle)];
  const both = turn && withFoe && enclosing(turn, grown(withFoe, 2));
  return both && fits(both) ? both : turn;
}

/**
 * Centres a player's own screen on the active unit. The order bar comes and goes, so the board is measured again first.
 */
export function followTurns(controller: BattleController, board: Board, isPhone: () => boolean): void {
  controller.screen$
    .pipe(
      filter(({ activity }) => activity !== "animating"),
      distinctUntilChanged((a, b) => a.turn?.id === b.turn?.id && a.battle.active === b.battle.active),
      filter(isPhone),
      auditTime(0, animationFrameScheduler),
    )
    .subscribe(() => {
      dispatchEvent(new Event("resize"));
      const area = areaToShow(controller.screen);
      if (area) board.camera.centre(area, prefersMotion(), FINGER_ZOOM);
    });
}

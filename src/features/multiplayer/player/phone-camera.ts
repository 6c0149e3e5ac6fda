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

/** The ends of a move, as large as they fit. Whoever has no move to make is shown the targets, or the nearest enemy. */
function areaOf(screen: Screen): Rect | null {
  const { marks, battle } = screen;
  const most = marks.length > 0 ? 0 : WIDEST_VIEW_FEET / battle.chart.scale;
  const fits = ({ width, height }: Rect): boolean => Math.max(width, height) <= most;
  const [turn, quarrel] = [turnExtent(screen, fits), activeAndFoeExtent(battle)];
  const both = turn && quarrel && enclosing(turn, grown(quarrel, 2));
  return both && fits(both) ? both : turn;
}

/** Keeps whoever has the turn in the middle of a player's own screen, whose orders come and go and change its shape. */
export function followTurns(controller: BattleController, board: Board, isPlayers: () => boolean): void {
  controller.screen$
    .pipe(
      filter(({ stage }) => stage !== "presenting"),
      distinctUntilChanged((a, b) => a.turn?.id === b.turn?.id && a.battle.active === b.battle.active),
      filter(isPlayers),
      auditTime(0, animationFrameScheduler),
    )
    .subscribe(() => {
      dispatchEvent(new Event("resize"));
      const area = areaOf(controller.screen);
      if (area) board.camera.centre(area, prefersMotion(), FINGER_ZOOM);
    });
}

import type { Lesson, LessonAction } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import type { Timeline } from "../../battle/timeline.ts";

const SHOWS_ACTION: Readonly<Record<LessonAction, (event: BattleEvent) => boolean>> = {
  move: (event) => event.was === "moved",
  turn: (event) => event.was === "moved" && event.legs.some(({ motion }) => motion === "swing"),
  fire: (event) => event.was === "fired",
  hit: (event) => event.was === "damaged",
  end: (event) => event.was === "battle-changed" && "active" in event.changes,
};

export interface LessonView extends Lesson {
  readonly number: number;
  readonly of: number;
}

/** The first lesson whose action is still to do. Nothing is stored, so undo and reload find it again. */
export function lessonOf({ battle: { lessons, phase }, entries, cursor }: Timeline): LessonView | null {
  if (lessons.length === 0 || phase !== "fighting") return null;
  const begun = entries.findIndex((entry) => entry.some(SHOWS_ACTION.end));
  const learnt = lessons.map(() => false);
  for (const entry of entries.slice(begun + 1, cursor)) {
    const reached = learnt.indexOf(false);
    if (reached < 0) return null;
    // A shot counts one lesson early, since the guns may well have fired before the move.
    const done = [reached, reached + 1].find((place) => {
      const lesson = lessons[place];
      return (
        lesson &&
        !learnt[place] &&
        (place === reached || lesson.until === "fire") &&
        entry.some(SHOWS_ACTION[lesson.until])
      );
    });
    if (done !== undefined) learnt[done] = true;
  }
  const reached = learnt.indexOf(false);
  const lesson = lessons[reached];
  return lesson ? { ...lesson, number: reached + 1, of: lessons.length } : null;
}

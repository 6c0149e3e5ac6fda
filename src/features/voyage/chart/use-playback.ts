import { useEffect, useState } from "react";
import { animationFrames, map, takeWhile } from "rxjs";
import { prefersMotion } from "../../../browser/preferences.ts";
import { type DayReport, distanceBetween, lengthOf, partWay, type Voyage } from "../../../company/voyage/voyage.ts";
import type { Cell } from "../../../grid/facing.ts";

type Journey = Pick<Voyage, "at" | "track" | "route" | "days">;

export interface JourneyMoment {
  readonly at: Cell;
  readonly behind: readonly Cell[];
  readonly ahead: readonly Cell[];
  /** Set while earlier days are still being played through. */
  readonly playing?: DayReport;
}

/** `elapsed` counts days from the start of the latest order. */
function momentOf({ at, track, route, days }: Journey, elapsed: number): JourneyMoment {
  const [playing, ...later] = days.slice(Math.floor(Math.min(elapsed, days.length)));
  if (!playing) return { at, behind: track, ahead: route };
  const { path } = playing;
  const gone = (elapsed % 1) * lengthOf(path);
  const passed = path.filter((_, index) => lengthOf(path.slice(0, index + 1)) <= gone);
  const [from = at, to = from] = [passed.at(-1), path[passed.length]];
  const unplayed = [playing, ...later].reduce((sum, day) => sum + day.path.length - 1, 0);
  return {
    at: partWay(from, to, (gone - lengthOf(passed)) / (distanceBetween(from, to) || 1)),
    behind: [...track.slice(0, Math.max(0, track.length - unplayed)), ...passed],
    ahead: [...path.slice(passed.length), ...later.flatMap((day) => day.path), ...route],
    playing,
  };
}

/** Plays new days one after another. Undo, a reload and reduced motion go straight to the end. */
export function usePlayback(journey: Journey, msPerDay: number): JourneyMoment {
  const { length } = journey.days;
  const lastDay = journey.days.at(-1)?.day ?? 0;
  const [played, setPlayed] = useState({ lastDay, elapsed: Infinity });
  const elapsed =
    lastDay === played.lastDay ? played.elapsed : lastDay > played.lastDay && prefersMotion() ? 0 : Infinity;
  if (lastDay !== played.lastDay) setPlayed({ lastDay, elapsed });
  const isPlaying = elapsed < length;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const frames = animationFrames()
      .pipe(
        map((frame) => frame.elapsed / msPerDay),
        takeWhile((days) => days < length, true),
      )
      .subscribe((days) => setPlayed({ lastDay, elapsed: Math.max(0, days) }));
    return () => frames.unsubscribe();
  }, [isPlaying, lastDay, length, msPerDay]);
  return momentOf(journey, elapsed);
}

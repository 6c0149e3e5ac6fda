import { memo } from "react";
import { outcomeHeadline } from "../../rules/turns/victory.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { LessonView } from "../../view/panels/lesson-view.ts";
import { Emblem } from "../widgets/unit-graphics.tsx";

interface BriefingProps {
  readonly battle: BattleView;
  readonly lesson: LessonView | null;
  readonly notes?: string;
}

const AS_TYPED = { whiteSpace: "pre-line" };

export const Briefing = memo(({ battle, lesson, notes }: BriefingProps) => {
  const { name, brief, goals, liveries, round } = battle;
  return (
    <details className={`briefing panel ${lesson ? "teaching" : ""}`} open={lesson !== null || round <= 1}>
      <summary>
        <h1 className="name">{name}</h1>
      </summary>
      {lesson ? (
        <div className="lesson" key={lesson.number} role="status">
          <h2>
            {lesson.title}{" "}
            <small>
              {lesson.number} of {lesson.of}
            </small>
          </h2>
          <p dir="auto">{lesson.text}</p>
        </div>
      ) : (
        <div className="scroll" role="group" aria-label="Briefing" tabIndex={0}>
          {brief && (
            <p dir="auto" style={AS_TYPED}>
              {brief}
            </p>
          )}
          <ul>
            {goals.map(({ side, text }, index) => (
              <li key={index}>
                <Emblem livery={liveries.get(side)} />
                <span>
                  <b>{outcomeHeadline({ winner: side })}:</b> {text}
                </span>
              </li>
            ))}
            {new Set(goals.map(({ side }) => side)).size < 2 && (
              <li className="muted">{goals.length > 0 ? "Otherwise the" : "The"} last side that can fight wins.</li>
            )}
          </ul>
          {notes && (
            <details className="line" data-tone="gm">
              <summary>Your notes</summary>
              <p dir="auto" style={AS_TYPED}>
                {notes}
              </p>
            </details>
          )}
        </div>
      )}
    </details>
  );
});

import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import "./pending-problem.css";

interface PendingProblemProps {
  readonly problem: string;
  onDiscard(this: void): void;
}

/** Says why a change that is still in its form has not been made. The form gives the changed fields the class `pending`. */
export function PendingProblem({ problem, onDiscard }: PendingProblemProps): ReactElement {
  return (
    <div className="build-problem" role="alert">
      <p>{problem}</p>
      <Button onClick={onDiscard}>Put it back</Button>
    </div>
  );
}

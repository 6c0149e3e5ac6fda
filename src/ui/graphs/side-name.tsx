import type { ReactElement } from "react";
import { Emblem } from "../widgets/unit-graphics.tsx";
import { liveryOf, type SideLiveries } from "./graph-drawing.ts";

interface SideNameProps {
  readonly liveries: SideLiveries;
  readonly side: string | null;
  readonly children: string;
}

/** A name after the emblem of its side. */
export function SideName({ liveries, side, children }: SideNameProps): ReactElement {
  return (
    <span className="side-name" title={children}>
      <Emblem livery={liveryOf(liveries, side)} />
      <span className="name">{children}</span>
    </span>
  );
}

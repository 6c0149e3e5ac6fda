import { memo } from "react";
import type { LabelledValue } from "../../rules/types/unit-display.ts";

export const FactList = memo(
  ({ facts, className }: { readonly facts: readonly LabelledValue[]; readonly className: string }) => (
    <dl className={className}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  ),
);

import { memo } from "react";
import type { Fact } from "../rules/rulebook.ts";

export const Facts = memo(({ facts, className }: { readonly facts: readonly Fact[]; readonly className: string }) => (
  <dl className={className}>
    {facts.map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
));

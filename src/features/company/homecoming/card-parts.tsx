import { ArrowRight } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { maxHpOf } from "../../../company/battles/lasting.ts";
import { sceneWithOnly } from "../../../rules/shipyard/refit.ts";
import { HullBar } from "../../../ui/widgets/unit-graphics.tsx";
import { MemberPicture, type MemberProps } from "../members/member-parts.tsx";

export function Becomes({ before }: { readonly before: string }): ReactElement {
  return (
    <span className="becomes muted">
      {before} <ArrowRight role="img" aria-label="becomes" />
    </span>
  );
}

export function Row({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactElement {
  return (
    <div className="ending-row">
      <span className="name">{label}</span>
      {children}
    </div>
  );
}

interface CardProps extends MemberProps {
  /** What has become of it, if that is bad news. */
  readonly fate?: string | null;
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

export function Card({ scene, unit, fate, tools, children }: CardProps): ReactElement {
  return (
    <section className="ending-card" aria-label={unit.name}>
      <div className="ending-picture">
        <MemberPicture scene={sceneWithOnly(scene, unit)} unit={unit} />
        <HullBar unit={{ hp: unit.hp, maxHp: maxHpOf(scene, unit) }} />
      </div>
      <header>
        <h4 className="name">{unit.name}</h4>
        <b className="danger">{fate}</b>
        {tools}
      </header>
      <div className="ending-rows">{children}</div>
    </section>
  );
}

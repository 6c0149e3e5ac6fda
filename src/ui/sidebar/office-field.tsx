import type { ReactElement } from "react";
import { OFFICES } from "../../battle/unit.ts";
import { useOrderControls } from "../../controls/controls.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import type { CrewMemberView } from "../../view/panels/sheet-view.ts";

export default function OfficeField({
  hand: { id: unit, name, office },
}: {
  readonly hand: CrewMemberView;
}): ReactElement {
  const controls = useOrderControls();
  return (
    <select
      aria-label={`${name}'s office`}
      value={office ?? ""}
      onChange={({ target }) =>
        controls.give({ do: "appoint", unit, office: OFFICES.find((each) => each === target.value) })
      }
    >
      <option value="">No office</option>
      {OFFICES.map((each) => (
        <option key={each} value={each}>
          {OFFICE_RULES[each].title}
        </option>
      ))}
    </select>
  );
}

import type { ReactElement } from "react";
import { OFFICES } from "../../battle/unit.ts";
import { useOrderControls } from "../../controls/controls.ts";
import { OFFICE_RULES } from "../../rules/officers/office-orders.ts";
import type { CrewMemberView } from "../../view/panels/sheet-view.ts";

interface OfficeFieldProps {
  readonly hand: Pick<CrewMemberView, "id" | "name" | "office">;
  readonly offices?: readonly (typeof OFFICES)[number][];
}

export default function OfficeField({
  hand: { id: unit, name, office },
  offices = OFFICES,
}: OfficeFieldProps): ReactElement {
  const controls = useOrderControls();
  return (
    <label className="field">
      Office
      <select
        aria-label={`${name}'s office`}
        value={office ?? ""}
        onChange={({ target }) =>
          controls.give({ do: "appoint", unit, office: offices.find((each) => each === target.value) })
        }
      >
        <option value="">None</option>
        {offices.map((each) => (
          <option key={each} value={each}>
            {OFFICE_RULES[each].title}
          </option>
        ))}
      </select>
    </label>
  );
}

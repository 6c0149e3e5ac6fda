import { Flag, MapPin, Ruler, StickyNote, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { editPlace, removePlace, withVoyage } from "../../company/voyage/chart-edits.ts";
import { JOURNEY_WORDS } from "../../company/voyage/journey-words.ts";
import { CHART_WIDTH, type ChartPlace, MAX_CHART_MILES, MAX_PLACE_NAME } from "../../company/voyage/voyage.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { parseText } from "../../ui/widgets/field-parsers.ts";
import { NumberField } from "../../ui/widgets/number-field.tsx";
import { TypedField } from "../../ui/widgets/typed-field.tsx";
import { ChartSource } from "./chart-source.tsx";
import type { ChartTool, VoyageProps } from "./voyage-props.ts";

interface PlaceFormProps extends Pick<VoyageProps, "change"> {
  readonly place: ChartPlace;
  readonly isNew: boolean;
}

function PlaceForm({ place: { id, kind, name, shown }, isNew, change }: PlaceFormProps): ReactElement {
  const form = useRef<HTMLElement>(null);
  useEffect(() => {
    const field = isNew ? form.current?.querySelector("input") : null;
    field?.focus();
    field?.select();
  }, [isNew]);
  const edit = (changes: Parameters<typeof editPlace>[2], label: string): void =>
    void change((now) => editPlace(now, id, changes), label);
  return (
    <section ref={form} className="voyage-event" aria-label="The chosen place">
      <TypedField
        label={kind === "note" ? "Note" : "Name"}
        value={name}
        parse={(text) => parseText(text, MAX_PLACE_NAME)}
        onChange={(typed) => edit({ name: typed }, `"${typed}" is written on the chart.`)}
      />
      <label className="flag">
        <input
          type="checkbox"
          checked={shown}
          onChange={() => edit({ shown: !shown }, `"${name}" is ${shown ? "hidden from" : "shown to"} the players.`)}
        />
        The players see it
      </label>
      <Button icon={Trash2} onClick={() => void change((now) => removePlace(now, id), `"${name}" is deleted.`)}>
        Delete
      </Button>
    </section>
  );
}

interface ChartEditorProps extends VoyageProps {
  readonly tool: ChartTool | null;
  readonly chosen: { readonly id: string; readonly isNew: boolean } | null;
  /** The length of the line that has been drawn for setting the scale, in the chart's units. */
  readonly measured: number;
  onTool(this: void, tool: ChartTool | null): void;
}

export function ChartEditor(props: ChartEditorProps): ReactElement {
  const { company, voyage, pace, change, tool, chosen, measured, onTool } = props;
  const { chart, places } = voyage;
  const place = places.find(({ id }) => id === chosen?.id);
  const tools = [
    ["port", MapPin, `Add a ${JOURNEY_WORDS[pace.journey].port}`],
    ["note", StickyNote, "Add a note"],
    ["company", Flag, "Place company"],
    ["scale", Ruler, "Set the scale"],
  ] as const;
  const span = measured || CHART_WIDTH;
  const setMiles = (miles: number): void =>
    void change(
      (now) => withVoyage(now, { chart: { ...chart, miles: Math.max(1, (miles * CHART_WIDTH) / span) } }),
      "The chart's scale is set.",
    );
  return (
    <div className="voyage-sections">
      <div className="voyage-tools">
        {tools.map(([each, icon, label]) => (
          <Button
            key={each}
            icon={icon}
            aria-pressed={each === tool}
            onClick={() => onTool(each === tool ? null : each)}
          >
            {label}
          </Button>
        ))}
      </div>
      {place && <PlaceForm key={place.id} place={place} isNew={!!chosen?.isNew} change={change} />}
      <NumberField
        label={measured ? "Miles between the two points" : "Miles across the whole chart"}
        step="any"
        min={span / CHART_WIDTH}
        max={(MAX_CHART_MILES * span) / CHART_WIDTH}
        value={(chart.miles * span) / CHART_WIDTH}
        onChange={setMiles}
      />
      <ChartSource company={company} change={change} />
    </div>
  );
}

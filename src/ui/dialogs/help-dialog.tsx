import type { ReactElement } from "react";
import { isTouch } from "../../browser/last-input.ts";
import { useControls } from "../../controls/controls.ts";
import type { LabelledValue } from "../../rules/types/unit-display.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { FactList } from "../widgets/fact-list.tsx";

const howToPlay = (byTouch: boolean): readonly LabelledValue[] => [
  [
    "Move",
    `${byTouch ? "Tap a dot to see the move, and then Move to go" : "Point at a dot to see the move, and click it to go"}. White keeps your speed, green is faster, blue is slower, and red hits something.`,
  ],
  [
    "Fire",
    `${byTouch ? "Tap a target in gold brackets, and then Fire" : "Click a target in gold brackets"}: every weapon that bears fires. The brighter band of an arc is normal range.`,
  ],
  [
    "People",
    "Put a character on a deck and it rides with the ship. The squares that it can reach are lit: blue where it must swim, and hatched red for a fall or an opportunity attack.",
  ],
  ["Boarding", "Come alongside and Grapple. The helm then offers a quick boarding, or a fight on deck."],

  [
    "As the GM",
    byTouch
      ? "Tap a unit's name along the top for its sheet. You can then drag the unit anywhere."
      : "Drag any unit to move it. Right-click it, or click its name along the top, for its sheet.",
  ],
  ["The map", "Drag the sea to pan. Scroll or pinch to zoom."],
];

export default function HelpDialog({ keys }: { readonly keys: readonly LabelledValue[] }): ReactElement {
  const controls = useControls();
  return (
    <Dialog className="help" title="How to play" onClose={() => controls.showDialog(null)}>
      <FactList className="stat-block" facts={howToPlay(isTouch())} />
      <h3>Keys</h3>
      <FactList className="keys" facts={keys} />
      <p className="credit muted">
        This work includes material taken from the System Reference Document 5.1 (&quot;SRD 5.1&quot;) by Wizards of the
        Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed
        under the Creative Commons Attribution 4.0 International License available at
        https://creativecommons.org/licenses/by/4.0/legalcode.{" "}
        <a href="licences.md">Licences of the libraries and typefaces</a>.
      </p>
    </Dialog>
  );
}

import { picturesIn } from "../../battle/pictures.ts";
import { scenarioText } from "../../files/scenario-text.ts";
import { allOf, texts } from "../../rules/words.ts";
import { causeOf, readBattle } from "../opening.ts";
import { downloadWithPictures } from "../parcels/parcels.ts";
import type { Workplace } from "../workplace.ts";

/** The GM may overrule what a scenario may not, and should hear of it now and not on the night. */
function faultIn(text: string): string | null {
  try {
    readBattle(text, "");
    return null;
  } catch (error) {
    return `The file will not open until this is put right. ${causeOf(error)}`;
  }
}

export async function exportScenario({ table, show }: Workplace): Promise<void> {
  const { scene } = table.screen;
  const { text, leftOut } = scenarioText(scene);
  const lacking = await downloadWithPictures(
    `${scene.battle.name}.json`,
    text,
    picturesIn({ start: scene.battle, entries: [] }),
  );
  const warnings = texts([faultIn(text), leftOut.length > 0 && `The scenario leaves out ${allOf(leftOut)}.`, lacking]);
  if (warnings.length > 0) show({ notice: warnings.join(" ") });
}

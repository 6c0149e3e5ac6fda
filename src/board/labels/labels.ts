import { Container, type Sprite } from "pixi.js";
import type { Cell } from "../../grid/facing.ts";
import { cellRect, contains, overlaps, type Rect } from "../../grid/rect.ts";
import { toScreen } from "../camera/viewport.ts";
import { destroyWithTexture } from "../canvas.ts";
import { textSprite } from "./label-art.ts";
import { placeLabel } from "./label-layout.ts";
import { captionLabels, type LabelInputs, MAX_LABELS, screenBoxOf, unitLabels } from "./wanted-labels.ts";

/** The labels on screen, which keep their size at any zoom. Where they would pile up, the more important one stays. */
export class Labels extends Container {
  private shown = new Map<string, { key: string; sprite: Sprite; place: Rect; clickable: boolean }>();

  /** The id of the unit whose label is at a pixel. */
  unitAt(pixel: Cell): string | undefined {
    return [...this.shown].find(([, { place, clickable }]) => clickable && contains(place, pixel))?.[0];
  }

  arrange(inputs: LabelInputs): void {
    const { viewport, window, clearArea, panels, textScale } = inputs;
    const boxedUnits = inputs.units.map((unit) => ({ unit, box: screenBoxOf(unit, viewport) }));
    const wanted = [...unitLabels(boxedUnits, inputs), ...captionLabels(inputs)];
    const labels: Rect[] = [];
    const counters = boxedUnits
      .filter(({ unit, box }) => unit.sprite && unit.view.look.token && overlaps(window, box))
      .map(({ box }) => box);
    const hulls = wanted.filter(({ kind }) => kind === "hull").map(({ subject }) => subject);
    const moveMarks = inputs.marks.map((mark) => cellRect(toScreen(viewport, mark)));
    const kept: typeof this.shown = new Map();
    for (const label of wanted) {
      if (kept.size === MAX_LABELS) break;
      const { width, height, paint, key: artKey } = label.art();
      const request = { ...label, width: width * textScale.size, height: height * textScale.size };
      // A person's odds belong beside the counter, even if that is over a hull.
      const avoided = label.kind === "person" ? [] : label.id === inputs.activeId ? [...hulls, ...moveMarks] : hulls;
      const place = placeLabel(request, { clearArea, panels, labels, counters, hulls: avoided });
      if (!place) continue;
      const key = [artKey, textScale.size, textScale.density].join();
      const old = this.shown.get(label.id);
      const sprite = old?.key === key ? old.sprite : this.addChild(textSprite(textScale, width, height, paint));
      sprite.position.set(place.x, place.y);
      labels.push(place);
      kept.set(label.id, { key, sprite, place, clickable: label.kind === "hull" });
    }
    for (const [id, { sprite }] of this.shown) if (kept.get(id)?.sprite !== sprite) destroyWithTexture(sprite);
    this.shown = kept;
  }
}

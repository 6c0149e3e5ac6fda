import { unitIn } from "../battle/battle.ts";
import { bookOf, type Scene, type Sheet } from "../rules/rulebook.ts";
import { type Trait, traitsOf, traitValue, type TraitValue } from "../rules/traits.ts";

export interface SheetView extends Sheet {
  readonly traits: readonly (Trait & { readonly value: TraitValue })[];
}

export function sheetView(scene: Scene, id: string | null): SheetView | null {
  const unit = unitIn(scene.battle, id);
  if (!unit) return null;
  const traits = traitsOf(scene, unit).map((trait) => ({ ...trait, value: traitValue(unit, trait.key) }));
  return { ...bookOf(scene, unit).sheet(scene, unit), traits };
}

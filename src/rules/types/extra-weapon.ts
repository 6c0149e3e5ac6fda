import type { Arc, WeaponDrawing } from "../../battle/unit.ts";

/** An extra weapon as the GM writes it, in a file or in the shipyard's form. */
export interface ExtraWeapon {
  readonly name: string;
  readonly arc: Arc;
  readonly count: number;
  readonly attack: number;
  readonly range: number;
  /** With `null`, four times its range. */
  readonly longRange: number | null;
  readonly damage: string;
  readonly crew: number;
  /** Rounds from one shot to the next. */
  readonly reload: number;
  /** The ammunition of each. With `null`, it never runs out. */
  readonly shots: number | null;
  readonly ac: number;
  readonly hp: number;
  readonly drawnAs: WeaponDrawing;
  readonly lobs: boolean;
  readonly holds: boolean;
}

/** A weapon as a file gives it. A stock weapon needs only its name. */
export type WrittenWeapon = Pick<ExtraWeapon, "name"> & {
  readonly [Key in keyof ExtraWeapon]?: ExtraWeapon[Key] | undefined;
};

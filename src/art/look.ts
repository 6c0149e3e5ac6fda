/** Everything that decides how one vehicle or object is drawn. Equal looks give equal pictures. */
export interface Look {
  /** A drawing under assets/art, such as 'vehicles/galley'. An unknown type gets a plain hull. */
  readonly type: string;
  /** In feet. The drawing is stretched when this differs from its own size. */
  readonly length: number;
  readonly beam: number;
  /** An index into LIVERIES, or null for no side and no pennant. */
  readonly livery: number | null;
  /** Null is a calm. */
  readonly windFrom: "fore" | "aft" | "port" | "starboard" | null;
  /** Set, or furled. */
  readonly sails: boolean;
  /** Run out, or shipped. */
  readonly oars: boolean;
  /** Sound, scarred, crippled, wrecked. */
  readonly damage: 0 | 1 | 2 | 3;
  /** One item for each weapon. Any kind but 'mangonel' is drawn as a ballista. */
  readonly weapons: readonly {
    readonly kind: string;
    readonly arc: "fore" | "aft" | "port" | "starboard" | "all";
    /** On a lower deck, so that only its port shows. */
    readonly below: boolean;
  }[];
}

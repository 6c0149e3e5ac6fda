import type { UnitOrder } from "../orders.ts";

/** One button of the helm. Each of its orders may add a turn anywhere along its move, if `turns` allows. */
export interface HelmChoice {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  /** The first is the plainest. */
  readonly orders: readonly { readonly order: UnitOrder; readonly feet: number }[];
  readonly turns: boolean;
  /** Its turn may be right about. */
  readonly about?: boolean;
  /** It has no move to plot, so one press gives its order. */
  readonly instant?: boolean;
}

/** An order that costs nothing and flips a state, such as sails to oars. */
export interface HelmToggle {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  /** It loads special shot, so it is offered beside the weapons. */
  readonly shot?: boolean;
  readonly order: UnitOrder;
}

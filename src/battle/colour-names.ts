/** For the sides that the players know of from the first. */
export const MAIN_COLOURS = ["red", "blue", "green", "gold", "purple", "white"] as const;
/** For sides that begin unseen, so that those leave no gap among the main colours. */
export const SPARE_COLOURS = ["orange", "teal", "pink", "lime"] as const;
export const COLOURS = [...MAIN_COLOURS, ...SPARE_COLOURS] as const;

export type ColourName = (typeof COLOURS)[number];

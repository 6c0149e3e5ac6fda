import type { Unit } from "../battle/unit.ts";
import type { Play } from "../rules/play.ts";
import type { Quote } from "../rules/yard.ts";

/** Work whose result is certain. `done` follows the vehicle's name. */
export function certain({ id, name }: Unit, lines: string[], done: string, act: (play: Play) => void): Quote {
  const text = `${name} ${done}.`;
  return {
    lines,
    chat: text,
    perform(play) {
      play.note({ tone: "gm", id, text, working: lines });
      act(play);
    },
  };
}

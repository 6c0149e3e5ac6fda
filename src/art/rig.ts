import { furledSail, setSail } from "./canvas.ts";
import type { Heraldry } from "./heraldry.ts";
import type { Look } from "./look.ts";
import { fitting, INK, line, spar, stack, stroke, UNPAINTED, type Layer, type Point } from "./pen.ts";
import type { Plan } from "./plan.ts";
import { trimSails } from "./trim.ts";

/** The opacity of sails over a deck with people on it. */
const SHEER = 0.3;

function shrouds(plan: Plan): Layer {
  const ropes = plan.markers("mast").flatMap(({ x = 0 }) =>
    [-1, 1].flatMap((side) =>
      [0.04, 0.11, 0.18, 0.25].map((rake) => {
        const foot = x - rake * plan.beam;
        return line([
          [x, 0],
          [foot, side * plan.halfBreadthAt(foot)],
        ]);
      }),
    ),
  );
  return { markup: stroke(ropes.join(""), INK, 0.16, 0.6), reach: [] };
}

function bowsprit(plan: Plan): Layer {
  return stack(
    plan.markers("bowsprit").map(({ from = 0, to = 0 }) => {
      const tip: Point = [to, 0];
      const bow = plan.length * 0.42;
      const guys = line([[bow, -plan.halfBreadthAt(bow)], tip, [bow, plan.halfBreadthAt(bow)]]);
      const width = 0.3 + plan.beam * 0.025;
      return {
        markup:
          stroke(guys, INK, 0.18, 0.7) +
          spar(line([[from, 0], tip]), width * 0.65, "#c08f52") +
          spar(
            line([
              [from, 0],
              [(from + to) / 2, 0],
            ]),
            width,
            "#a8763f",
          ),
        reach: [tip],
      };
    }),
  );
}

function mastheads(plan: Plan): Layer {
  const heads = plan
    .markers("mast")
    .map(({ x = 0, top }) =>
      top === undefined ? fitting("masthead", [x, 0], 0, 1) : fitting("top", [x, 0], 0, top / 4),
    );
  return { markup: heads.join(""), reach: [] };
}

/** An airship's envelope, which hides the deck and so bears the same scars. */
function canopy(plan: Plan, look: Look, side: Heraldry | undefined): Layer {
  if (!plan.artwork.includes('id="canopy"')) return stack([]);
  const scars = look.damage > 0 ? '<use href="#scars" clip-path="url(#under-canopy)"/>' : "";
  return { markup: `<use href="#canopy" color="${side?.colour ?? UNPAINTED}"/>${scars}`, reach: [] };
}

/** Everything aloft but the pennant. */
export function rig(plan: Plan, look: Look, side: Heraldry | undefined): Layer {
  const { markup, reach } = stack([
    ...trimSails(plan, look).map((sail, index) =>
      look.sails ? setSail(sail, index, look.damage, side) : furledSail(sail, side),
    ),
    canopy(plan, look, side),
  ]);
  const sails: Layer = { markup: look.peopled ? `<g opacity="${SHEER}">${markup}</g>` : markup, reach };
  return stack([shrouds(plan), bowsprit(plan), sails, mastheads(plan)]);
}

import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { SidePattern } from "../side-patterns.ts";
import { fitting, INK, polyline, spar, stackLayers, stroke, type SvgLayer, type SvgPoint, UNPAINTED } from "../svg.ts";
import { trimSails } from "./sail-trim.ts";
import { furledSail, setSail } from "./sails.ts";

/** The opacity of sails over a deck with people on it. */
const SEE_THROUGH_OPACITY = 0.3;

function shrouds(plan: Drawing): SvgLayer {
  const ropes = plan.markers("mast").flatMap(({ x = 0 }) =>
    [-1, 1].flatMap((side) =>
      [0.04, 0.11, 0.18, 0.25].map((rake) => {
        const foot = x - rake * plan.beam;
        return polyline([
          [x, 0],
          [foot, side * plan.halfBreadthAt(foot)],
        ]);
      }),
    ),
  );
  return { markup: stroke(ropes.join(""), INK, 0.16, 0.6), extent: [] };
}

function bowsprit(plan: Drawing): SvgLayer {
  return stackLayers(
    plan.markers("bowsprit").map(({ from = 0, to = 0 }) => {
      const tip: SvgPoint = [to, 0];
      const bow = plan.length * 0.42;
      const guys = polyline([[bow, -plan.halfBreadthAt(bow)], tip, [bow, plan.halfBreadthAt(bow)]]);
      const width = 0.3 + plan.beam * 0.025;
      return {
        markup:
          stroke(guys, INK, 0.18, 0.7) +
          spar(polyline([[from, 0], tip]), width * 0.65, "#c08f52") +
          spar(
            polyline([
              [from, 0],
              [(from + to) / 2, 0],
            ]),
            width,
            "#a8763f",
          ),
        extent: [tip],
      };
    }),
  );
}

function mastheads(plan: Drawing): SvgLayer {
  const heads = plan
    .markers("mast")
    .map(({ x = 0, top }) =>
      top === undefined ? fitting("masthead", [x, 0], 0, 1) : fitting("top", [x, 0], 0, top / 4),
    );
  return { markup: heads.join(""), extent: [] };
}

/** An airship's envelope, which hides the deck and so bears the same scars. */
function canopy(plan: Drawing, look: Look, side: SidePattern | undefined): SvgLayer {
  if (!plan.artwork.includes('id="canopy"')) return stackLayers([]);
  const scars = look.damage > 0 ? '<use href="#scars" clip-path="url(#under-canopy)"/>' : "";
  return { markup: `<use href="#canopy" color="${side?.colour ?? UNPAINTED}"/>${scars}`, extent: [] };
}

/** Everything aloft but the pennant. */
export function rig(plan: Drawing, look: Look, side: SidePattern | undefined): SvgLayer {
  const { markup, extent: reach } = stackLayers([
    ...trimSails(plan, look).map((sail, index) =>
      look.sails ? setSail(sail, index, look.damage, side) : furledSail(sail, side),
    ),
    canopy(plan, look, side),
  ]);
  const sails: SvgLayer = {
    markup: look.peopled ? `<g opacity="${SEE_THROUGH_OPACITY}">${markup}</g>` : markup,
    extent: reach,
  };
  return stackLayers([shrouds(plan), bowsprit(plan), sails, mastheads(plan)]);
}

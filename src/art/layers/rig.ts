import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import type { SidePattern } from "../side-patterns.ts";
import { fitting, INK, polyline, spar, stackLayers, stroke, type SvgLayer, type SvgPoint, UNPAINTED } from "../svg.ts";
import { trimSails } from "./sail-trim.ts";
import { furledSail, setSail } from "./sails.ts";

/** The opacity of sails over a deck with people on it. */
const SEE_THROUGH_OPACITY = 0.3;

function shrouds(drawing: Drawing): SvgLayer {
  const ropes = drawing.markers("mast").flatMap(({ x = 0 }) =>
    [-1, 1].flatMap((side) =>
      [0.04, 0.11, 0.18, 0.25].map((rake) => {
        const foot = x - rake * drawing.beam;
        return polyline([
          [x, 0],
          [foot, side * drawing.halfBreadthAt(foot)],
        ]);
      }),
    ),
  );
  return { markup: stroke(ropes.join(""), INK, 0.16, 0.6), extent: [] };
}

function bowsprit(drawing: Drawing): SvgLayer {
  return stackLayers(
    drawing.markers("bowsprit").map(({ from = 0, to = 0 }) => {
      const tip: SvgPoint = [to, 0];
      const bow = drawing.length * 0.42;
      const guys = polyline([[bow, -drawing.halfBreadthAt(bow)], tip, [bow, drawing.halfBreadthAt(bow)]]);
      const width = 0.3 + drawing.beam * 0.025;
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

function mastheads(drawing: Drawing): SvgLayer {
  const heads = drawing
    .markers("mast")
    .map(({ x = 0, top }) =>
      top === undefined ? fitting("masthead", [x, 0], 0, 1) : fitting("top", [x, 0], 0, top / 4),
    );
  return { markup: heads.join(""), extent: [] };
}

/** An airship's envelope, which hides the deck and so bears the same scars. */
function canopy(drawing: Drawing, look: Look, side: SidePattern | undefined): SvgLayer {
  if (!drawing.artwork.includes('id="canopy"')) return stackLayers([]);
  const scars = look.damage > 0 ? '<use href="#scars" clip-path="url(#under-canopy)"/>' : "";
  return { markup: `<use href="#canopy" color="${side?.colour ?? UNPAINTED}"/>${scars}`, extent: [] };
}

/** Everything aloft but the pennant. */
export function rig(drawing: Drawing, look: Look, side: SidePattern | undefined): SvgLayer {
  const { markup, extent } = stackLayers([
    ...trimSails(drawing, look).map((sail, index) =>
      look.sails ? setSail(sail, index, look.damage, side) : furledSail(sail, side),
    ),
    canopy(drawing, look, side),
  ]);
  const sails: SvgLayer = {
    markup: look.peopled ? `<g opacity="${SEE_THROUGH_OPACITY}">${markup}</g>` : markup,
    extent,
  };
  return stackLayers([shrouds(drawing), bowsprit(drawing), sails, mastheads(drawing)]);
}

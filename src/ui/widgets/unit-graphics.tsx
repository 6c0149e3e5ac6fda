import { type CSSProperties, type ReactElement, useEffect, useState } from "react";
import { map, of, startWith, switchMap } from "rxjs";
import { fetchPicture } from "../../art/art-loader.ts";
import { imageLoaded$ } from "../../art/image-cache.ts";
import { colourOf, hpBarColour, LIVERIES } from "../../art/liveries.ts";
import type { Look } from "../../art/look.ts";
import { dataUrlOf } from "../../art/unit-picture.ts";
import type { UnitView } from "../../view/battle-view.ts";

const BLANK = dataUrlOf({ svg: '<svg xmlns="http://www.w3.org/2000/svg"/>', width: 0, height: 0 });

/** `--side-tint` is a third as strong. Chromium 108 has no `color-mix` to make it with. */
export function sideColour(
  livery: number | null | undefined,
): CSSProperties & Record<"--side" | "--side-tint", string> {
  const colour = colourOf(livery ?? null);
  return { "--side": colour, "--side-tint": `${colour}55` };
}

export function Emblem({ livery }: { readonly livery: number | null | undefined }): ReactElement {
  return (
    <svg className="emblem" viewBox="-1.1 -1.1 2.2 2.2" aria-hidden>
      <polygon
        points={LIVERIES[livery ?? -1]?.emblem.join(" ") ?? "-1 -.2 1 -.2 1 .2 -1 .2"}
        fill={colourOf(livery ?? null)}
      />
    </svg>
  );
}

/** Keeps its last picture until the next has been fetched. */
export function ShipPicture({ look }: { readonly look: Look }): ReactElement {
  const [address, setAddress] = useState(BLANK);
  useEffect(() => {
    const subscription = (look.portrait ? imageLoaded$.pipe(startWith(undefined)) : of(undefined))
      .pipe(
        switchMap(() => fetchPicture(look, fetch)),
        map(dataUrlOf),
      )
      .subscribe(setAddress);
    return () => subscription.unsubscribe();
  }, [look]);
  return <img className="ship-picture" src={address} alt="" draggable={false} />;
}

export function HullBar({
  unit,
  notches = [],
}: {
  readonly unit: Pick<UnitView, "hp" | "maxHp">;
  readonly notches?: readonly number[];
}): ReactElement | null {
  const { hp, maxHp } = unit;
  if (hp === null || !maxHp) return null;
  const width = (points: number): string => `${(100 * points) / maxHp}%`;
  return (
    <span className="hull-bar" aria-hidden>
      <span className="hull-left" style={{ width: width(hp), background: hpBarColour(hp / maxHp) }} />
      {notches.map((notch) => (
        <span key={notch} className="notch" style={{ left: width(notch) }} />
      ))}
    </span>
  );
}

import type { CSSProperties, ReactElement } from "react";
import { toScreen, type Viewport } from "../../../board/camera/viewport.ts";
import type { VesselKind } from "../../../company/voyage/public-voyage.ts";
import { milesPerUnit, type VoyageChart } from "../../../company/voyage/voyage.ts";
import { angleOf, type Cell, type Facing } from "../../../grid/facing.ts";
import { counted } from "../../../rules/words.ts";
import type { JourneyMoment } from "./use-playback.ts";

// What stands over the chart at the same size whatever the zoom.

const SCALE_BAR_PIXELS = 190;
const SCALE_BAR_SHARE = 0.25;

/** Seen from the side, heading east, and standing on the origin. */
const VESSELS: Readonly<Record<VesselKind, { body: string; cloth: string; lines: string; flag: string }>> = {
  ship: {
    body: "M-22-13H-13L-12-9H14L22-12Q18 0 10 2H-15Q-20-2-22-13Z",
    cloth:
      "M-7-35H7Q11-30 7-26H-7Q-4-30-7-35ZM-9-24H9Q14-18 9-12H-9Q-5-18-9-24ZM12-32 27-15 14-13Q16-22 12-32ZM-12-29-11-16-22-16Z",
    lines: "M0-9V-43M-12-9V-31M20-11 29-15",
    flag: "M0-43 12-40 0-37Z",
  },
  wagon: {
    body: "M-18-14H18L16-6H-16ZM-16-3a6 6 0 1 0 12 0 6 6 0 1 0-12 0M4-3a6 6 0 1 0 12 0 6 6 0 1 0-12 0",
    cloth: "M-17-14-20-30Q0-26 19-30L16-14Z",
    lines: "M17-8 28-6M0-28V-40",
    flag: "M0-40 12-37 0-34Z",
  },
  balloon: {
    body: "M-12-7H14Q11 1 6 2H-8Z",
    cloth: "M-22-26C-22-42 23-42 23-26S-22-10-22-26Z",
    lines: "M-9-7-12-16M10-7 13-16M0-38V-47",
    flag: "M0-47 12-44 0-41Z",
  },
  banner: {
    body: "M-6 0a6 3 0 1 0 12 0 6 3 0 1 0-12 0",
    cloth: "",
    lines: "M0 0V-38",
    flag: "M0-38H24L17-30 24-22H0Z",
  },
};

export function screenPlace(viewport: Viewport, at: Cell): CSSProperties {
  const { x, y } = toScreen(viewport, at);
  return { left: x, top: y };
}

export function PlaceLabel({ name, isCrowded }: { readonly name: string; readonly isCrowded: boolean }): ReactElement {
  return (
    <span dir="auto" className={isCrowded ? "crowded" : ""}>
      {name}
    </span>
  );
}

export function RouteLines({
  viewport,
  moment: { at, behind, ahead },
  stops = [],
}: {
  readonly viewport: Viewport;
  readonly moment: JourneyMoment;
  readonly stops?: readonly Cell[];
}): ReactElement {
  const line = (points: readonly Cell[]): string =>
    points.map((point) => Object.values(toScreen(viewport, point)).join()).join(" ");
  const [past, future] = [line([...behind, at]), line([...ahead.toReversed(), at])];
  return (
    <svg className="route-lines" aria-hidden>
      <polyline className="casing" points={`${past} ${line(ahead)}`} />
      <polyline className="behind" points={past} />
      <polyline className="ahead" points={future} />
      {stops.map((stop, index) => {
        const { x, y } = toScreen(viewport, stop);
        return <circle key={index} cx={x} cy={y} r={5} />;
      })}
    </svg>
  );
}

export function Vessel({
  viewport,
  moment: { at, ahead, behind },
  kind,
}: {
  readonly viewport: Viewport;
  readonly moment: JourneyMoment;
  readonly kind: VesselKind;
}): ReactElement {
  const { body, cloth, lines, flag } = VESSELS[kind];
  const next = ahead.find(({ x }) => x !== at.x);
  const headsWest = next ? next.x < at.x : at.x < (behind.at(-1)?.x ?? 0);
  return (
    <svg
      className="vessel"
      viewBox="-32 -50 64 56"
      style={screenPlace(viewport, at)}
      role="img"
      aria-label="The company"
    >
      <g transform={headsWest ? "scale(-1 1)" : undefined}>
        <path className="halo" d={body + cloth + lines + flag} />
        <path d={lines} fill="none" />
        <path d={cloth} fill="#fffaf0" />
        <path d={body} fill="#9a5a2c" />
        <path d={flag} fill="#d9483a" />
      </g>
    </svg>
  );
}

/** With an arrow that flies with the wind. */
export function CompassRose({
  wind,
  style,
}: {
  readonly wind: Facing | null;
  readonly style?: CSSProperties | undefined;
}): ReactElement {
  const points = [22.5, 45, 0].flatMap((first, rank) =>
    Array.from({ length: rank === 0 ? 8 : 4 }, (_, index) => ({
      angle: first + index * (rank === 0 ? 45 : 90),
      length: [42, 56, 76][rank] ?? 0,
      width: [5, 8, 10][rank] ?? 0,
    })),
  );
  return (
    <svg className={`compass-rose ${style ? "" : "in-corner"}`} viewBox="-100 -100 200 200" style={style} aria-hidden>
      <circle r={70} className="face" />
      <circle r={66} className="ticks" pathLength={128} />
      <circle r={62} />
      <circle r={34} />
      {points.map(({ angle, length, width }) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <path className="light" d={`M0 0 ${-width} ${-width} 0 ${-length}Z`} />
          <path className={angle === 0 ? "north" : "dark"} d={`M0 0 ${width} ${-width} 0 ${-length}Z`} />
        </g>
      ))}
      <circle r={4} className="light" />
      <text y={-81}>N</text>
      {wind && <path className="wind" transform={`rotate(${angleOf(wind)})`} d="M-122-9-115 0-122 9-99 0Z" />}
    </svg>
  );
}

export function MilesBar({
  chart,
  viewport,
}: {
  readonly chart: VoyageChart;
  readonly viewport: Viewport;
}): ReactElement {
  const pixelsPerMile = viewport.k / milesPerUnit(chart);
  const most = Math.min(SCALE_BAR_PIXELS, SCALE_BAR_SHARE * innerWidth) / pixelsPerMile;
  const power = 10 ** Math.floor(Math.log10(most));
  const miles = ([5, 2].find((step) => step * power <= most) ?? 1) * power;
  return (
    <p className="miles-bar">
      <span style={{ width: miles * pixelsPerMile }} />
      {counted(miles, "mile")}
    </p>
  );
}

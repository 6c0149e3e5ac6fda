import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { imageLoaded$ } from "../../../art/image-cache.ts";
import { areaUnder, toMap, type Viewport, viewportFitting } from "../../../board/camera/viewport.ts";
import { drawPyramid, type ImagePyramid } from "../../../board/terrain/backdrop/image-pyramid.ts";
import { generatedChart } from "../../../company/voyage/chart-edits.ts";
import { geographyOf } from "../../../company/voyage/geography.ts";
import type { DayWeather, VoyageChart } from "../../../company/voyage/voyage.ts";
import type { Cell } from "../../../grid/facing.ts";
import { centreOf, grown, type Rect } from "../../../grid/rect.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { ARROW_KEYS, ZOOM_KEYS } from "../../maps/viewer-keys.ts";
import { drawArtwork, ROSE_RADIUS } from "./chart-artwork.ts";
import { CompassRose, MilesBar, screenPlace } from "./chart-marks.tsx";
import { chartPictures } from "./chart-picture.ts";
import { FRAME, paintFrame, paintLand, sheetOf } from "./paint-chart.ts";
import "./chart.css";

const MAX_ZOOM = 16;
const KEY_STEP = 60;
/** While the view moves, the last painting is stretched. It is painted afresh after this pause. */
const REPAINT_MS = 90;
const NO_FRAME: Rect = { x: 0, y: 0, width: 0, height: 0 };

interface ChartViewProps {
  readonly chart: VoyageChart;
  readonly weather: DayWeather;
  /** The part to fit to the screen, if not the whole. */
  readonly focus?: Rect;
  /** What a click on it does, in words. With `onPick`, the view also gets its buttons. */
  readonly hint?: string;
  onPick?(this: void, at: Cell): void;
  children(this: void, viewport: Viewport): ReactNode;
}

function usePicture(id: string | undefined): ImagePyramid | undefined {
  const [, setLoads] = useState(0);
  useEffect(() => {
    const loads = imageLoaded$.subscribe(() => setLoads((count) => count + 1));
    return () => loads.unsubscribe();
  }, []);
  return id ? chartPictures.peek(id) : undefined;
}

/** The chart, panned and zoomed by pointer, touch or keys. Enter picks the point in the middle. */
export function ChartView({ chart, weather, focus, hint, onPick, children }: ChartViewProps): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [behaviour] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(5));
  const [viewport, setViewport] = useState<Viewport>({ x: 0, y: 0, k: 1 });
  const [painted, setPainted] = useState(viewport);
  const [frame, setFrame] = useState(NO_FRAME);
  const { region, seed, picture, height } = chart;
  const pyramid = usePicture(picture);
  const artwork = useMemo(() => {
    const drawn = generatedChart(region, seed);
    const geography = !picture && geographyOf(drawn);
    return geography ? drawArtwork(drawn, geography) : null;
  }, [region, seed, picture]);

  const whole = grown(sheetOf(chart), FRAME + 6);
  const move = (act: (selection: ReturnType<typeof select<HTMLDivElement, unknown>>) => void): void => {
    if (surface.current) act(select(surface.current));
  };
  const fit = (): void => {
    if (frame.width === 0 || frame.height === 0) return;
    const least = viewportFitting(whole, frame, [0, Infinity]).k;
    const { x, y, k } = viewportFitting(focus ?? whole, frame, [least, Infinity]);
    behaviour.scaleExtent([least, MAX_ZOOM]).translateExtent([
      [whole.x, whole.y],
      [whole.x + whole.width, whole.y + whole.height],
    ]);
    move((view) => {
      behaviour.transform(view, zoomIdentity.translate(x, y).scale(k));
      // Only a relative move is held within the chart's edges.
      behaviour.translateBy(view, 0, 0);
    });
  };
  const refit = useEffectEvent(fit);
  useEffect(() => refit(), [frame, height, artwork, picture, focus?.x, focus?.y, focus?.width, focus?.height]);

  useEffect(() => {
    const element = surface.current;
    if (!element) return undefined;
    behaviour
      .filter(({ type, button, target }: MouseEvent) =>
        type === "wheel" ? true : !button && !(target instanceof Element && target.closest(".movable")),
      )
      .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => setViewport(transform));
    select(element).call(behaviour).on("dblclick.zoom", null);
    const watcher = new ResizeObserver(() =>
      setFrame({ ...NO_FRAME, width: element.clientWidth, height: element.clientHeight }),
    );
    watcher.observe(element);
    return () => watcher.disconnect();
  }, [behaviour]);

  const paint = useEffectEvent(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || frame.width === 0) return;
    const density = Math.min(devicePixelRatio, 2);
    Object.assign(context.canvas, { width: frame.width * density, height: frame.height * density });
    context.setTransform(viewport.k * density, 0, 0, viewport.k * density, viewport.x * density, viewport.y * density);
    const seen = areaUnder(viewport, frame);
    paintFrame(context, sheetOf(chart));
    if (artwork) paintLand(context, chart, artwork, seen, 1 / viewport.k);
    if (pyramid) drawPyramid(context, pyramid, sheetOf(chart), seen);
    setPainted(viewport);
  });
  useEffect(() => {
    const timer = setTimeout(() => paint(), REPAINT_MS);
    return () => clearTimeout(timer);
  }, [viewport, frame, artwork, pyramid]);

  const stretch = viewport.k / painted.k;
  const shift = `${viewport.x - painted.x * stretch}px, ${viewport.y - painted.y * stretch}px`;
  const rose = artwork && { ...screenPlace(viewport, artwork.rose), width: 2.2 * ROSE_RADIUS * viewport.k };
  const zoomBy = (factor: number): void => move((view) => behaviour.scaleBy(view, factor));
  return (
    <div className="chart-view" data-sky={weather.sky} data-region={region}>
      <div
        ref={surface}
        className="chart-surface"
        tabIndex={onPick && 0}
        role={onPick ? "application" : "group"}
        aria-label={onPick ? "The chart. Arrows pan, + and - zoom, and Enter clicks in the middle." : "The chart"}
        onClick={({ clientX, clientY, currentTarget, target }) => {
          const { x, y } = currentTarget.getBoundingClientRect();
          if (target === currentTarget) onPick?.(toMap(viewport, { x: clientX - x, y: clientY - y }));
        }}
        onKeyDown={(event) => {
          const { key, target, currentTarget, repeat, ctrlKey, metaKey } = event;
          if (event.defaultPrevented || ctrlKey || metaKey) return;
          const [pan, factor, step] = [ARROW_KEYS[key], ZOOM_KEYS[key], -KEY_STEP / viewport.k];
          if (pan) move((view) => behaviour.translateBy(view, pan.x * step, pan.y * step));
          if (factor) zoomBy(factor);
          if (key === "Enter" && target === currentTarget && !repeat) onPick?.(toMap(viewport, centreOf(frame)));
        }}
      >
        <canvas ref={canvas} style={{ transform: `translate(${shift}) scale(${stretch})` }} />
        {frame.width > 0 && (
          <>
            <CompassRose wind={weather.wind} style={rose ?? undefined} />
            {children(viewport)}
          </>
        )}
      </div>
      {picture && !pyramid && <p className="chart-waiting panel">Waiting for the chart's picture…</p>}
      {hint && <p className="chart-hint panel">{hint}</p>}
      <MilesBar chart={chart} viewport={viewport} />
      {onPick && (
        <div className="chart-zoom panel">
          <Button repeatable icon={ZoomIn} tip="Zoom in" onClick={() => zoomBy(1.5)} />
          <Button repeatable icon={ZoomOut} tip="Zoom out" onClick={() => zoomBy(1 / 1.5)} />
          <Button icon={Maximize} tip="Whole chart" onClick={fit} />
        </div>
      )}
    </div>
  );
}

import { Container } from "pixi.js";
import type { Rect } from "../grid/rect.ts";
import type { UnitView } from "../view/battle-view.ts";
import type { Screen } from "../view/screen.ts";
import { drawDecks } from "./deck-marks.ts";
import { Fleet } from "./fleet.ts";
import { halosOf, markGroups } from "./group-marks.ts";
import type { Lens } from "./lens.ts";
import { Pen } from "./pen.ts";
import type { Lettering } from "./plates.ts";
import { ShipPictures } from "./ship-pictures.ts";
import { Zones } from "./zones.ts";

export interface Sight {
  readonly area: Rect;
  readonly lens: Lens;
  readonly lettering: Lettering;
}

/** The units, their ghosts, and all that moves with them. */
export class Forces extends Container {
  private readonly groups = this.addChild(new Pen());
  readonly fleet = this.addChild(new Fleet());
  readonly ghosts = this.addChild(new Fleet());
  readonly zones = new Zones();
  private readonly pictures: ShipPictures;

  constructor(onPicture: () => void) {
    super();
    this.pictures = new ShipPictures(onPicture);
    this.ghosts.alpha = 0.6;
  }

  showGhosts(screen: Screen, carried: UnitView | null): void {
    const preview = screen.provocation?.move ?? screen.preview;
    const ghost = carried ?? screen.newcomer ?? (preview && "ghost" in preview ? preview.ghost : null);
    this.ghosts.show([...(ghost ? [ghost] : []), ...screen.ghosts].map((view) => ({ ...view, speed: 0, shown: true })));
  }

  /** `afresh` says that more has changed than where things are. */
  draw(screen: Screen, { area, lens, lettering }: Sight, afresh: boolean): void {
    const { fleet, ghosts, pictures } = this;
    const optics = { k: lens.k, density: lettering.density, feetPerCell: screen.battle.chart.scale };
    fleet.survey(area, lens, pictures, optics, afresh);
    ghosts.survey(area, lens, pictures, optics, afresh);
    const haloOf = halosOf(screen);
    for (const ship of fleet.seen) ship.halo = haloOf(ship.view);
    const pixel = lettering.size / lens.k;
    fleet.clearDecks(pixel);
    this.zones.show(screen.battle, fleet);
    drawDecks(fleet, screen);
    markGroups(this.groups.restart(pixel), fleet, screen);
    if (afresh)
      pictures.prune(new Set([...fleet.pictured, ...ghosts.pictured].flatMap(({ sprite }) => sprite?.texture ?? [])));
  }
}

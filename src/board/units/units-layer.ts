import { Container } from "pixi.js";
import type { UnitView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import type { BoardView } from "../layer.ts";
import { drawDecks } from "../overlays/decks.ts";
import { drawGroups, halosOf } from "../overlays/groups.ts";
import { ZoneSprites } from "../overlays/zones.ts";
import { Pen } from "../pen.ts";
import { UnitSet } from "./unit-set.ts";
import { UnitTextures } from "./unit-textures.ts";

/** The units, their ghosts, and all that moves with them. */
export class UnitsLayer extends Container {
  private readonly groups = this.addChild(new Pen());
  readonly units = this.addChild(new UnitSet());
  readonly ghosts = this.addChild(new UnitSet());
  readonly zones = new ZoneSprites();
  private readonly pictures: UnitTextures;

  constructor(onPicture: () => void) {
    super();
    this.pictures = new UnitTextures(onPicture);
    this.ghosts.alpha = 0.6;
  }

  showGhosts(screen: Screen, carried: UnitView | null): void {
    const preview = screen.provocation?.move ?? screen.preview;
    const ghost = carried ?? screen.newcomer ?? (preview && "ghost" in preview ? preview.ghost : null);
    this.ghosts.show([...(ghost ? [ghost] : []), ...screen.ghosts].map((view) => ({ ...view, speed: 0, shown: true })));
  }

  /** `afresh` says that more has changed than where things are. */
  draw(screen: Screen, { area, viewport, textScale }: BoardView, afresh: boolean): void {
    const { units: fleet, ghosts, pictures } = this;
    const spriteScale = { k: viewport.k, density: textScale.density, feetPerCell: screen.battle.chart.scale };
    fleet.update(area, viewport, pictures, spriteScale, afresh);
    ghosts.update(area, viewport, pictures, spriteScale, afresh);
    const haloOf = halosOf(screen);
    for (const ship of fleet.seen) ship.halo = haloOf(ship.view);
    const pixel = textScale.size / viewport.k;
    fleet.clearDecks(pixel);
    this.zones.show(screen.battle, fleet);
    drawDecks(fleet, screen);
    drawGroups(this.groups.reset(pixel), fleet, screen);
    if (afresh)
      pictures.prune(new Set([...fleet.pictured, ...ghosts.pictured].flatMap(({ sprite }) => sprite?.texture ?? [])));
  }
}

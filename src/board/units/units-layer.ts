import { Container } from "pixi.js";
import type { UnitView } from "../../view/battle-view.ts";
import type { Screen } from "../../view/screen.ts";
import type { BoardView } from "../layer.ts";
import { drawDecks } from "../overlays/decks.ts";
import { drawGroups, halosOf } from "../overlays/groups.ts";
import { ZoneSprites } from "../overlays/zones.ts";
import { Pen } from "../pen.ts";
import { CrowdPictures } from "./crowd-pictures.ts";
import { UnitSet } from "./unit-set.ts";
import { UnitTextures } from "./unit-textures.ts";

/** The units, their previewed ghosts, and all that moves with them. */
export class UnitsLayer extends Container {
  private readonly groups = this.addChild(new Pen());
  readonly units = this.addChild(new UnitSet());
  readonly ghosts = this.addChild(new UnitSet());
  readonly zones = new ZoneSprites();
  private readonly crowds = new CrowdPictures(this.units);
  private readonly textures: UnitTextures;

  constructor(onTextureReady: () => void) {
    super();
    this.textures = new UnitTextures(onTextureReady);
    this.ghosts.alpha = 0.6;
  }

  showGhosts(screen: Screen, dragged: UnitView | null): void {
    const preview = screen.opportunityAttack?.move ?? screen.preview;
    const ghost = dragged ?? screen.unitToPlace ?? (preview && "ghost" in preview ? preview.ghost : null);
    this.ghosts.show([...(ghost ? [ghost] : []), ...screen.ghosts].map((view) => ({ ...view, speed: 0, shown: true })));
  }

  /** `unitsChanged` means that more has changed than where things are. */
  draw(screen: Screen, { area, viewport, textScale }: BoardView, unitsChanged: boolean, mapAngle: number): void {
    const { units, ghosts, textures } = this;
    const spriteScale = {
      pixelsPerCell: viewport.k,
      density: textScale.density,
      feetPerCell: screen.battle.chart.scale,
    };
    units.update(area, viewport, textures, spriteScale, unitsChanged);
    ghosts.update(area, viewport, textures, spriteScale, unitsChanged);
    this.crowds.update(units.pictured, viewport, textScale.density, mapAngle !== 0);
    const haloOf = halosOf(screen);
    for (const unit of units.seen) unit.halo = haloOf(unit.view);
    const pixel = textScale.size / viewport.k;
    units.clearDecks(pixel);
    this.zones.show(screen.battle, units);
    drawDecks(units, screen);
    drawGroups(this.groups.reset(pixel), units, screen);
    if (unitsChanged)
      textures.prune(new Set([...units.pictured, ...ghosts.pictured].flatMap(({ sprite }) => sprite?.texture ?? [])));
  }
}

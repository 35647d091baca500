// The map of the selected level. It follows the page's state, and turns clicks and keys into places.
import { computed, effect, signal, untracked } from "@preact/signals";
import * as L from "leaflet";
import type { Film, Point } from "../protocol";
import { selected } from "../state/checks";
import { legend } from "../state/project";
import { applyTool, destination, pointedAt, type Spot, showsArc, showsArt, tool, view } from "../state/viewing";
import { arcLayer, frameLayer, hideCoveredLabels, marksLayer, spotLayer } from "./overlays";
import { Painter } from "./painter";
import { PictureLayer } from "./picture_layer";
import { flatWorld, placeOf, pointOf, ringOf, zoomsPerDoubling } from "./places";

const [minZoom, maxZoom] = [-10 * zoomsPerDoubling, 4 * zoomsPerDoubling];
/** A place is shown at a size where the hero is at least this many pixels high. */
const closeHeroHeight = 26;

/** The frame of a film that is shown now. */
export const filmFrame = signal<Film["frames"][number] | undefined>(undefined);

const result = computed(() => selected.value?.result);

export class LevelMap {
  readonly #map: L.Map;
  readonly #picture = new PictureLayer(minZoom, maxZoom);
  /** Where the pointer is, or for the keyboard the middle of the map. */
  readonly #pointer = signal<Point | undefined>(undefined);
  readonly #endings: (() => void)[] = [];
  #fittedKey = "";

  constructor(element: HTMLElement) {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#map = L.map(element, {
      crs: flatWorld,
      minZoom,
      maxZoom,
      zoomDelta: zoomsPerDoubling / 2,
      wheelPxPerZoomLevel: 12,
      zoomAnimationThreshold: 2 * zoomsPerDoubling,
      keyboardPanDelta: 48,
      attributionControl: false,
      zoomControl: false,
      fadeAnimation: false,
      zoomAnimation: !isCalm,
      inertia: !isCalm,
    }).setView([0, 0], 0);
    this.#picture.addTo(this.#map);
    this.#listen(element);

    this.#follow(() => this.#showPicture());
    this.#showLayer(
      () => view.value && marksLayer((result.value ?? view.value.scene).marks, view.value.scene.rooms),
      () => hideCoveredLabels(element),
    );
    this.#showLayer(() => {
      const spot = pointedAt.value ?? result.value?.questions.find((question) => question.area.length > 0);
      return spot && spotLayer(spot);
    });
    this.#showLayer(() => {
      const isShown = showsArc.value || tool.value === "start" || tool.value === "play";
      const at = isShown ? this.#pointer.value : undefined;
      return at && view.value && arcLayer(view.value.scene.hero, at);
    });
    this.#showLayer(() => filmFrame.value && frameLayer(filmFrame.value));
    this.#follow(() => this.#keepInView(filmFrame.value));
    this.#follow(() => this.#goTo(destination.value));
  }

  zoomBy(steps: number): void {
    this.#map.setZoom(this.#map.getZoom() + (steps * zoomsPerDoubling) / 2);
  }

  fit(): void {
    const bounds = view.peek()?.scene.bounds;
    if (bounds) this.#map.fitBounds(ringOf(bounds), { padding: [28, 16], animate: false });
  }

  remove(): void {
    for (const end of this.#endings) end();
    this.#map.remove();
  }

  #listen(element: HTMLElement): void {
    const map = this.#map;
    const pointAtMiddle = (): void => {
      if (element.matches(":focus-visible")) this.#pointer.value = pointOf(map.getCenter());
    };
    map.on("mousemove click", (event) => {
      this.#pointer.value = pointOf((event as L.LeafletMouseEvent).latlng);
    });
    map.on("mouseout", () => {
      this.#pointer.value = undefined;
    });
    map.on("click", ({ latlng }) => applyTool(pointOf(latlng)));
    map.on("move", pointAtMiddle);
    map.on("zoomend", () => hideCoveredLabels(element));
    element.addEventListener("focus", pointAtMiddle);
    element.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") applyTool(pointOf(map.getCenter()));
      if (key === "0") this.fit();
    });
    const sizes = new ResizeObserver(() => map.invalidateSize());
    sizes.observe(element);
    this.#endings.push(() => sizes.disconnect());
  }

  #follow(work: () => void): void {
    this.#endings.push(effect(work));
  }

  /** Keeps on the map whatever `make` gives for the present state. */
  #showLayer(make: () => L.Layer | undefined, onShown?: () => void): void {
    const show = (): (() => void) => {
      const layer = make()?.addTo(this.#map);
      onShown?.();
      return () => void layer?.remove();
    };
    this.#endings.push(effect(show));
  }

  #showPicture(): void {
    const shown = view.value;
    this.#picture.show(
      shown && legend.value && new Painter(legend.value, shown, result.value?.figures ?? [], showsArt.value),
    );
    if (!shown || shown.key === this.#fittedKey) return;
    this.#fittedKey = shown.key;
    untracked(() => this.fit());
  }

  #closeZoom(): number {
    return Math.ceil(flatWorld.zoom(closeHeroHeight / (view.peek()?.scene.hero.height ?? closeHeroHeight)));
  }

  #goTo(spot: Spot | undefined): void {
    if (!spot?.at) return;
    const place = placeOf(spot.at);
    untracked(() => this.#map.setView(place, Math.max(this.#map.getZoom(), this.#closeZoom())));
  }

  #keepInView(frame: Film["frames"][number] | undefined): void {
    const bounds = view.peek()?.scene.bounds;
    if (!frame || !bounds || this.#map.getBounds().contains(ringOf(bounds))) return;
    const padding = this.#map.getSize().multiplyBy(0.3);
    untracked(() => this.#map.panInside(placeOf([frame.hero[0], frame.hero[1]]), { padding, animate: false }));
  }
}

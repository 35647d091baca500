// What lies over the picture, and keeps its size on the screen: marks, the lit spot, the jump's arc and the film.
import * as L from "leaflet";
import type { Film, Hero, Mark, Point, Scene } from "../protocol";
import type { Spot } from "../state/viewing";
import { placeOf, ringOf } from "./places";

/** Leaflet has this above the marks, which must not hide the hero. */
const heroPane = "tooltipPane";
const mostMarks = 300;
/** More would bury the map. Each question is then shown only while it is pointed at. */
const mostMarkedQuestions = 8;
/** A mark's sign says what its colour does. */
const signs: Record<Mark["kind"], string> = { place: "", question: "?", warning: "!", alarm: "✕" };

/** Leaflet would read a string as HTML, so every text from a map goes into an element first. */
function span(className: string, text: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

function pin(at: Point, className: string, ...parts: HTMLElement[]): L.Marker {
  const html = document.createElement("div");
  html.append(...parts);
  return L.marker(placeOf(at), {
    icon: L.divIcon({ html, className, iconSize: [0, 0] }),
    keyboard: false,
    interactive: false,
  });
}

export function marksLayer(marks: Mark[], rooms: Scene["rooms"]): L.LayerGroup {
  const isCrowded = marks.filter(({ kind }) => kind === "question").length > mostMarkedQuestions;
  const pins = marks
    .filter(({ kind }) => kind !== "question" || !isCrowded)
    .slice(0, mostMarks)
    .map(({ kind, at, label }) => pin(at, `mark ${kind}`, span("sign", signs[kind]), span("label", label)));
  const outlines = (rooms.length > 1 ? rooms.slice(0, mostMarks) : []).flatMap(({ name, box }) => [
    L.polygon(ringOf(box), { className: "room", interactive: false }),
    pin([box[0], box[1]], "room-name", span("label", name)),
  ]);
  return L.layerGroup([...pins, ...outlines]);
}

/** Of labels that would cover each other, only the first shows. The gravest come first. */
export function hideCoveredLabels(map: HTMLElement): void {
  const labels = [...map.querySelectorAll<HTMLElement>(".label")].map((label) => ({
    label,
    box: label.getBoundingClientRect(),
  }));
  const shown: DOMRect[] = [];
  for (const { label, box } of labels) {
    const isCovered = shown.some(
      (other) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom,
    );
    label.classList.toggle("covered", isCovered);
    if (!isCovered) shown.push(box);
  }
}

export function spotLayer({ at, area = [] }: Spot): L.LayerGroup {
  const rings = area.map((box) => [ringOf(box)]);
  const shapes = ["lit-edge", "lit"].map((className) =>
    L.polygon(rings, { className, fillRule: "nonzero", interactive: false }),
  );
  return L.layerGroup(at ? [...shapes, pin(at, "beacon").setZIndexOffset(-1000)] : shapes);
}

/** The hero with their feet at `at`, and a full jump from there to each side. */
export function arcLayer({ width, height, arc }: Hero, [x, y]: Point): L.LayerGroup {
  const lines = [-1, 1].map((side) => arc.map(([across, down]) => placeOf([x + side * across, y + down])));
  return L.layerGroup([
    ...["arc-edge", "arc"].map((className) => L.polyline(lines, { className, interactive: false })),
    L.polygon(ringOf([x - width / 2, y - height, width, height]), {
      className: "hero",
      pane: heroPane,
      interactive: false,
    }),
  ]);
}

export function frameLayer({ hero, lifts, movers }: Film["frames"][number]): L.LayerGroup {
  const layers = Object.entries({ lift: lifts, mover: movers, hero: [hero] }).map(([className, boxes]) =>
    L.polygon(
      boxes.map((box) => [ringOf(box)]),
      { className, pane: heroPane, interactive: false },
    ),
  );
  return L.layerGroup(layers);
}

// Leaflet is made for the Earth. This gives it a flat world whose units are the map's pixels, with y pointing down.
import * as L from "leaflet";
import type { Box, Point } from "../protocol";

/** With several zoom levels to each doubling, a level fits the window well, and is still never drawn stretched. */
export const zoomsPerDoubling = 6;

export const flatWorld: L.CRS = L.Util.extend({}, L.CRS.Simple, {
  transformation: new L.Transformation(1, 0, 1, 0),
  scale: (zoom: number) => 2 ** (zoom / zoomsPerDoubling),
  zoom: (scale: number) => zoomsPerDoubling * Math.log2(scale),
});

export const placeOf = ([x, y]: Point): L.LatLngTuple => [y, x];
export const pointOf = ({ lat, lng }: L.LatLng): Point => [lng, lat];
export const ringOf = ([left, top, width, height]: Box): L.LatLngTuple[] => [
  [top, left],
  [top, left + width],
  [top + height, left + width],
  [top + height, left],
];

// Turns a game's array of tiles into the grid that the C interface takes.
import { array, no_others, number, object, refuse, whole } from "./arguments.js";
import type { Extent, Vec2 } from "./geometry.js";
import type { Collider, Lift, Surface } from "./shapes.js";

/** Rows of characters, a text with a line for each row, rows of numbers, or one flat list, which then needs `columns`. */
export type Tiles = string | readonly string[] | readonly ArrayLike<number | string>[] | ArrayLike<number>;

/**
 * What a tile is. "slope_up" rises to the right at the tile's diagonal, and "slope_down" falls. A collider's `box` is
 * measured from the tile's top left corner, and is the whole tile if it is left out.
 */
export type TileKind = Surface | "slope_up" | "slope_down" | Partial<Collider>;

export interface TileOptions {
  /** The default is 32. */
  tile_size?: number | Extent;
  /** For a flat list. */
  columns?: number;
  /** The grid's top left corner. */
  origin?: Vec2;
  /**
   * What each character or number is. Any other is empty. Without a legend every number above 0 is solid, and the
   * characters are `#` solid, `=` one-way, `/` and `\` slopes, `H` ladder, `^` hazard, `*` spring and `~` water.
   */
  legend?: Readonly<Record<string | number, TileKind>>;
  /** Further parts of the world. */
  colliders?: readonly Collider[];
  lifts?: readonly Lift[];
}

/** @internal */
export interface Grid {
  tile_size: Extent;
  origin: Vec2;
  columns: number;
  rows: number;
  cells: Uint16Array;
  kinds: Collider[];
  /** The character or number of each kind. */
  keys: string[];
}

const most_cells = 16_000_000;

function usual_legend({ width, height }: Extent): Record<string, TileKind> {
  const lower_half = { left: 0, top: height / 2, width, height: height / 2 };
  return {
    "#": "solid",
    "=": "one_way",
    "/": "slope_up",
    "\\": "slope_down",
    H: "ladder",
    "^": { surface: "hazard", box: lower_half },
    "*": { surface: "spring", box: lower_half },
    "~": "water",
  };
}

function collider_of(kind: TileKind, { width, height }: Extent): Collider {
  const box = { left: 0, top: 0, width, height };
  if (kind === "slope_up") return { box, top: { left: height, right: 0 } };
  if (kind === "slope_down") return { box, top: { left: 0, right: height } };
  return typeof kind === "object" ? { box, ...kind } : { box, surface: kind };
}

type Line = ArrayLike<number | string>;

/** A string is taken apart by its characters, which may be emoji, and without a byte-order mark. */
function lines_of(tiles: Tiles): Line[] {
  const rows = typeof tiles === "string" ? tiles.split(/\r\n?|\n/) : array(tiles as Line[], "tiles");
  return rows.map((row, index) => {
    if (typeof row !== "string") return object(row, `tiles[${index}]`);
    // Read by its characters, a line of a CSV file would give a world that is wrong and yet looks like one.
    if (/\d"?[,;\t][ "-]*\d/.test(row)) refuse(`tiles[${index}]`, "split into its numbers", row.slice(0, 20));
    return [...row.replace(/^\ufeff/, "")];
  });
}

/** @internal */
export function grid_of(tiles: Tiles, options: Omit<TileOptions, "colliders" | "lifts">): Grid {
  const { tile_size: size = 32, origin = { x: 0, y: 0 }, legend: given, columns: width, ...rest } = options;
  no_others(rest);
  const tile_size = typeof size === "number" ? { width: size, height: size } : object(size, "tile_size");
  const is_flat = typeof tiles?.[0] === "number";
  const lines = is_flat ? [tiles] : lines_of(tiles);
  const longest = lines.reduce((most, line) => Math.max(most, number(line.length, "each row's length")), 0);
  const columns = is_flat ? whole(width, "columns", 1) : longest;
  const rows = is_flat ? whole(longest / columns, "the number of tiles divided by columns") : lines.length;
  const cells = new Uint16Array(whole(columns * rows, "the number of tiles", 0, most_cells));

  if (given instanceof Map) refuse("legend", "a plain object", given);
  const legend = Object.entries(object(given ?? usual_legend(tile_size), "legend")).filter(([, kind]) => kind);
  const cell_by_key = new Map(legend.map(([key], index) => [key, index + 1]));
  const cell_of = (tile: unknown): number => {
    if (typeof tile !== "number" && typeof tile !== "string") refuse("each tile", "a number or a character", tile);
    // The first kind of the usual legend is solid. A number may come as text, as it does from a CSV file.
    return !given && Number(tile) > 0
      ? 1
      : (cell_by_key.get(String(tile)) ?? cell_by_key.get(String(tile).trim()) ?? 0);
  };
  // Most tiles are like the one before them, which saves looking them up.
  let last_tile: unknown = "";
  let last_cell = 0;
  lines.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      const tile = line[column];
      if (tile !== last_tile) last_cell = cell_of(tile);
      last_tile = tile;
      cells[row * columns + column] = last_cell;
    }
  });
  const kinds = legend.map(([, kind]) => collider_of(kind, tile_size));
  return { tile_size, origin, columns, rows, cells, kinds, keys: [...cell_by_key.keys()] };
}

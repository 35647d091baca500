// Points, sizes and boxes, and their way into the module's memory and back.
import { array, each, number, object, one_of } from "./arguments.js";
import { Size } from "./layouts.js";
import { type Address, get_number, numbers, reserve, set_number } from "./module.js";

/** A point or a velocity, in world units. y points down. */
export interface Vec2 {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

/** An upright box, in world units. */
export interface Rect extends Extent {
  left: number;
  top: number;
}

/** @internal */
export function set_pair(at: Address, one: number, other: number): Address {
  set_number(at, one);
  set_number(at + Size.number, other);
  return at;
}

/** @internal */
export function set_point(at: Address, point: Vec2, name: string): Address {
  return set_pair(at, number(object(point, name).x, name, ".x"), number(point.y, name, ".y"));
}

/** @internal */
export function set_extent(at: Address, size: Extent, name: string): Address {
  return set_pair(at, number(object(size, name).width, name, ".width"), number(size.height, name, ".height"));
}

/** @internal */
export function set_box(at: Address, box: Rect, name: string): Address {
  const { left, top, width, height } = object(box, name);
  const index = at / Size.number;
  numbers[index] = number(left, name, ".left");
  numbers[index + 1] = number(top, name, ".top");
  numbers[index + 2] = number(width, name, ".width");
  numbers[index + 3] = number(height, name, ".height");
  return at;
}

/** @internal Copies a list into the reserved room. */
export function send_list<Item>(
  list: readonly Item[],
  name: string,
  item_size: number,
  set_item: (at: Address, item: Item, name: string) => unknown,
): Address {
  const at = reserve(array(list, name).length * item_size);
  each(list, name, (item, index) => set_item(at + index * item_size, item, ""));
  return at;
}

/** @internal Writes those of `values` that are given over a struct of numbers, whose members have these names. */
export function set_options(at: Address, values: object, names: readonly string[]): Address {
  for (const [name, value] of Object.entries(object(values, "options")))
    if (value !== undefined) set_number(at + Size.number * one_of(name, "an option", names), number(value, name));
  return at;
}

/** @internal */
export const get_point = (at: Address): Vec2 => ({ x: get_number(at), y: get_number(at + Size.number) });

/** @internal */
export const get_box = (at: Address): Rect => ({
  left: get_number(at),
  top: get_number(at + Size.number),
  width: get_number(at + 2 * Size.number),
  height: get_number(at + 3 * Size.number),
});

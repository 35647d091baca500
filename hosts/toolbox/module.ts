// The WebAssembly module, and its memory. <ledge/ledge.h> documents each call.
import packed from "module.wasm.lzma";
import type { ToolboxCall } from "./calls.js";
import type { FullCall } from "./full/calls.js";
import { start_module } from "./unpack.js";

export type Address = number;

/** A struct that C takes by value is passed by its address. */
type Call = (...values: (number | boolean)[]) => number;
type Exports = Record<ToolboxCall | FullCall | "_initialize" | "malloc" | "free" | "size_of", Call> & {
  memory: WebAssembly.Memory;
};

export let bytes: Uint8Array<ArrayBuffer>;
export let words: Uint32Array<ArrayBuffer>;
export let numbers: Float64Array<ArrayBuffer>;
let view: DataView;

// Views of a memory become empty when it grows.
function on_growth(): void {
  const { buffer } = wasm.memory;
  bytes = new Uint8Array(buffer);
  words = new Uint32Array(buffer);
  numbers = new Float64Array(buffer);
  view = new DataView(buffer);
}

export const wasm = start_module(packed, { toolbox: { on_growth }, Math: { pow: Math.pow, sin: Math.sin } }) as Exports;
on_growth();
wasm._initialize();

export const get_number = (at: Address): number => view.getFloat64(at, true);
export const get_word = (at: Address): number => view.getUint32(at, true);
export const get_signed = (at: Address): number => view.getInt32(at, true);
export const get_flag = (at: Address): boolean => view.getUint8(at) !== 0;
export const set_number = (at: Address, value: number): void => view.setFloat64(at, value, true);
export const set_word = (at: Address, value: number): void => view.setUint32(at, value, true);

/** Returns `at`, as every function does that writes an argument. */
export function set_words(at: Address, ...values: number[]): Address {
  words.set(values, at / 4);
  return at;
}

/** With sixteen digits. */
export const get_hash = (at: Address): string => view.getBigUint64(at, true).toString(16).padStart(16, "0");

/** Without a size, it ends at a zero. */
export function get_text(at: Address, size = bytes.indexOf(0, at) - at): string {
  return new TextDecoder().decode(bytes.subarray(at, at + size));
}

// These places take the small arguments of a call, and its result.
const room_for_a_struct = 256;
export const first: Address = wasm.malloc(4 * room_for_a_struct);
export const second: Address = first + room_for_a_struct;
export const third: Address = second + room_for_a_struct;
export const result: Address = third + room_for_a_struct;

/** A block of the module's memory that grows as it is needed. */
class Room {
  address: Address = 0;
  size = 0;

  /** What it held before is lost. */
  reserve(size: number): Address {
    if (size <= this.size) return this.address;
    wasm.free(this.address);
    this.address = size < 2 ** 30 ? wasm.malloc(size) : 0;
    this.size = this.address ? size : 0;
    if (!this.address) throw new RangeError(`there is no room for ${size} bytes`);
    return this.address;
  }
}

const for_arguments = new Room();
const for_results = new Room();

/** Room for the lists and texts that one call takes. */
export const reserve = (size: number): Address => for_arguments.reserve(size);

/** Copies them into the reserved room, with a zero after them. */
export function send_bytes(data: Uint8Array): Address {
  const at = reserve(data.length + 1);
  bytes.set(data, at);
  bytes[at + data.length] = 0;
  return at;
}

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export enum Status {
  ok,
  bad_argument,
  not_found = 4,
}

/** Throws the library's own message for a call that failed. Otherwise it returns where the call's result is. */
export function check(status: Status): Address {
  if (status === Status.ok) return result;
  throw new (status === Status.bad_argument ? RangeError : Error)(get_text(wasm.ledge_last_error()));
}

/** For a call that gives a list. `fill` gets the room, the list and the place for the count. */
export function get_list<Item>(
  item_size: number,
  fill: (room: number, list: Address, count: Address) => Status,
  get_item: (at: Address) => Item,
): Item[] {
  const room = Math.floor(for_results.size / item_size);
  const count = get_word(check(fill(room, for_results.address, result)));
  if (count > room) check(fill(count, for_results.reserve(count * item_size), result));
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(get_item(for_results.address + index * item_size));
  return items;
}

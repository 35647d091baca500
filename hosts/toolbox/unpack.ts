// Unpacks a module at once. An import must not have to wait, because not every bundler can build one that does.
import unpacker from "unpacker.wasm";

function bytes_of(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  unpack(from: number, size: number, to: number, room: number): number;
}

function instantiate(code: BufferSource, imports: WebAssembly.Imports): unknown {
  return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports;
}

/** Gives the exports of a module that was packed with LZMA. */
export function start_module(base64: string, imports: WebAssembly.Imports): unknown {
  const { memory, reserve, unpack } = instantiate(bytes_of(unpacker), {}) as Unpacker;
  const packed = bytes_of(base64);
  const room = 8 * packed.length;
  const from = reserve(packed.length);
  const to = reserve(room);
  new Uint8Array(memory.buffer).set(packed, from);
  const size = unpack(from, packed.length, to, room);
  return instantiate(new Uint8Array(memory.buffer, to, size), imports);
}

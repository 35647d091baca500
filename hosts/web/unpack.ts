// Unpacks and compiles the game's module. packing/unpacker.cpp is the other side.
import packed from "ledge.wasm.lzma";
import unpacker from "unpacker.wasm.gz";

interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  unpack(from: number, size: number, to: number, room: number): number;
}

export async function compile(): Promise<WebAssembly.Module> {
  const code = new Blob([unpacker]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { memory, reserve, unpack } = (await WebAssembly.instantiate(await new Response(code).arrayBuffer())).instance
    .exports as unknown as Unpacker;
  const room = 8 * packed.length;
  const from = reserve(packed.length);
  const to = reserve(room);
  new Uint8Array(memory.buffer).set(packed, from);
  const size = unpack(from, packed.length, to, room);
  return WebAssembly.compile(new Uint8Array(memory.buffer, to, size));
}

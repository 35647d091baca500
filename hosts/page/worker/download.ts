// Fetches the checker's module. It is packed with LZMA, so it is small even from a server that compresses nothing.
import unpacker from "unpacker.wasm";

/** hosts/web/packing/unpacker.cpp is the other side. */
interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(size: number): number;
  decode(from: number, size: number, to: number, room: number): number;
}

export async function download(): Promise<WebAssembly.Module> {
  const response = await fetch("checker.lzma");
  if (!response.ok) throw new Error(`checker.lzma could not be loaded: HTTP status ${response.status}.`);
  const packed = new Uint8Array(await response.arrayBuffer());
  const { memory, reserve, decode } = (await WebAssembly.instantiate(unpacker)).instance.exports as unknown as Unpacker;
  const room = 8 * packed.length;
  const [from, to] = [reserve(packed.length), reserve(room)];
  new Uint8Array(memory.buffer).set(packed, from);
  const size = decode(from, packed.length, to, room);
  return WebAssembly.compile(new Uint8Array(memory.buffer, to, size));
}

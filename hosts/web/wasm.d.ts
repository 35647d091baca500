// The two modules, which the bundler inlines.
declare module "ledge.wasm.lzma" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "unpacker.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

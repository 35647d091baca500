// The bundler gives the file's bytes.
declare module "unpacker.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

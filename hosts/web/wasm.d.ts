/** The gzipped module, which the bundler inlines. */
declare module "ledge.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

// The modules, which the bundler inlines as base64. The first is that of the entry which is being built.
declare module "module.wasm.lzma" {
  const base64: string;
  export default base64;
}

declare module "unpacker.wasm" {
  const base64: string;
  export default base64;
}

// Imports one of the built modules, and catches hold of its WebAssembly memory, which it does not export.
export async function importWatchingMemory(file) {
  const { Instance } = WebAssembly;
  let memory;
  WebAssembly.Instance = class extends Instance {
    constructor(...values) {
      super(...values);
      memory = this.exports.memory;
    }
  };
  const toolbox = await import(`../../build/web/${file}`);
  WebAssembly.Instance = Instance;
  return { toolbox, memorySize: () => memory.buffer.byteLength };
}

// Build tool: pack INPUT.wasm OUTPUT writes the module sorted into streams.
import { readFileSync, writeFileSync } from "node:fs";
import { split } from "./streams";

function endOfCode(module: Uint8Array): number {
  const codeSection = 10;
  let at = 8;
  for (let section = 0; section !== codeSection && at < module.length; ) {
    section = module[at++] ?? 0;
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = module[at++] ?? 0;
      size |= (byte & 127) << shift;
      more = byte > 127;
    }
    at += size;
  }
  return at;
}

const [, , input = "", output = ""] = process.argv;
const module = readFileSync(input);
writeFileSync(output, split(module, endOfCode(module)));

// Hands the text of a file to the module.
import { refuse } from "../arguments.js";
import { type Address, encode, send_bytes } from "../module.js";

/** Gives its address and its size. */
export function send_text(text: string): [Address, number] {
  const data = encode(typeof text === "string" ? text : refuse("text", "a string", text));
  return [send_bytes(data), data.length];
}

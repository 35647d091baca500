// Build tool: puts each function of a module next to those that resemble it. LZMA spends fewer bits on a repeat that is
// near than on one that is far.
//
// It reads WebAssembly's text format, as wasm-dis writes it, from standard input, and writes it to standard output.
// Functions refer to each other by name there, so moving them changes nothing else.
import { text as readAll } from "node:stream/consumers";

/** Functions are compared by the phrases that they share. A phrase is this many instructions in a row. */
const phraseLength = 2;
/** Likeness to a function is multiplied by this for each one that is placed after it. */
const fading = 0.8;

interface Func {
  text: string;
  phrases: Set<string>;
  /** To the functions that were placed last. */
  likeness: number;
}

function phrasesOf(text: string): Set<string> {
  // The same code uses other locals and labels in another function, so their names are left out.
  const instructions = text
    .replace(/(?<!call )\$\S+/g, "")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== ")");
  return new Set(instructions.map((_, start) => instructions.slice(start, start + phraseLength).join()));
}

function usersByPhrase(functions: Func[]): Map<string, Func[]> {
  const users = new Map<string, Func[]>();
  for (const func of functions)
    for (const phrase of func.phrases) {
      if (!users.has(phrase)) users.set(phrase, []);
      users.get(phrase)?.push(func);
    }
  return users;
}

/** Starts with the first function, and always goes on with the one that is most like those just placed. */
function order(functions: Func[]): Func[] {
  const users = usersByPhrase(functions);
  // A long function shares more phrases by chance.
  const score = (func: Func): number => func.likeness / Math.sqrt(func.phrases.size);
  const placed: Func[] = [];
  for (let waiting = functions; waiting.length > 0; ) {
    const next = waiting.reduce((best, func) => (score(func) > score(best) ? func : best));
    placed.push(next);
    waiting = waiting.filter((func) => func !== next);
    for (const func of waiting) func.likeness *= fading;
    for (const phrase of next.phrases) {
      // A phrase says less about two functions, the more others have it too.
      const sharers = users.get(phrase) ?? [];
      for (const func of sharers) func.likeness += 1 / Math.sqrt(sharers.length);
    }
  }
  return placed;
}

// A function starts and ends on a line that is indented by one space.
const functionPattern = /^ \(func .*?^ \)$/gms;
const source = await readAll(process.stdin);
const texts = source.match(functionPattern) ?? [];
const ordered = order(texts.map((text) => ({ text, phrases: phrasesOf(text), likeness: 0 })));
process.stdout.write(source.replace(functionPattern, () => ordered.shift()?.text ?? ""));

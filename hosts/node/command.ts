#!/usr/bin/env node
// The npm package's command `ledge`.
import { Board } from "./board";
import { runCommand } from "./thread";

const badInputStatus = 2;
/** npx passes on a Ctrl+C that the terminal has sent to this process too. Such an echo is not a second Ctrl+C. */
const echoMilliseconds = 200;
const board = new Board();

/** Ends the process as the signal would have, but leaves no draft of a file behind. */
function obey(signal: NodeJS.Signals): void {
  board.waitForDrafts();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

function run(words: string[]): Promise<number> {
  let interruptedAt = -Infinity;
  process.on("SIGINT", () => {
    if (performance.now() - interruptedAt < echoMilliseconds) return;
    interruptedAt = performance.now();
    if (!board.interrupt()) obey("SIGINT");
  });
  process.on("SIGTERM", obey);
  return runCommand({ words, folder: ".", board: board.buffer, isCaptured: false });
}

try {
  const words = process.argv.slice(2);
  if (words[0] === "page") await (await import("./page_server")).servePage(words.slice(1));
  else process.exitCode = await run(words);
} catch (error) {
  console.error(`ledge: ${(error as Error).message}`);
  process.exitCode = badInputStatus;
}

#!/usr/bin/env node
// The npm package's command `ledge`.
import { Board } from "./board";
import { runCommand } from "./thread";

const badInputStatus = 2;
const board = new Board();

/** Ends the process as the signal would have, but leaves no draft of a file behind. */
function obey(signal: NodeJS.Signals): void {
  board.waitForDrafts();
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

// npx passes on a Ctrl+C that the terminal has sent to this process too. Such an echo is not a second Ctrl+C.
const echoMilliseconds = 200;
let interruptedAt = -Infinity;
process.on("SIGINT", () => {
  if (performance.now() - interruptedAt < echoMilliseconds) return;
  interruptedAt = performance.now();
  if (!board.interrupt()) obey("SIGINT");
});
process.on("SIGTERM", obey);

const job = { words: process.argv.slice(2), folder: process.cwd(), board: board.buffer, isCaptured: false };
process.exitCode = await runCommand(job).catch((error: Error) => {
  console.error(`ledge: the checker failed: ${error.message}`);
  return badInputStatus;
});

// The thread in which a command runs: the same C++ as the native program's, on Node's files.
import { readFileSync, readSync, realpathSync } from "node:fs";
import { isatty } from "node:tty";
import { parentPort, workerData } from "node:worker_threads";
import { Checker, codeOf, errorNumberOf, type Streams, toRaw } from "../checker/module";
import { Board } from "./board";
import { Crew } from "./crew";
import { patiently, RealDisk, withSlashes } from "./disk";
import { Output, writeAll } from "./output";
import type { Job, News } from "./thread";

/** What a shell reports for a program whose reader has gone, as after `ledge check | head`. */
const brokenPipeStatus = 141;

const job = workerData as Job;
const isHelper = !!job.briefing;
const module = job.briefing?.module ?? new WebAssembly.Module(readFileSync(new URL("./command.wasm", import.meta.url)));
const tell = (news: News): void => parentPort?.postMessage(news);

const streams: Streams = {
  read: (into) => (isHelper || job.isCaptured ? 0 : patiently(() => readSync(0, into))),
  write(descriptor, bytes) {
    if (isHelper) return;
    if (job.isCaptured) return tell({ descriptor, bytes: bytes.slice() });
    try {
      writeAll(descriptor, bytes);
    } catch (error) {
      if (codeOf(error) !== "EPIPE") throw error;
      tell({ status: brokenPipeStatus });
      process.exit();
    }
  },
};

const board = new Board(job.board);
const disk = new RealDisk(withSlashes(realpathSync.native(job.folder, "latin1")), job.briefing?.pipes);
const output = new Output(disk, streams, board);
const crew = new Crew(job, board);

const checker: Checker<{ run(): number }> = new Checker(module, disk, streams, {
  arguments: () => checker.replyWithList(job.words.map((word) => toRaw(withSlashes(word)))),

  errorsGoToTerminal: () => !job.isCaptured && isatty(2),
  canWrite: (path: number) => output.canWrite(checker.path(path)),
  isMarkedReadOnly: (path: number) => output.isMarkedReadOnly(checker.path(path)),
  isSameFile: (a: number, b: number) => output.isSameFile(checker.path(a), checker.path(b)),
  isStream: (path: number) => output.isStream(checker.path(path)),
  makeFolder: (path: number) => output.makeFolder(checker.path(path)),
  writeAtomically: (path: number, bytes: number, size: number) =>
    errorNumberOf(() => output.writeAtomically(checker.path(path), checker.bytes(bytes, size))),

  catchInterrupt: () => board.catchInterrupt(),
  isInterrupted: () => board.isInterrupted,
  isHelper: () => isHelper,
  startCrew: (total: number, jobs: number) => crew.start(total, jobs, { module, pipes: disk.pipes }),
  takeLevel: () => crew.takeLevel(),
  sendResult: (bytes: number, size: number) => crew.send(checker.bytes(bytes, size).slice()),
  receiveResult: (waits: number) => crew.receive(waits !== 0),
  resultBytes: () => checker.reply(crew.received),
  leave: () => process.exit(),
});

try {
  tell({ status: checker.exports.run() });
} finally {
  // A helper that fails hands its level back. Otherwise the leader would wait for it for ever.
  crew.send(new Uint8Array());
}

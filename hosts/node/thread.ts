// Starts a thread that runs a command. The main thread stays free, so that it can take Ctrl+C.
import { type MessagePort, Worker } from "node:worker_threads";
import type { RawPath } from "../checker/module";

/** What a helper has from its leader. */
export interface Briefing {
  module: WebAssembly.Module;
  pipes: Map<RawPath, Uint8Array>;
  total: number;
  port: MessagePort;
}

export interface Job {
  words: string[];
  folder: string;
  board: SharedArrayBuffer;
  /** Whether output comes back as messages, instead of being printed. */
  isCaptured: boolean;
  briefing?: Briefing;
}

export type News = { descriptor: number; bytes: Uint8Array } | { status: number };

export function startThread(job: Job): Worker {
  return new Worker(new URL("./check-worker.js", import.meta.url), {
    workerData: job,
    transferList: job.briefing ? [job.briefing.port] : [],
    // The caller's loaders and flags are of no use here, and some would keep the thread from starting.
    execArgv: [],
    // Passing a thread's own console on would make the process's pipes refuse to wait.
    stdout: true,
    stderr: true,
    resourceLimits: { stackSizeMb: 16 },
  });
}

/** Gives the command's exit status. */
export function runCommand(job: Job, onOutput?: (descriptor: number, bytes: Uint8Array) => void): Promise<number> {
  const thread = startThread(job);
  return new Promise<number>((resolve, reject) => {
    thread.on("error", reject);
    thread.on("message", (news: News) =>
      "status" in news ? resolve(news.status) : onOutput?.(news.descriptor, news.bytes),
    );
  }).finally(() => void thread.terminate());
}

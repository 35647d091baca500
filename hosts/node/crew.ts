// The threads that share the levels of one check. jobs.cpp is the other side.
import { availableParallelism } from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";
import type { Board } from "./board";
import { type Briefing, type Job, startThread } from "./thread";

interface Result {
  level: number;
  /** None if the helper failed. The leader then checks that level. */
  bytes: Uint8Array;
}

export class Crew {
  readonly #ports: MessagePort[] = [];
  #total = 0;
  /** The level that this thread is checking. */
  #level = -1;
  /** The last that `receive` took. */
  received: Uint8Array = new Uint8Array();

  constructor(
    private readonly job: Job,
    private readonly board: Board,
  ) {}

  start(total: number, jobs: number, shared: Pick<Briefing, "module" | "pipes">): void {
    const { briefing } = this.job;
    // A helper that counts other levels than its leader has seen a file change, and stays out.
    this.#total = briefing && briefing.total !== total ? 0 : total;
    if (briefing) return;
    // Each thread has its own copy of the maps, so more of them than cores would only cost memory.
    const threads = Math.min(jobs || Infinity, availableParallelism(), total);
    while (this.#ports.length + 1 < threads) {
      const { port1, port2 } = new MessageChannel();
      this.#ports.push(port1);
      // One that cannot start has taken no level, so the others do its share.
      startThread({ ...this.job, briefing: { ...shared, total, port: port2 } }).on("error", () => undefined);
    }
  }

  takeLevel(): number {
    const next = this.#total > 0 ? this.board.takeLevel() : 0;
    this.#level = next < this.#total ? next : -1;
    return this.#level;
  }

  /** For the level that was taken last, if there is one. */
  send(bytes: Uint8Array): void {
    if (this.#level < 0) return;
    this.job.briefing?.port.postMessage({ level: this.#level, bytes } satisfies Result);
    this.board.announceResult();
    this.#level = -1;
  }

  receive(waits: boolean): number {
    const seen = this.board.results;
    for (const port of this.#ports) {
      const result = receiveMessageOnPort(port)?.message as Result | undefined;
      if (!result) continue;
      this.received = result.bytes;
      return result.level;
    }
    if (waits) this.board.waitForResult(seen);
    return -1;
  }
}

// The few numbers that all the threads of one command share.

const Cell = { isCatching: 0, isInterrupted: 1, drafts: 2, results: 3 } as const;

export class Board {
  readonly #cells: Int32Array;
  readonly #nextLevel: BigInt64Array;

  constructor(readonly buffer = new SharedArrayBuffer(24)) {
    this.#cells = new Int32Array(buffer, 0, 4);
    this.#nextLevel = new BigInt64Array(buffer, 16, 1);
  }

  get isInterrupted(): boolean {
    return Atomics.load(this.#cells, Cell.isInterrupted) === 1;
  }

  catchInterrupt(): void {
    Atomics.store(this.#cells, Cell.isCatching, 1);
  }

  /** Returns whether the command will now end by itself. It does so only for the first interrupt of a check. */
  interrupt(): boolean {
    const isFirst = Atomics.exchange(this.#cells, Cell.isInterrupted, 1) === 0;
    return isFirst && Atomics.load(this.#cells, Cell.isCatching) === 1;
  }

  takeLevel(): number {
    return Number(Atomics.add(this.#nextLevel, 0, 1n));
  }

  /** While `write` runs, a draft of a file may exist. */
  withDraft(write: () => void): void {
    Atomics.add(this.#cells, Cell.drafts, 1);
    try {
      write();
    } finally {
      Atomics.sub(this.#cells, Cell.drafts, 1);
    }
  }

  waitForDrafts(): void {
    while (Atomics.load(this.#cells, Cell.drafts) > 0) pause();
  }

  get results(): number {
    return Atomics.load(this.#cells, Cell.results);
  }

  announceResult(): void {
    Atomics.add(this.#cells, Cell.results, 1);
    Atomics.notify(this.#cells, Cell.results);
  }

  /** Waits for a result after the first `seen`, though only so long that an interrupt still feels immediate. */
  waitForResult(seen: number): void {
    Atomics.wait(this.#cells, Cell.results, seen, 50);
  }
}

/** Blocks this thread for a moment. */
export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

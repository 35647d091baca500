// Types for ledge.js, which defines the <tce-side-scroller> element. docs/embedding.md is the manual.

export interface LedgeState {
  readonly phase: "intro" | "start" | "playing" | "paused" | "finished";
  /** Null for a level that was not generated. */
  readonly seed: number | null;
  /** 120 to the second. */
  readonly ticks: number;
  /** The middle of the hero's feet, in world units. */
  readonly x: number;
  readonly y: number;
  readonly coins: number;
  readonly falls: number;
}

/** What a replay's inputs really achieve. */
export interface LedgeResult {
  /** Whether that is what the replay claims. */
  matches: boolean;
  finished: boolean;
  ticks: number;
  coins: number;
  falls: number;
  hash: string;
  assisted: boolean;
  /** Names the level and the tuning together. Compare times only where it is equal. */
  course: string;
  /** Null unless the course is the standard one for that seed. */
  seed: number | null;
  difficulty: "easy" | "normal" | "hard" | null;
}

/** Text that is not a whole replay of a known version. */
export interface LedgeRefusal {
  matches: false;
  error: string;
}

export type LedgeFinishEvent = CustomEvent<LedgeResult & { replay: string }>;

export interface LedgeElement extends HTMLElement {
  /** Fulfilled when the game runs, and rejected if it cannot. A change that restarts the game renews it. */
  readonly ready: Promise<void>;
  readonly state: LedgeState;
  /** Needs `ready` to have settled. */
  verifyReplay(text: string): LedgeResult | LedgeRefusal;
}

declare global {
  interface HTMLElementTagNameMap {
    "tce-side-scroller": LedgeElement;
  }
  interface GlobalEventHandlersEventMap {
    "ledge-finish": LedgeFinishEvent;
  }
}

// Types for ledge.js, which defines the <tce-side-scroller> element. docs/embedding.md is the manual.

export type LedgeDifficulty = "easy" | "normal" | "hard";
export type LedgeVariant = "classic" | "adventure" | "sprint";
export type LedgeMode = "play" | "lab" | "watch";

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
  difficulty: LedgeDifficulty | null;
  variant: LedgeVariant | null;
}

/** Text that is not a whole replay of a known version. */
export interface LedgeRefusal {
  matches: false;
  error: string;
}

export type LedgeFinishEvent = CustomEvent<LedgeResult & { replay: string }>;

/** The level and the language that the game shows. */
export type LedgeChangeEvent = CustomEvent<
  Pick<LedgeResult, "seed" | "difficulty" | "variant"> & { lang: "en" | "de" }
>;

export interface LedgeFault {
  /** The attribute at fault. Null if the browser cannot run the game at all. */
  attribute: "init-seed" | "init-intro" | "difficulty" | "variant" | "lang" | "level" | "ghost" | "mode" | null;
  /** The file that failed, as the attribute gives it. Null if no file did. */
  url: string | null;
  /** In English, for a developer. */
  message: string;
  /** Whether the element shows the error in place of the game. */
  fatal: boolean;
}

export type LedgeErrorEvent = CustomEvent<LedgeFault>;
/** Play has started, gone on after a pause, or started again. */
export type LedgeStartEvent = CustomEvent<null>;
export type LedgePauseEvent = CustomEvent<null>;

/** As written in a tag. Null and undefined leave an attribute out. */
export interface LedgeAttributes {
  "init-seed"?: number | string | null | undefined;
  "init-intro"?: boolean | "true" | "false" | null | undefined;
  difficulty?: LedgeDifficulty | null | undefined;
  variant?: LedgeVariant | null | undefined;
  level?: string | null | undefined;
  ghost?: string | null | undefined;
  mode?: LedgeMode | null | undefined;
  locked?: boolean | "" | null | undefined;
  "challenge-links"?: boolean | "" | null | undefined;
  "onledge-start"?: ((event: LedgeStartEvent) => void) | null | undefined;
  "onledge-pause"?: ((event: LedgePauseEvent) => void) | null | undefined;
  "onledge-error"?: ((event: LedgeErrorEvent) => void) | null | undefined;
  "onledge-finish"?: ((event: LedgeFinishEvent) => void) | null | undefined;
  "onledge-change"?: ((event: LedgeChangeEvent) => void) | null | undefined;
}

export interface LedgeElement extends HTMLElement {
  // Each mirrors its attribute. Null removes it.
  initSeed: number | string | null;
  get initIntro(): boolean;
  set initIntro(value: boolean | null);
  difficulty: LedgeDifficulty | null;
  variant: LedgeVariant | null;
  level: string | null;
  ghost: string | null;
  mode: LedgeMode | null;
  get locked(): boolean;
  set locked(value: boolean | null);
  /** Whether the element opens a challenge in the page's address, and Challenge copies a link to the page. */
  get challengeLinks(): boolean;
  set challengeLinks(value: boolean | null);

  /** The text of a `.ledge` level, or of a replay whose level and hero are to be played. It goes before `level`. */
  levelText: string | null;
  /** Fulfilled when the game runs, and rejected if it cannot. A change that restarts the game renews it. */
  readonly ready: Promise<void>;
  readonly state: LedgeState;
  /** Starts a run or a film, or goes on with a paused one. Like the next two, it waits for `ready` by itself. */
  start(): void;
  pause(): void;
  /** Starts from the beginning. The old run is kept, as when the player restarts. */
  restart(): void;
  /** Needs `ready` to have settled. */
  verifyReplay(text: string): LedgeResult | LedgeRefusal;
}

declare global {
  interface HTMLElementTagNameMap {
    "tce-side-scroller": LedgeElement;
  }
  interface GlobalEventHandlersEventMap {
    "ledge-start": LedgeStartEvent;
    "ledge-pause": LedgePauseEvent;
    "ledge-error": LedgeErrorEvent;
    "ledge-finish": LedgeFinishEvent;
    "ledge-change": LedgeChangeEvent;
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore: these names are unknown only where React is not installed.
      "tce-side-scroller": DetailedHTMLProps<HTMLAttributes<LedgeElement>, LedgeElement> & LedgeAttributes;
    }
  }
}

// A row of `ledge check --json`. The manual's page on the solver says what each member means.

/** In the editor's pixels. */
export interface Place {
  x: number;
  y: number;
  room?: string;
}

export interface Trap {
  kind: "soft_lock" | "deadly_checkpoint";
  at: Place;
  doubt?: string;
  coin?: Place;
  stopped_by?: string;
  nearest_miss?: Place;
  short_by?: number;
}

export interface Remark {
  kind: "dead_end" | "trap" | "question" | "doubt" | "window" | "coin" | "unreachable" | "note";
  text: string;
  caption: string;
  fails: boolean;
  at?: Place;
  answer?: string;
}

export interface UnreadableLevel {
  source: string;
  level?: string;
  verdict: "unreadable";
  passes: false;
  error: string;
}

export interface CheckedLevel {
  source: string;
  level?: string;
  verdict: "beatable" | "no_route" | "undecided";
  passes: boolean;
  summary: string;
  remarks: Remark[];
  would_be?: "beatable" | "no_route" | "undecided";
  doubt?: string;
  assumptions?: { label: string; question: string; at: Place; answer: string }[];
  start: Place | null;
  goals: Place[];
  coins_total: number;
  coins_reached: number;
  coins_in_route: number;
  falls_in_route: number;
  route_ticks: number | null;
  tightest_window_ms: number | null;
  surveyed: boolean;
  traps: Trap[];
  doubtful_traps: Trap[];
  steps: number;
  solve_ms: number;
  [other: string]: unknown;
}

export type LevelReport = CheckedLevel | UnreadableLevel;

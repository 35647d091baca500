// What the page asks the checker, and what it answers. exports.cpp and views.cpp are the other side. Places and lengths
// are in the map's pixels.

export type Point = [x: number, y: number];
export type Box = [left: number, top: number, width: number, height: number];

export interface Ink {
  name: string;
  fill: string;
  opacity: number;
  opacityOverArt: number;
  line: string;
  lineWidth: number;
  dash: number;
}

export interface Legend {
  inks: Ink[];
  paper: string;
  veil: number;
  roles: { name: string; caption: string }[];
  newProject: string;
}

export interface Figure {
  ink: number;
  box: Box;
  /** As in SVG, and `scale` times as large as the map's pixels. */
  path: string;
  scale: number;
}

export interface Mark {
  kind: "place" | "question" | "warning" | "alarm";
  at: Point;
  label: string;
}

/** Each sprite is this many numbers: the six of a canvas's transform, its tile, and its opacity. */
export const spriteLength = 8;

export interface Art {
  images: string[];
  tiles: { image: number; source: Box }[];
  sprites: ArrayLike<number>;
  leftOut: string[];
  isWhole: boolean;
}

export interface HeroFigures {
  width: number;
  height: number;
  run_speed: number;
  jump_height: number;
  jump_speed: number;
  gravity: number;
  air_jumps: number;
  wall_jump: boolean;
  dash: boolean;
  other_moves: boolean;
}

export interface Hero extends HeroFigures {
  isGiven: boolean;
  isLedges: boolean;
  /** Whether `ledge.toml` gives this level another hero than the rest. */
  isLevelsOwn: boolean;
  /** Whether `ledge.toml` gives the jump by its speed. */
  isBySpeed: boolean;
  arc: Point[];
}

export interface Scene {
  bounds: Box;
  rooms: { name: string; box: Box }[];
  figures: Figure[];
  marks: Mark[];
  art: Art;
  hero: Hero;
  isMap: boolean;
  hasStart: boolean;
}

export interface Choice {
  text: string;
  answer: string;
  at: Point | null;
}

export interface Question {
  topic: "hero" | "start" | "goal" | "role" | "other";
  text: string;
  /** The first is Ledge's guess. */
  choices: [Choice, ...Choice[]];
  at: Point | null;
  area: Box[];
  guessesFigures: boolean;
}

export type Run = { inputs: string } | { to: Point };

export interface Finding {
  kind: string;
  text: string;
  fails: boolean;
  at: Point | null;
  run: Run | null;
}

export interface Result {
  verdict: "beatable" | "no route" | "undecided";
  passes: boolean;
  brief: string;
  summary: string;
  traps: number;
  /** The milliseconds of the tightest press, if that is tight. */
  tightPress: number | null;
  ranOutOfSteps: boolean;
  figures: Figure[];
  marks: Mark[];
  questions: Question[];
  findings: Finding[];
  route: Run | null;
  roles: string;
  /** The level's line of `ledge check --json`. */
  json: string;
}

export interface Film {
  framesPerSecond: number;
  frames: { hero: Box; lifts: Box[]; movers: Box[] }[];
}

export type Marker = "start" | "goal";

export type Wish =
  | { answer: string }
  | { reply: string; guess: string }
  | { marker: Marker; at: Point }
  | { leaveOut: "level" | "file" }
  | { hero: Record<string, string> };

/** Lines to put into `ledge.toml`, and keys to take out of it first. */
export interface Edit {
  answers: string[];
  dropped: string[];
}

/** The text of `ledge.toml`, and a number that changes with the other files. */
export interface Version {
  text: string;
  files: number;
}

/** In a file with several levels, the name is that of the file, a `#`, and the level's own. */
export interface LevelName {
  name: string;
  file: string;
}

interface OfLevel {
  project: Version;
  level: string;
}

/** For each request, what goes with it and what comes back. */
export interface Requests {
  legend: [object, Legend];
  apply: [{ text: string; edits: Edit[] }, { text: string; misfitIndices: number[] }];
  list: [{ project: Version }, { levels: LevelName[]; skipped: { name: string; reason: string }[] }];
  scene: [OfLevel, Scene];
  check: [OfLevel & { effort: number }, Result];
  film: [OfLevel & { run: Run }, Film];
  playable: [OfLevel & { from: Point | null }, string];
  edit: [OfLevel & { wish: Wish }, Edit];
}

// ledge-side-scroller/toolbox/full: all of the toolbox, and all that is saved or loaded: snapshots, levels, tunings
// and replays.
export * from "../index.js";
export { Level } from "./level.js";
export { Replay, type Verification } from "./replay.js";
export { type Fate, Run, type RunEvents, type StepOptions, type Thing } from "./run.js";
export { Snapshot, type SnapshotPart } from "./snapshot.js";
export { type Feel, parse_tuning } from "./tuning_file.js";

// The open game with its answers. Every change to either comes through here, and checks the levels again.
import { computed, signal } from "@preact/signals";
import { isProjectFile, nameOf } from "../files/game";
import { noTroubles } from "../files/troubles";
import type { Edit, Legend, Version, Wish } from "../protocol";
import { type Answers, noAnswers, onTopOf, withoutLastEdit } from "./answers";
import { checkAll, levels, outdateChecks, selectedName } from "./checks";
import { attempt, notice, tell } from "./notice";
import { keepAnswers, loadAnswers, onAnswersOfOtherTabs } from "./storage";
import { desk, type GameFiles, Stopped, troubles } from "./thread";

export const legend = signal<Legend | undefined>(undefined);
export const gameFiles = signal<GameFiles | undefined>(undefined);
export const answers = signal<Answers>(noAnswers(null));
/** The game's own `ledge.toml`. Null if it has none. */
const fileText = signal<string | null>(null);
/** What is being checked. It lags behind a change until the desk has worked that in. */
export const current = signal<{ project: Version; files: GameFiles } | undefined>(undefined);
export const skipped = signal<{ name: string; reason: string }[]>([]);
/** Why no level can be checked, as with a fault in `ledge.toml`. */
export const projectError = signal("");

/** The edits that do not fit the game's file as it is now. */
export const misfits = signal<Edit[]>([]);

export const isUnsaved = computed(() => {
  const text = current.value?.project.text;
  const hasChanges = answers.value.edits.length > 0 || fileText.value !== answers.value.base;
  return hasChanges && text !== fileText.value && text !== answers.value.handedOver?.text;
});

let filesVersion = 0;
/** Why the game's `ledge.toml` could not be read, if it could not. Nothing is then checked, or saved over it. */
let fileFault: Error | undefined;
let lastChange: Promise<unknown> = Promise.resolve();

/** Changes wait for each other, since each begins from the text that the last one left. */
export function inTurn<Value>(change: () => Promise<Value>): Promise<Value> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => undefined);
  return done;
}

export function projectPath({ game, projectFolder }: GameFiles): string {
  const isIt = (path: string): boolean => isProjectFile(path) && path === projectFolder + nameOf(path);
  return [...game.files.keys()].find(isIt) ?? `${projectFolder}ledge.toml`;
}

async function readProjectFile(files: GameFiles): Promise<string | null> {
  const mostBytes = 1_000_000;
  const file = files.game.files.get(projectPath(files));
  if (!file) return null;
  if (file.size > mostBytes) throw new Error("ledge.toml is over the limit of 1 MB.");
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error("ledge.toml has been saved since you opened it. Drop your files on the page again.");
  });
  try {
    // Nothing may be lost when it is saved again: neither a byte-order mark, nor a letter that was misread.
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error("ledge.toml is not in UTF-8. Save it as UTF-8, and open it again.");
  }
}

async function recheck(): Promise<void> {
  const files = gameFiles.value;
  if (!files) return;
  outdateChecks();
  try {
    if (fileFault) throw fileFault;
    legend.value ??= await desk.ask("legend", {});
    const { base, edits } = answers.value;
    const { text, misfitIndices } = await desk.ask("apply", { text: base ?? legend.value.newProject, edits });
    misfits.value = edits.filter((_, index) => misfitIndices.includes(index));
    const project = { text, files: filesVersion };
    current.value = { project, files };
    const list = await desk.ask("list", { project }, files);
    skipped.value = list.skipped;
    projectError.value = list.levels.length > 0 ? "" : "There is no Tiled map, LDtk project or .ledge level to check.";
    checkAll(list.levels, project, files);
  } catch (error) {
    projectError.value = error instanceof Stopped ? "The check was cancelled." : (error as Error).message;
    levels.value = skipped.value = [];
  }
}

export function setAnswers(changed: Answers): void {
  const files = gameFiles.value;
  answers.value = changed;
  if (files)
    void attempt(() => keepAnswers(files, changed), "The answers will not outlast a reload, so download them: ");
}

/** Shows a game, or a newer reading of the one that is open. Call it in turn. */
export async function showGame(files: GameFiles, isNew: boolean): Promise<void> {
  fileFault = undefined;
  const text = await readProjectFile(files).catch((error: Error) => {
    fileFault = error;
    return null;
  });
  const earlier = isNew ? await loadAnswers(files).catch(() => undefined) : answers.value;
  if (fileFault) current.value = undefined;
  if (isNew) {
    levels.value = skipped.value = [];
    current.value = undefined;
    projectError.value = "";
  }
  filesVersion++;
  troubles.value = noTroubles();
  gameFiles.value = files;
  fileText.value = text;
  answers.value = earlier ?? noAnswers(text);
  if (!fileFault) answers.value = onTopOf(answers.value, text);
  if (earlier && answers.value !== earlier) setAnswers(answers.value);
  const restored = isNew && text !== answers.value.handedOver?.text ? answers.value.edits.length : 0;
  if (restored > 0) tell(`Your earlier answers for “${files.game.name}” are back: ${restored}. Undo takes them away.`);
  await recheck();
}

/** It reads the files anew, so that one which has been saved since is noticed. */
export function checkAgain(): Promise<void> {
  return inTurn(async () => gameFiles.value && showGame({ ...gameFiles.value }, false));
}

/** Two tabs with one game share their answers, or each would store its own over the other's. */
export function followOtherTabs(): void {
  onAnswersOfOtherTabs(gameFiles, (theirs) =>
    inTurn(async () => {
      answers.value = onTopOf(theirs, fileText.value);
      await recheck();
    }),
  );
}

/** Throws, and changes nothing, if `ledge.toml` would be wrong with it. Otherwise `onTaken` comes before the new check. */
export function grant(wish: Wish, onTaken?: () => void): Promise<void> {
  const level = selectedName.value;
  return inTurn(async () => {
    if (!current.value) return;
    const { project, files } = current.value;
    const edit = await desk.ask("edit", { project, level, wish }, files);
    onTaken?.();
    notice.value = undefined;
    setAnswers({ ...answers.value, edits: [...answers.value.edits, edit] });
    await recheck();
  });
}

export const answer = (wish: Wish): Promise<boolean> => attempt(() => grant(wish), "That answer was not taken. ");

export function undo(): Promise<void> {
  return inTurn(async () => {
    const last = answers.value.edits.at(-1);
    if (!last) return;
    setAnswers(withoutLastEdit(answers.value));
    tell(`Undone: ${last.answers.join("; ")}`);
    await recheck();
  });
}

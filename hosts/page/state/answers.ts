// The designer's answers: a list of edits on top of the game's own `ledge.toml`. So each can be undone, and they still
// apply after that file has been changed in an editor.
import type { Edit } from "../protocol";

export interface Answers {
  /** The file that the edits begin from. Null if the game has none. */
  base: string | null;
  edits: Edit[];
  /** The last text that was saved or downloaded, and how many of the edits it holds. */
  handedOver: { text: string; edits: number } | null;
  /** The same for the game's own file, once that has been seen to hold such a text. */
  inFile: { text: string; edits: number } | null;
}

export const noAnswers = (base: string | null): Answers => ({ base, edits: [], handedOver: null, inFile: null });

/**
 * `text` is the game's file as it is now. If someone else has changed it, it has the last word on the edits that it held.
 * Those that it never held stay on top of it.
 */
export function onTopOf(answers: Answers, text: string | null): Answers {
  const { base, edits, handedOver, inFile } = answers;
  if (text === (inFile?.text ?? base)) return answers;
  if (text === handedOver?.text) return { ...answers, inFile: handedOver };
  return { ...noAnswers(text), edits: edits.slice(inFile?.edits ?? 0) };
}

/** `misfits` are the edits that `text` does not hold. */
export function handedOverAs(answers: Answers, text: string, misfits: Edit[]): Answers {
  const held = answers.edits.filter((edit) => !misfits.includes(edit));
  return { ...answers, edits: [...held, ...misfits], handedOver: { text, edits: held.length } };
}

export function withoutLastEdit(answers: Answers): Answers {
  const edits = answers.edits.slice(0, -1);
  const shortened = (held: Answers["inFile"]): Answers["inFile"] =>
    held && { ...held, edits: Math.min(held.edits, edits.length) };
  return { base: answers.base, edits, handedOver: shortened(answers.handedOver), inFile: shortened(answers.inFile) };
}

// The designer's answers: a list of edits on top of the game's own `ledge.toml`. So each can be undone, and they still
// apply after that file has been changed in an editor.
import type { Edit } from "../protocol";

export interface Answers {
  /** The file that the edits begin from. Null if the game has none. */
  base: string | null;
  edits: Edit[];
  /** The last text that was saved or downloaded, and how many of the edits it holds. */
  handedOver: { text: string; edits: number } | null;
}

export const noAnswers = (base: string | null): Answers => ({ base, edits: [], handedOver: null });

/** `text` is the game's file as it is now. Once that has changed, it has the last word on all that was handed over. */
export function onTopOf(answers: Answers, text: string | null): Answers {
  const { base, edits, handedOver } = answers;
  if (text === base || text === handedOver?.text) return answers;
  return { ...noAnswers(text), edits: edits.slice(handedOver?.edits ?? 0) };
}

export function withoutLastEdit(answers: Answers): Answers {
  const edits = answers.edits.slice(0, -1);
  const { handedOver } = answers;
  return {
    ...answers,
    edits,
    handedOver: handedOver && { ...handedOver, edits: Math.min(handedOver.edits, edits.length) },
  };
}

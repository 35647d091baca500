// How a level stands, in a sign and a few words. The sign says what the colour does.
import type { JSX } from "preact";
import type { Level } from "../state/checks";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export interface Standing {
  tone: "good" | "bad" | "open" | "idle";
  words: string;
}

export function standingOf({ state, result }: Level): Standing {
  if (state === "failed") return { tone: "bad", words: "Cannot be checked" };
  if (state === "cancelled") return { tone: "idle", words: "Not checked" };
  if (state !== "checked" || !result) return { tone: "idle", words: state === "waiting" ? "Waiting" : "Checking" };
  if (result.verdict === "no route") return { tone: "bad", words: "No route" };
  if (result.traps > 0)
    return { tone: "bad", words: `${capitalised(result.verdict)}, but ${counted(result.traps, "trap")}` };
  if (result.passes) return { tone: "good", words: "Beatable, no trap found" };
  const questions = result.questions.length > 0 && counted(result.questions.length, "question");
  if (result.verdict === "undecided")
    return { tone: "open", words: questions ? `Undecided: ${questions}` : "Undecided" };
  const fallsShort = result.findings.some(({ kind, fails }) => fails && kind !== "doubt");
  if (fallsShort) return { tone: "bad", words: "Beatable, but below your standards" };
  return { tone: "open", words: `Beatable, but ${questions || "perhaps a trap"}` };
}

const signs = { good: "✓", bad: "✕", open: "?", idle: "…" };

export function Sign({ tone }: Pick<Standing, "tone">): JSX.Element {
  return (
    <span class={`badge ${tone}`} aria-hidden="true">
      {signs[tone]}
    </span>
  );
}

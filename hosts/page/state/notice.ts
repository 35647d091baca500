// The line in which the page tells what has just happened.
import { signal } from "@preact/signals";
import { Stopped } from "./thread";

export const notice = signal<{ text: string; isError: boolean } | undefined>(undefined);

const readingSeconds = 12;

/** It goes by itself, unlike an error. */
export function tell(text: string): void {
  const told = { text, isError: false };
  notice.value = told;
  setTimeout(() => {
    if (notice.value === told) notice.value = undefined;
  }, 1000 * readingSeconds);
}

/** Runs what the user asked for, and shows why it failed, if it does. A cancelled dialog or thread is no failure. */
export async function attempt(work: () => Promise<unknown>, lead = ""): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    const isCancelled = error instanceof Stopped || (error as Error).name === "AbortError";
    if (!isCancelled) notice.value = { text: lead + (error as Error).message, isError: true };
    return false;
  }
}

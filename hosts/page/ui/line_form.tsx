// A field for one line of `ledge.toml`.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  label: string;
  text: string;
  /** Returns whether the line was taken. */
  onSubmit(line: string): Promise<boolean>;
}

export function LineForm({ label, text, onSubmit }: Props): JSX.Element {
  const line = useSignal(text);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (line.value.trim() && (await onSubmit(line.value.trim()))) line.value = text;
  };
  const type = (event: JSX.TargetedEvent<HTMLInputElement>): void => {
    line.value = event.currentTarget.value;
  };
  return (
    <form class="line-form" onSubmit={submit}>
      <label>
        {label}
        <input type="text" value={line.value} onInput={type} spellcheck={false} autocapitalize="off" />
      </label>
      <button type="submit">Add</button>
    </form>
  );
}

// A button that opens the browser's dialog for files.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  name: string;
  onChoose(files: File[]): unknown;
  choosesFolder?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function FileButton({ name, onChoose, choosesFolder = false, class: className, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same files again would not count as a change.
    currentTarget.value = "";
    if (files.length > 0) onChoose(files);
  };
  return (
    <>
      <button type="button" class={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        name={name}
        multiple
        hidden
        onChange={take}
        {...{ webkitdirectory: choosesFolder }}
      />
    </>
  );
}

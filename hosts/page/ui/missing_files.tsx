// The files that the maps need, and that were not among those given.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { addFiles } from "../state/opening";
import { troubles } from "../state/thread";
import { view } from "../state/viewing";
import { FileButton } from "./file_button";

const mostListed = 6;

export const wantedFiles = computed(() => {
  const { missing, replaced } = troubles.value;
  return [...missing, ...replaced, ...(view.value?.missingImages ?? [])];
});

function FileNames({ paths }: { paths: string[] }): JSX.Element {
  return (
    <ul class="files">
      {paths.slice(0, mostListed).map((path) => (
        <li key={path}>{path}</li>
      ))}
      {paths.length > mostListed && <li>and {paths.length - mostListed} more</li>}
    </ul>
  );
}

/** Without these, a level cannot be checked. */
export function MissingFiles(): JSX.Element | null {
  const [missing, outdated] = [[...troubles.value.missing], [...troubles.value.outdated]];
  if (missing.length + outdated.length === 0) return null;
  return (
    <section class="card warning">
      {outdated.length > 0 && (
        <>
          <h3>Saved since you opened them</h3>
          <FileNames paths={outdated} />
          <p>Drop your files on the page again. Your answers stay.</p>
        </>
      )}
      {missing.length > 0 && (
        <>
          <h3>The maps need these files</h3>
          <FileNames paths={missing} />
          <p>Add them here, or drop a folder that holds them as well as the maps.</p>
          <FileButton name="missing" class="primary" onChoose={addFiles}>
            Add files
          </FileButton>
        </>
      )}
    </section>
  );
}

export function ReplacedFiles(): JSX.Element | null {
  const paths = [...troubles.value.replaced];
  if (paths.length === 0) return null;
  return (
    <section class="card">
      <p>
        These files are not where the maps look for them. A file of the same name stands in for each, as it was when you
        gave it.
      </p>
      <FileNames paths={paths} />
    </section>
  );
}

export function MissingImages(): JSX.Element | null {
  const paths = view.value?.missingImages ?? [];
  if (paths.length === 0) return null;
  return (
    <section class="card">
      <p>These images are missing. The check does not need them, but the map would show your art.</p>
      <FileNames paths={paths} />
      <FileButton name="images" onChoose={addFiles}>
        Add images
      </FileButton>
    </section>
  );
}

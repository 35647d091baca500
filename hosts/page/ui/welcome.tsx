// The page before a game is open.
import type { JSX } from "preact";
import { pickFolder } from "../files/folders";
import { fetchSample } from "../files/sample";
import { isOpening, open } from "../state/opening";
import { FileButton } from "./file_button";

function FolderButton(): JSX.Element {
  const label = "Choose a folder";
  if (!window.showDirectoryPicker)
    return (
      <FileButton name="folder" class="primary" choosesFolder onChoose={open}>
        {label}
      </FileButton>
    );
  return (
    <button type="button" class="primary" onClick={() => open(pickFolder())}>
      {label}
    </button>
  );
}

export function Welcome(): JSX.Element {
  return (
    <main class="welcome">
      <h2>Can your levels be finished? Do they trap anybody?</h2>
      <p class="lead">Ledge plays your platformer's Tiled and LDtk maps with your own hero, and shows what it finds.</p>
      <div class="drop-zone" aria-busy={isOpening.value}>
        <p class="invitation">{isOpening.value ? "Reading the files …" : "Drop your game's folder here"}</p>
        <p>A zip of it works too, and so do a few maps with their tilesets.</p>
        <div class="row">
          <FolderButton />
          <FileButton name="files" onChoose={open}>
            Choose files or a zip
          </FileButton>
          <button type="button" onClick={() => open(fetchSample())}>
            Try the sample
          </button>
        </div>
      </div>
      <ul class="promises">
        <li>
          <strong>Nothing is uploaded.</strong> The levels are checked in this tab, on your own machine.
        </li>
        <li>
          <strong>A guess never decides.</strong> Where a map does not say what something is, you answer with a click.
        </li>
        <li>
          <strong>It runs in CI too.</strong> Your answers become a <code>ledge.toml</code> for <code>ledge check</code>
          .
        </li>
      </ul>
    </main>
  );
}

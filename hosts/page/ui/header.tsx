// The bar at the top: which game is open, and what becomes of its answers.
import type { JSX } from "preact";
import { projectFolders } from "../files/game";
import { chooseProject, close, isFromStorage, watchAgain } from "../state/opening";
import { answers, gameFiles, isUnsaved, undo } from "../state/project";
import { downloadAnswers, saveAnswers } from "../state/saving";
import type { GameFiles } from "../state/thread";

function Origin({ game }: GameFiles): JSX.Element | null {
  if (!isFromStorage.value)
    return game.folder ? <span class="origin">Saves in your editor are checked at once</span> : null;
  if (!game.folder)
    return <span class="origin">A copy from before the reload. Drop the files again to see changes</span>;
  return (
    <button type="button" onClick={watchAgain}>
      This is a copy. Read the folder again
    </button>
  );
}

function ProjectChoice({ game, projectFolder }: GameFiles): JSX.Element | null {
  const folders = [...new Set([...projectFolders(game), ""])];
  if (folders.length < 2) return null;
  return (
    <select
      aria-label="The folder to check"
      value={projectFolder}
      onChange={(event) => chooseProject(event.currentTarget.value)}
    >
      {folders.map((folder) => (
        <option key={folder} value={folder}>
          {folder || "The whole folder"}
        </option>
      ))}
    </select>
  );
}

function GameBar(files: GameFiles): JSX.Element {
  const saveClass = isUnsaved.value ? "primary" : "";
  return (
    <>
      <span class="game-name">{files.game.name}</span>
      <ProjectChoice {...files} />
      <Origin {...files} />
      <div class="row end">
        <button type="button" aria-disabled={answers.value.edits.length === 0} onClick={undo} title="Ctrl+Z">
          Undo
        </button>
        {files.game.folder && (
          <button type="button" class={saveClass} onClick={saveAnswers}>
            Save ledge.toml
          </button>
        )}
        <button type="button" class={files.game.folder ? "" : saveClass} onClick={downloadAnswers}>
          Download ledge.toml
        </button>
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
    </>
  );
}

export function Header(): JSX.Element {
  return (
    <header>
      <img src="ledge.svg" alt="" width="32" height="32" />
      <h1>Level checker</h1>
      {gameFiles.value ? (
        <GameBar {...gameFiles.value} />
      ) : (
        <a class="end" href="../manual/docs/checker-page.html">
          Manual
        </a>
      )}
    </header>
  );
}

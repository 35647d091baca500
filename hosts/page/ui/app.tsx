// The whole page: the welcome, or the open game.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { readDrop } from "../files/folders";
import { notice } from "../state/notice";
import { addFiles, isAddition, open } from "../state/opening";
import { gameFiles, undo } from "../state/project";
import { tool } from "../state/viewing";
import { Header } from "./header";
import { LevelList } from "./level_list";
import { LevelPanel } from "./level_panel";
import { MapPanel } from "./map_panel";
import { wantedFiles } from "./missing_files";
import { PlayDialog } from "./play_dialog";
import { Welcome } from "./welcome";

function takeDrop(data: DataTransfer): void {
  const files = [...data.files];
  if (gameFiles.value && isAddition(files, wantedFiles.value)) void addFiles(files);
  else if (files.length > 0) void open(readDrop(data));
}

function takeKey(event: KeyboardEvent): void {
  if (event.key === "Escape") tool.value = undefined;
  const isTyping = (event.target as Element).matches("input[type=text], input[type=number], dialog *");
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !isTyping && gameFiles.value) void undo();
}

/** Returns whether files are being dragged over the page. */
function usePageEvents(): boolean {
  const isDragging = useSignal(false);
  useEffect(() => {
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isDragging.value = event.type === "dragover";
      if (event.type === "drop") takeDrop(event.dataTransfer);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) document.addEventListener(type, follow);
    document.addEventListener("keydown", takeKey);
  }, [isDragging]);
  return isDragging.value;
}

function Notice(): JSX.Element {
  const shown = notice.value;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <p class={shown.isError ? "notice error" : "notice"} role={shown.isError ? "alert" : undefined}>
          <span>{shown.text}</span>
          <button type="button" class="quiet" onClick={dismiss} aria-label="Dismiss">
            ✕
          </button>
        </p>
      )}
    </div>
  );
}

export function App(): JSX.Element {
  const isDragging = usePageEvents();
  return (
    <div class={isDragging ? "page dragging" : "page"}>
      <Header />
      {gameFiles.value ? (
        <main class="workbench">
          <LevelList />
          <MapPanel />
          <LevelPanel />
        </main>
      ) : (
        <Welcome />
      )}
      <Notice />
      <PlayDialog />
    </div>
  );
}

// Carries out what the game asks of the page.
import { challengeLink } from "./address";
import { emit } from "./events";
import { download, loadTuning, pickFile } from "./files";
import type { LedgeResult } from "./ledge";
import { type Game, Message, type Page } from "./module";
import { rumble } from "./pads";

/** `answer` runs a call into the game, and shows what that changed. It is never called in the middle of a tick. */
export function pageFor(
  element: HTMLElement,
  live: HTMLElement,
  answer: (call: (game: Game) => unknown) => void,
): Page {
  const clipboard = async (): Promise<Clipboard> => (element.ownerDocument.defaultView ?? window).navigator.clipboard;
  const takeTuning = (file: File): void => answer((game) => loadTuning(game, file));
  const takesDrop = (event: DragEvent): boolean =>
    element.matches('[mode="lab" i]') && !!event.dataTransfer?.types.includes("Files");
  element.addEventListener("dragover", (event) => takesDrop(event) && event.preventDefault());
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !takesDrop(event)) return;
    event.preventDefault();
    takeTuning(file);
  });

  const requests: Record<Message, (text: string, more: string) => unknown> = {
    [Message.announcement]: (text) => live.replaceChildren(text),
    [Message.copy]: (text) =>
      clipboard()
        .then((board) => board.writeText(text))
        .then(
          () => true,
          () => false,
        )
        .then((worked) => answer((game) => game.wasm.reportCopy(worked))),
    [Message.paste]: () =>
      clipboard()
        .then((board) => board.readText())
        .then(
          (text) => answer((game) => game.send(text).paste()),
          () => answer((game) => game.wasm.reportRefusedPaste()),
        ),
    [Message.download]: download,
    [Message.pickTuning]: () => pickFile(element.ownerDocument, takeTuning),
    [Message.finish]: (text, replay) => emit(element, "ledge-finish", { ...(JSON.parse(text) as LedgeResult), replay }),
    [Message.start]: () => emit(element, "ledge-start"),
    [Message.pause]: () => emit(element, "ledge-pause"),
  };
  return {
    receive: (message, text, more) => void requests[message](text, more),
    challengeLink: () => challengeLink(element),
    canFullScreen: () => !!element.ownerDocument.fullscreenEnabled && typeof element.requestFullscreen === "function",
    isFullScreen: () => !!element.ownerDocument.fullscreenElement && element.matches(":fullscreen"),
    setFullScreen: (full) =>
      void (full ? element.requestFullscreen() : element.ownerDocument.exitFullscreen()).catch(() => undefined),
    rumble,
  };
}

// The level in the real game, with the project's hero. The game's script is loaded only when someone wants to play.
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { attempt } from "../state/notice";
import { playedText } from "../state/viewing";

const tag = "tce-side-scroller";

function loadGame(): Promise<unknown> {
  if (customElements.get(tag)) return Promise.resolve();
  return new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error("ledge.js could not be loaded from the folder above this page."));
    document.head.append(Object.assign(document.createElement("script"), { src: "../ledge.js", onload, onerror }));
  });
}

function end(): void {
  playedText.value = undefined;
}

export function PlayDialog(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const holder = useRef<HTMLDivElement>(null);

  useSignalEffect(() => {
    const text = playedText.value;
    if (!text) return;
    const start = async (): Promise<void> => {
      await loadGame();
      if (playedText.value !== text) return;
      const game = Object.assign(document.createElement(tag), { initIntro: false, locked: true, levelText: text });
      holder.current?.replaceChildren(game);
      dialog.current?.showModal();
      game.start();
    };
    void attempt(start).then((hasStarted) => hasStarted || end());
    return () => {
      holder.current?.replaceChildren();
      dialog.current?.close();
    };
  });

  return (
    <dialog ref={dialog} onClose={end} aria-label="Play the level">
      <div ref={holder} />
      <div class="row play-bar">
        <span>This is your level and your hero, in Ledge's own look. Arrows run, Space jumps, and R starts again.</span>
        <button type="button" class="primary end" onClick={end}>
          Back to the map
        </button>
      </div>
    </dialog>
  );
}

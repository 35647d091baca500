// Plays a run on the map, with a slider to go back and forth in it.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { filmFrame } from "../map/level_map";
import type { Film } from "../protocol";
import { screening } from "../state/viewing";

export function FilmBar({ film, firstFrame }: { film: Film; firstFrame: number }): JSX.Element {
  const position = useSignal(firstFrame);
  const isPlaying = useSignal(true);
  const playButton = useRef<HTMLButtonElement>(null);
  const last = film.frames.length - 1;

  useEffect(() => {
    position.value = firstFrame;
    isPlaying.value = true;
    playButton.current?.focus();
    let before: number | undefined;
    const advance = (now: number): void => {
      // After a stall, the film goes on from where it was.
      const seconds = Math.min((now - (before ?? now)) / 1000, 0.1);
      before = now;
      if (isPlaying.value) position.value = Math.min(position.value + seconds * film.framesPerSecond, last);
      if (position.value === last) isPlaying.value = false;
      filmFrame.value = film.frames[Math.floor(position.value)];
      request = requestAnimationFrame(advance);
    };
    let request = requestAnimationFrame(advance);
    return () => {
      cancelAnimationFrame(request);
      filmFrame.value = undefined;
    };
  }, [film, firstFrame, last, position, isPlaying]);

  const toggle = (): void => {
    if (position.value === last) position.value = 0;
    isPlaying.value = !isPlaying.value;
  };
  const seek = (event: JSX.TargetedEvent<HTMLInputElement>): void => {
    position.value = event.currentTarget.valueAsNumber;
    isPlaying.value = false;
  };
  const end = (): void => {
    screening.value = undefined;
  };
  const time = `${(position.value / film.framesPerSecond).toFixed(1)} s`;
  return (
    <div class="film-bar">
      <button type="button" ref={playButton} onClick={toggle}>
        {isPlaying.value ? "Pause" : "Go on"}
      </button>
      <input
        type="range"
        aria-label="Time in the run"
        aria-valuetext={time}
        min={0}
        max={last}
        value={position.value}
        onInput={seek}
      />
      <span class="time">{time}</span>
      <button type="button" onClick={end}>
        Stop
      </button>
    </div>
  );
}

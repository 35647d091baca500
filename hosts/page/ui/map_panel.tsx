// The map, with its tools above it and its legend below.
import { computed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LevelMap } from "../map/level_map";
import type { Ink } from "../protocol";
import { isPending, selected } from "../state/checks";
import { legend } from "../state/project";
import { destination, play, screening, showsArt, tool, view, watch } from "../state/viewing";
import { FilmBar } from "./film_bar";

type Tool = NonNullable<typeof tool.value>;

const hints: Record<Tool, string> = {
  start: "Click where the hero's feet start.",
  goal: "Click the middle of the goal.",
  play: "Click where you want to begin.",
};

const usedInks = computed(() => {
  const figures = [...(view.value?.scene.figures ?? []), ...(selected.value?.result?.figures ?? [])];
  const used = new Set(figures.map((figure) => figure.ink));
  return legend.value?.inks.filter((ink, index) => ink.name && used.has(index)) ?? [];
});

function ToolButton({ name, label, isOff }: { name: Tool; label: string; isOff: boolean }): JSX.Element {
  const toggle = (): void => {
    tool.value = tool.value === name ? undefined : name;
  };
  return (
    <button type="button" aria-pressed={tool.value === name} disabled={isOff} onClick={toggle}>
      {label}
    </button>
  );
}

function Tools(): JSX.Element {
  const scene = view.value?.scene;
  const level = selected.value;
  const route = level && !isPending(level) ? level.result?.route : null;
  const toggleArt = (): void => {
    showsArt.value = !showsArt.value;
  };
  return (
    <div class="tools row">
      <button type="button" disabled={!scene?.hasStart} onClick={() => play(null)}>
        ▶ Play
      </button>
      <ToolButton name="play" label="Play from …" isOff={!scene} />
      <button type="button" disabled={!route} onClick={() => route && watch(route, null)}>
        Watch the route
      </button>
      <ToolButton name="start" label="Place the start" isOff={!scene?.isMap} />
      <ToolButton name="goal" label="Place the goal" isOff={!scene?.isMap} />
      <label class="switch end">
        <input type="checkbox" checked={showsArt.value} disabled={!scene?.art.sprites.length} onChange={toggleArt} />
        Tile art
      </label>
    </div>
  );
}

function Sample({ ink }: { ink: Ink }): JSX.Element {
  return (
    <svg viewBox="0 0 22 16" width="22" height="16" aria-hidden="true">
      <rect width="22" height="16" rx="3" fill={legend.value?.paper} />
      <path
        d={ink.fill ? "M3 3h16v10H3z" : "M2 8h18"}
        fill={ink.fill || "none"}
        fill-opacity={ink.opacity}
        stroke={ink.line || "none"}
        stroke-width={Math.min(ink.lineWidth, 2)}
        stroke-dasharray={ink.dash * 0.6}
      />
    </svg>
  );
}

export function MapPanel(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const map = useRef<LevelMap>();
  useLayoutEffect(() => {
    const made = element.current ? new LevelMap(element.current) : undefined;
    map.current = made;
    return () => made?.remove();
  }, []);
  const activeTool = tool.value;
  useSignalEffect(() => {
    // On a phone, the map lies above the lists.
    if (destination.value || screening.value) element.current?.scrollIntoView({ block: "nearest" });
  });
  useSignalEffect(() => {
    if (tool.value) element.current?.focus();
  });

  return (
    <section class="map-panel" aria-label="Map">
      <Tools />
      <div class={activeTool ? "stage aiming" : "stage"}>
        <div
          ref={element}
          role="application"
          aria-label="The level's map. Arrow keys move it, plus and minus zoom, and 0 shows it all."
        />
        <div class="crosshair" />
        <p class="hint" role="status">
          {activeTool && `${hints[activeTool]} With keys, move the map under the cross and press Enter. Esc cancels.`}
        </p>
        <div class="zoom">
          <button type="button" aria-label="Zoom in" onClick={() => map.current?.zoomBy(1)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => map.current?.zoomBy(-1)}>
            −
          </button>
          <button type="button" aria-label="Show the whole level" onClick={() => map.current?.fit()}>
            Fit
          </button>
        </div>
        {screening.value && <FilmBar {...screening.value} />}
      </div>
      <ul class="legend" aria-label="Legend">
        {usedInks.value.map((ink) => (
          <li key={ink.name}>
            <Sample ink={ink} /> {ink.name}
          </li>
        ))}
      </ul>
    </section>
  );
}

// What the map shows of the selected level, and what a click on it does.
import { effect, signal } from "@preact/signals";
import { Places } from "../files/places";
import type { Box, Film, Marker, Point, Run, Scene } from "../protocol";
import { selectedName } from "./checks";
import { attempt, tell } from "./notice";
import { answer, current } from "./project";
import { desk, type GameFiles } from "./thread";

export interface View {
  /** Stays the same while one level of one game is shown, whatever its answers. */
  key: string;
  scene: Scene;
  /** For each of the art's images. One that the browser cannot decode is undefined. */
  images: (ImageBitmap | undefined)[];
  missingImages: string[];
}

/** What a question or a finding is about. */
export interface Spot {
  at: Point | null;
  area?: Box[];
}

export const view = signal<View | undefined>(undefined);
export const showsArt = signal(true);
export const showsArc = signal(false);
export const tool = signal<Marker | "play" | undefined>(undefined);
/** The spot that is lit because it is pointed at, and the one that the map was last asked to go to. */
export const pointedAt = signal<Spot | undefined>(undefined);
export const destination = signal<Spot | undefined>(undefined);
export const screening = signal<{ film: Film; firstFrame: number } | undefined>(undefined);
/** The level and its hero, as the game takes them. */
export const playedText = signal<string | undefined>(undefined);

const decoded = new WeakMap<Blob, Promise<ImageBitmap | undefined>>();

function imageOf(file: Blob | undefined): Promise<ImageBitmap | undefined> | undefined {
  if (file && !decoded.has(file))
    decoded.set(
      file,
      createImageBitmap(file).catch(() => undefined),
    );
  return file && decoded.get(file);
}

async function viewOf(scene: Scene, level: string, { game, projectFolder }: GameFiles): Promise<View> {
  const places = new Places(game, projectFolder);
  const images = await Promise.all(scene.art.images.map((path) => imageOf(places.file(path))));
  if (images.includes(undefined)) scene.art.isWhole = false;
  const missingImages = scene.art.leftOut.filter((path) => !places.file(path)).map((path) => places.shown(path));
  return { key: `${game.name}/${projectFolder}${level}`, scene, images, missingImages };
}

/** Keeps `view` on the selected level, as that and the answers change. */
export function followSelection(): void {
  effect(() => {
    const [level, now] = [selectedName.value, current.value];
    let isWanted = true;
    screening.value = destination.value = pointedAt.value = tool.value = undefined;
    if (!now || !view.peek()?.key.endsWith(`/${now.files.projectFolder}${level}`)) view.value = undefined;
    if (now && level)
      desk
        .ask("scene", { project: now.project, level }, now.files)
        .then((scene) => viewOf(scene, level, now.files))
        // The level's check fails for the same reason, and says so.
        .catch(() => undefined)
        .then((made) => {
          if (isWanted) view.value = made;
        });
    return () => {
      isWanted = false;
    };
  });
}

/** With a place, the film begins a little before the hero gets there. */
export function watch(run: Run, place: Point | null): Promise<boolean> {
  const leadSeconds = 3;
  const [level, now] = [selectedName.value, current.value];
  return attempt(async () => {
    const film = now && (await desk.ask("film", { project: now.project, level, run }, now.files));
    if (!film || level !== selectedName.value || now !== current.value) return;
    if (film.frames.length === 0) return tell("No run to that place was found to show.");
    const distances = film.frames.map(({ hero: [left, top, width, height] }) =>
      place ? Math.hypot(left + width / 2 - place[0], top + height - place[1]) : 0,
    );
    const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
    screening.value = { film, firstFrame: Math.max(0, nearest - leadSeconds * film.framesPerSecond) };
  });
}

export function play(from: Point | null): Promise<boolean> {
  return attempt(async () => {
    const now = current.value;
    if (now)
      playedText.value = await desk.ask(
        "playable",
        { project: now.project, level: selectedName.value, from },
        now.files,
      );
  }, "This level cannot be played: ");
}

export function applyTool(at: Point): void {
  const used = tool.value;
  tool.value = undefined;
  if (used === "play") void play(at);
  else if (used) void answer({ marker: used, at });
}

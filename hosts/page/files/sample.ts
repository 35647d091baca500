// The game that the page offers to whoever has no maps at hand: examples/meadow.
import type { Game } from "./game";

const names = ["ledge.toml", "1-meadow.tmx", "2-hollow.tmx", "3-thicket.tmx", "meadow.tsx", "meadow.png"];

export async function fetchSample(): Promise<Game> {
  const fetchFile = async (name: string): Promise<[string, Blob]> => {
    const response = await fetch(`sample/${name}`);
    if (!response.ok) throw new Error(`The sample's ${name} could not be loaded: HTTP status ${response.status}.`);
    return [name, await response.blob()];
  };
  return { name: "Sample game", files: new Map(await Promise.all(names.map(fetchFile))), loose: new Map() };
}

import { createRoot } from "react-dom/client";
import { Game, Locked, Pair } from "./game";

const root = createRoot(document.body.appendChild(document.createElement("main")));
const show = (seed: number): void => root.render(<Game seed={seed} />);
const showPair = (seed: number, level: string): void => root.render(<Pair seed={seed} level={level} />);
const heard: (string | null)[] = [];
const showLocked = (locked?: boolean): void =>
  root.render(<Locked locked={locked} onEvent={(text) => heard.push(text)} />);
Object.assign(window, { show, showPair, showLocked, heard });
show(7);

import { createRoot } from "react-dom/client";
import { Game, Pair } from "./game";

const root = createRoot(document.body.appendChild(document.createElement("main")));
const show = (seed: number): void => root.render(<Game seed={seed} />);
const showPair = (seed: number, level: string): void => root.render(<Pair seed={seed} level={level} />);
Object.assign(window, { show, showPair });
show(7);

import { createRoot } from "react-dom/client";
import { Game } from "./game";

const root = createRoot(document.body.appendChild(document.createElement("main")));
const show = (seed: number): void => root.render(<Game seed={seed} />);
Object.assign(window, { show });
show(7);

import { renderToString } from "react-dom/server";
import { Game } from "./game";

console.log(renderToString(<Game seed={7} />));

// The ways in which the answers leave the page.
import { writeInto } from "../files/folders";
import { handedOverAs } from "./answers";
import { attempt, tell } from "./notice";
import { readFolderAgain } from "./opening";
import { answers, current, inTurn, misfits, projectError, projectPath, setAnswers } from "./project";

function noteHandedOver(text: string): void {
  setAnswers(handedOverAs(answers.value, text, misfits.value));
}

export function download(name: string, text: string): void {
  // With a type of text, a browser may add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadAnswers(): Promise<void> {
  return inTurn(async () => {
    if (!current.value) return tell(projectError.value);
    const { project, files } = current.value;
    download("ledge.toml", project.text);
    noteHandedOver(project.text);
    tell(
      `Put ledge.toml into “${files.game.name}${files.projectFolder && `/${files.projectFolder}`}”. The command line then gives the same answers.`,
    );
  });
}

export function saveAnswers(): Promise<boolean> {
  const save = async (): Promise<void> => {
    // What an editor has just saved must not be written over.
    await readFolderAgain();
    const folder = current.value?.files.game.folder;
    if (!current.value || !folder) throw new Error(projectError.value);
    const { project, files } = current.value;
    await writeInto(folder, projectPath(files), project.text);
    noteHandedOver(project.text);
    await readFolderAgain();
    tell(`Saved ${files.game.name}/${projectPath(files)}.`);
  };
  return attempt(() => inTurn(save), "ledge.toml was not saved. ");
}

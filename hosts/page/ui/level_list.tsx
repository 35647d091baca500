// The levels with their verdicts, which fill in as they are checked.
import type { JSX } from "preact";
import { isPending, type Level, levels, selectedName } from "../state/checks";
import { cancel } from "../state/opening";
import { checkAgain, skipped } from "../state/project";
import { download } from "../state/saving";
import { Sign, standingOf } from "./standing";

/** The folder that all the levels share tells them no further apart. */
function sharedFolder(all: Level[]): string {
  const folderOf = (name: string): string =>
    name.slice(0, name.lastIndexOf("/", name.replace(/\/$/, "").length - 1) + 1);
  let folder = folderOf(all[0]?.file ?? "");
  while (!all.every(({ file }) => file.startsWith(folder))) folder = folderOf(folder);
  return folder;
}

function Row({ level, folder, isFirstOfFile }: { level: Level; folder: string; isFirstOfFile: boolean }): JSX.Element {
  const { tone, words } = standingOf(level);
  const select = (): void => {
    selectedName.value = level.name;
  };
  const steps = level.state === "checking" && level.steps ? `: step ${level.steps.toLocaleString("en")}` : "";
  const press = (level.state === "checked" ? level.result?.tightPress : null) ?? null;
  const file = level.file.slice(folder.length);
  const ownName = level.name.slice(level.file.length + 1);
  return (
    <li>
      {ownName && isFirstOfFile && <h3>{file}</h3>}
      <button type="button" aria-current={level.name === selectedName.value} onClick={select} title={level.name}>
        <Sign tone={tone} />
        <span class="name">{ownName || file}</span>
        <span class="words">{words + steps}</span>
        {press !== null && <span class="press">Tightest press: {press} ms</span>}
      </button>
    </li>
  );
}

function Progress({ all }: { all: Level[] }): JSX.Element {
  const done = all.filter((level) => !isPending(level)).length;
  const passed = all.filter((level) => level.result?.passes).length;
  const isBusy = done < all.length;
  return (
    <div class="progress">
      <span role="status">{isBusy ? `Checked ${done} of ${all.length}` : `${passed} of ${all.length} pass`}</span>
      <button type="button" class="small" onClick={isBusy ? cancel : checkAgain}>
        {isBusy ? "Cancel" : "Check again"}
      </button>
      <progress value={done} max={all.length} aria-label="Levels checked" />
    </div>
  );
}

export function LevelList(): JSX.Element {
  const all = levels.value;
  const folder = sharedFolder(all);
  const isComplete = all.length > 0 && all.every((level) => level.state === "checked");
  return (
    <nav class="levels" aria-label="Levels">
      {all.length > 0 && <Progress all={all} />}
      <ul>
        {all.map((level, index) => (
          <Row key={level.name} level={level} folder={folder} isFirstOfFile={level.file !== all[index - 1]?.file} />
        ))}
      </ul>
      {skipped.value.map(({ name, reason }) => (
        <p key={name} class="aside">
          {name} is skipped, as {reason}.
        </p>
      ))}
      {isComplete && (
        <button
          type="button"
          class="link"
          onClick={() => download("ledge-report.jsonl", all.map((level) => level.result?.json).join(""))}
        >
          Download the report as JSON
        </button>
      )}
    </nav>
  );
}

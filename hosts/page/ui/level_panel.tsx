// All that is said about the selected level, beside its map.
import type { JSX } from "preact";
import { isPending, type Level, searchLonger, selected } from "../state/checks";
import { answer, checkAgain, current, misfits, projectError } from "../state/project";
import { view } from "../state/viewing";
import { Findings } from "./findings";
import { HeroForm } from "./hero_form";
import { LineForm } from "./line_form";
import { MissingFiles, MissingImages, ReplacedFiles } from "./missing_files";
import { Questions } from "./questions";
import { capitalised, Sign, standingOf } from "./standing";

const mostEffort = 100;

function Verdict({ level }: { level: Level }): JSX.Element {
  const { tone, words } = standingOf(level);
  const result = isPending(level) ? undefined : level.result;
  const details = level.state === "failed" ? level.error : result && `${capitalised(result.brief)}.`;
  return (
    <section class={`verdict ${tone}`} aria-live="polite">
      <Sign tone={tone} />
      <h2>{words}</h2>
      <p>{details}</p>
      {result?.ranOutOfSteps && level.effort < mostEffort && (
        <button type="button" class="small" onClick={() => searchLonger(level)}>
          Search ten times as long
        </button>
      )}
    </section>
  );
}

function ProjectError(): JSX.Element {
  return (
    <section class="verdict bad" role="alert">
      <Sign tone="bad" />
      <h2>Nothing was checked</h2>
      <p>{projectError.value}</p>
      <button type="button" class="small" onClick={checkAgain}>
        Check again
      </button>
    </section>
  );
}

function Misfits(): JSX.Element | null {
  if (misfits.value.length === 0) return null;
  return (
    <section class="card warning">
      <p>These answers do not fit your ledge.toml as it is now, and are left out:</p>
      <pre>{misfits.value.flatMap((edit) => edit.answers).join("\n")}</pre>
    </section>
  );
}

/** For a title screen, or an old copy of a map. */
function LeaveOut({ level }: { level: Level }): JSX.Element {
  return (
    <p class="section row aside">
      Leave out
      <button type="button" class="small" onClick={() => answer({ leaveOut: "level" })}>
        this level
      </button>
      {level.name !== level.file && (
        <button type="button" class="small" onClick={() => answer({ leaveOut: "file" })}>
          its whole file
        </button>
      )}
    </p>
  );
}

export function LevelPanel(): JSX.Element {
  const level = selected.value;
  const result = level?.result;
  return (
    <aside class="panel" aria-label="The selected level">
      {projectError.value && <ProjectError />}
      {level && <Verdict level={level} />}
      <MissingFiles />
      <Misfits />
      <div key={level?.name}>
        {result && <Questions questions={result.questions} />}
        <div inert={level && isPending(level)}>{result && <Findings findings={result.findings} />}</div>
      </div>
      {view.value && <HeroForm hero={view.value.scene.hero} />}
      {result?.roles && (
        <details class="section">
          <summary>How the map was read</summary>
          <pre>{result.roles}</pre>
        </details>
      )}
      <details class="section">
        <summary>ledge.toml</summary>
        <pre>{current.value?.project.text}</pre>
        {level && <LineForm label="Add a line" text="" onSubmit={(line) => answer({ answer: line })} />}
      </details>
      <ReplacedFiles />
      <MissingImages />
      {level && <LeaveOut level={level} />}
    </aside>
  );
}

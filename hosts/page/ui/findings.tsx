// What the check found, the gravest first. Each leads to its place.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Finding } from "../protocol";
import { watch } from "../state/viewing";
import { goTo, lighting } from "./pointing";
import { capitalised, Sign } from "./standing";

const firstShown = 12;
const mostUngrouped = 3;
const groupNames = { window: "tight presses", coin: "coins that the route does not take", note: "notes" };

function Entry({ finding }: { finding: Finding }): JSX.Element {
  const { kind, text, fails, at, run } = finding;
  return (
    <li class="card finding" {...lighting(finding)}>
      {fails && <Sign tone={kind === "doubt" ? "open" : "bad"} />}
      <p>{capitalised(text)}</p>
      <div class="row">
        {at && (
          <button type="button" class="small" onClick={() => goTo(finding)}>
            Show
          </button>
        )}
        {run && (
          <button type="button" class="small" onClick={() => watch(run, at)}>
            Watch the run
          </button>
        )}
      </div>
    </li>
  );
}

function Entries({ findings }: { findings: Finding[] }): JSX.Element {
  const count = useSignal(firstShown);
  const showMore = (): void => {
    count.value *= 5;
  };
  return (
    <>
      <ul>
        {findings.slice(0, count.value).map((finding) => (
          <Entry key={finding.text} finding={finding} />
        ))}
      </ul>
      {findings.length > count.value && (
        <button type="button" class="link" onClick={showMore}>
          Show more of the {findings.length}
        </button>
      )}
    </>
  );
}

export function Findings({ findings }: { findings: Finding[] }): JSX.Element | null {
  if (findings.length === 0) return null;
  // Many findings of one kind that fail nothing would bury the others.
  const groups = Object.entries(groupNames)
    .map(([kind, name]) => ({ name, members: findings.filter((finding) => finding.kind === kind && !finding.fails) }))
    .filter(({ members }) => members.length > mostUngrouped);
  const grouped = new Set(groups.flatMap(({ members }) => members));
  return (
    <section class="findings">
      <h3>Findings</h3>
      <Entries findings={findings.filter((finding) => !grouped.has(finding))} />
      {groups.map(({ name, members }) => (
        <details key={name} class="group">
          <summary>
            {members.length} {name}
          </summary>
          <Entries findings={members} />
        </details>
      ))}
    </section>
  );
}

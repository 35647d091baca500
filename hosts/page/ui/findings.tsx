// What the check found, the gravest first. Each leads to its place.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Finding } from "../protocol";
import { watch } from "../state/viewing";
import { goTo, lighting } from "./pointing";
import { capitalised, Sign } from "./standing";

const firstShown = 12;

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

export function Findings({ findings }: { findings: Finding[] }): JSX.Element | null {
  const count = useSignal(firstShown);
  const showMore = (): void => {
    count.value *= 5;
  };
  if (findings.length === 0) return null;
  return (
    <section class="findings">
      <h3>Findings</h3>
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
    </section>
  );
}

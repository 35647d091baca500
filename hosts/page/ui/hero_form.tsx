// The hero's figures, in the game's own pixels and seconds.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Hero, HeroFigures } from "../protocol";
import { answer, grant } from "../state/project";
import { showsArc } from "../state/viewing";

const numbers = [
  ["width", "Hitbox width", "px"],
  ["height", "Hitbox height", "px"],
  ["run_speed", "Run speed", "px/s"],
  ["jump_height", "Jump height", "px"],
  ["gravity", "Gravity", "px/s²"],
  ["air_jumps", "Jumps in the air", ""],
] as const;
const switches = [
  ["wall_jump", "Wall jump"],
  ["dash", "Dash"],
  ["other_moves", "Another move, such as a rope or a climb"],
] as const;

/** What has been typed, and is not in `ledge.toml` yet. */
type Draft = Partial<Record<keyof HeroFigures, string>>;

/** A hero of the game's own has no move that its designer has not named. */
const startOf = (hero: Hero): HeroFigures =>
  hero.isGiven || hero.isLedges ? hero : { ...hero, wall_jump: false, dash: false };

/** As `[hero]` has them. A new hero needs all their figures. For one that is there, the file keeps what was not touched. */
function valuesFor(hero: Hero, draft: Draft): Record<string, string> {
  const start = startOf(hero);
  const textOf = (key: keyof HeroFigures): string => draft[key] ?? String(start[key]);
  const needs = (...keys: (keyof HeroFigures)[]): boolean => !hero.isGiven || keys.some((key) => key in draft);
  const values: Record<string, string> = {};
  if (needs("width", "height")) values.size = `[${Number(textOf("width"))}, ${Number(textOf("height"))}]`;
  if (needs("run_speed")) values.run_speed = String(Number(textOf("run_speed")));
  if (needs("gravity", "jump_height"))
    for (const key of ["gravity", "jump_height"] as const) values[key] = String(Number(textOf(key)));
  if ("air_jumps" in draft) values.air_jumps = String(Number(textOf("air_jumps")));
  for (const [key] of switches) if (key in draft || (!hero.isGiven && start[key])) values[key] = textOf(key);
  return values;
}

function Fields({ hero }: { hero: Hero }): JSX.Element {
  const draft = useSignal<Draft>({});
  const error = useSignal("");
  /** What was sent, and stays in the fields until the level has been loaded with it. */
  const sent = useRef<Draft>({});
  const shownHero = useRef(hero);
  if (shownHero.current !== hero) {
    shownHero.current = hero;
    const isUnsent = ([key, text]: [string, string]): boolean => sent.current[key as keyof Draft] !== text;
    draft.value = Object.fromEntries(Object.entries(draft.peek()).filter(isUnsent));
    sent.current = {};
  }
  const type = (key: keyof HeroFigures, text: string): void => {
    draft.value = { ...draft.value, [key]: text };
  };
  const send = async (): Promise<void> => {
    const typed = draft.value;
    try {
      await grant({ hero: valuesFor(hero, typed) }, () => Object.assign(sent.current, typed));
      error.value = "";
    } catch (fault) {
      error.value = (fault as Error).message.replace(/^ledge\.toml(:\d+)?: /, "Not taken yet: ");
    }
  };
  const start = startOf(hero);
  return (
    <form class="hero-form" onChange={send} onSubmit={(event) => event.preventDefault()}>
      {numbers.map(([key, label, unit]) => (
        <label key={key}>
          <span>
            {label} <small>{unit}</small>
          </span>
          <input
            type="number"
            name={key}
            min="0"
            step="any"
            value={draft.value[key] ?? start[key]}
            onInput={(event) => type(key, event.currentTarget.value)}
          />
        </label>
      ))}
      {switches.map(([key, label]) => (
        <label key={key} class={`switch ${key}`}>
          <input
            type="checkbox"
            name={key}
            checked={String(draft.value[key] ?? start[key]) === "true"}
            onInput={(event) => type(key, String(event.currentTarget.checked))}
          />
          {label}
        </label>
      ))}
      <p class="fault" role="alert">
        {error.value}
      </p>
    </form>
  );
}

export function HeroForm({ hero }: { hero: Hero }): JSX.Element {
  const follow = (event: JSX.TargetedEvent<HTMLDetailsElement>): void => {
    showsArc.value = event.currentTarget.open;
  };
  return (
    <details class="section" open={showsArc.value} onToggle={follow}>
      <summary>The hero: {hero.isGiven ? "yours" : hero.isLedges ? "Ledge's own" : "not given yet"}</summary>
      <p class="aside">Point at the map to see their highest jump from there.</p>
      <Fields hero={hero} />
      {hero.isGiven && (
        <button type="button" class="link" onClick={() => answer({ hero: {} })}>
          Use Ledge's own hero instead
        </button>
      )}
    </details>
  );
}

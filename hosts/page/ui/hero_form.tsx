// The hero's figures, in the game's own pixels and seconds.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hero } from "../protocol";
import { type Draft, type Key, shownText, valuesFor, without, withTyped } from "../state/hero_draft";
import { answer, grant } from "../state/project";
import { showsArc } from "../state/viewing";

const numbers = [
  ["width", "Hitbox width", "px"],
  ["height", "Hitbox height", "px"],
  ["run_speed", "Run speed", "px/s"],
  ["gravity", "Gravity", "px/s²"],
  ["jump_height", "Jump height", "px"],
  ["jump_speed", "or jump speed", "px/s"],
  ["air_jumps", "Jumps in the air", ""],
] as const;
const switches = [
  ["wall_jump", "Wall jump"],
  ["dash", "Dash"],
  ["other_moves", "Another move, such as a rope or a climb"],
] as const;

function Fields({ hero }: { hero: Hero }): JSX.Element {
  const draft = useSignal<Draft>({});
  const error = useSignal("");
  /** What was sent stays in the fields until the level has been loaded with it. */
  const sent = useRef<Draft>({});
  useLayoutEffect(() => {
    if (hero) draft.value = without(draft.value, sent.current);
    sent.current = {};
  }, [hero, draft]);

  const type = (key: Key, text: string): void => {
    draft.value = withTyped(draft.value, key, text);
  };
  const send = async (): Promise<void> => {
    const typed = draft.value;
    const values = valuesFor(hero, typed);
    error.value = "";
    // With no values at all, the wish would be for Ledge's own hero.
    if (!values || Object.keys(values).length === 0) return;
    try {
      await grant({ hero: values }, () => Object.assign(sent.current, typed));
    } catch (fault) {
      error.value = (fault as Error).message.replace(/^ledge\.toml(:\d+)?: /, "Not taken: ");
    }
  };
  const isIncomplete = !valuesFor(hero, draft.value);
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
            value={shownText(hero, draft.value, key)}
            onInput={(event) => type(key, event.currentTarget.value)}
          />
        </label>
      ))}
      {switches.map(([key, label]) => (
        <label key={key} class={`switch ${key}`}>
          <input
            type="checkbox"
            name={key}
            checked={shownText(hero, draft.value, key) === "true"}
            onInput={(event) => type(key, String(event.currentTarget.checked))}
          />
          {label}
        </label>
      ))}
      <p class={error.value ? "remark fault" : "remark aside"} role="status">
        {error.value ||
          (isIncomplete && "Your hero is checked once they have a size, a run speed, a gravity and a jump.")}
      </p>
    </form>
  );
}

export function openHeroForm(): void {
  showsArc.value = true;
  requestAnimationFrame(() => {
    const form = document.querySelector(".hero-form");
    form?.querySelector("input")?.focus();
    form?.scrollIntoView({ block: "nearest" });
  });
}

export function HeroForm({ hero }: { hero: Hero }): JSX.Element {
  const follow = (event: JSX.TargetedEvent<HTMLDetailsElement>): void => {
    showsArc.value = event.currentTarget.open;
  };
  return (
    <details class="section" open={showsArc.value} onToggle={follow}>
      <summary>The hero: {hero.isGiven ? "yours" : hero.isLedges ? "Ledge's own" : "not given yet"}</summary>
      {hero.isLevelsOwn && (
        <p class="aside">This level has a hero of its own in ledge.toml. Changes are for it alone.</p>
      )}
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

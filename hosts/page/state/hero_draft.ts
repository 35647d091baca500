// What has been typed into the hero's form, and is not in `ledge.toml` yet.
import type { Hero, HeroFigures } from "../protocol";

export type Key = keyof HeroFigures;
export type Draft = Partial<Record<Key, string>>;

const moves = ["air_jumps", "wall_jump", "dash", "other_moves"] as const;

/** The jump's height and its speed say the same, so only the one that was typed last counts. */
export function withTyped(draft: Draft, key: Key, text: string): Draft {
  const changed = { ...draft, [key]: text };
  if (key === "jump_height") delete changed.jump_speed;
  if (key === "jump_speed") delete changed.jump_height;
  return changed;
}

export function without(draft: Draft, sent: Draft): Draft {
  return Object.fromEntries(Object.entries(draft).filter(([key, text]) => sent[key as Key] !== text));
}

/** Until the project names a hero, the form is empty. Nobody then takes one of Ledge's figures for their own by mistake. */
export function shownText(hero: Hero, draft: Draft, key: Key): string {
  return draft[key] ?? (hero.isGiven || hero.isLedges ? String(hero[key]) : "");
}

/**
 * The values for `[hero]`, or undefined while a figure is missing. A new hero needs all their figures. For one that is
 * there, the file keeps what was not touched.
 */
export function valuesFor(hero: Hero, draft: Draft): Record<string, string> | undefined {
  const textOf = (key: Key): string => shownText(hero, draft, key);
  const needs = (...keys: Key[]): boolean => !hero.isGiven || keys.some((key) => key in draft);
  const isBySpeed = "jump_speed" in draft || (hero.isBySpeed && !("jump_height" in draft));
  const jump = isBySpeed ? "jump_speed" : "jump_height";
  if ((["width", "height", "run_speed", "gravity", jump] as const).some((key) => textOf(key) === "")) return undefined;

  // A field may hold "007" or ".5", which TOML does not take.
  const numberOf = (key: Key): string => String(Number(textOf(key)));
  const values: Record<string, string> = {};
  if (needs("width", "height")) values.size = `[${numberOf("width")}, ${numberOf("height")}]`;
  if (needs("run_speed")) values.run_speed = numberOf("run_speed");
  if (needs("gravity", jump)) Object.assign(values, { gravity: numberOf("gravity"), [jump]: numberOf(jump) });
  for (const key of moves)
    if (key in draft || (hero.isLedges && hero[key])) values[key] = key === "air_jumps" ? numberOf(key) : textOf(key);
  return values;
}

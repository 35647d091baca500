// What a thread finds wrong with a game's files while it reads them.

/** Paths, as `Places.shown` gives them. */
export interface Troubles {
  /** Files that a map needs, and that were not given. */
  missing: Set<string>;
  /** Those for which a loose file of the same name was read. */
  replaced: Set<string>;
  /** Files that were saved after they were given. A browser refuses to read those. */
  outdated: Set<string>;
}

export const noTroubles = (): Troubles => ({ missing: new Set(), replaced: new Set(), outdated: new Set() });

export function joined(a: Troubles, b: Troubles): Troubles {
  const both = (kind: keyof Troubles): Set<string> => new Set([...a[kind], ...b[kind]]);
  return { missing: both("missing"), replaced: both("replaced"), outdated: both("outdated") };
}

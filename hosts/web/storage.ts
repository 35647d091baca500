// The game's files in `localStorage`, which may be full, or blocked so that even reading it throws.
export const prefix = "ledge/";

/** What could not be stored lasts as long as the page. */
const unsaved = new Map<string, string>();

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(name: string): string | null {
  return unsaved.get(name) ?? attempt((storage) => storage.getItem(prefix + name)) ?? null;
}

export function store(name: string, text: string): boolean {
  unsaved.set(name, text);
  const stored = attempt((storage) => {
    storage.setItem(prefix + name, text);
    return unsaved.delete(name);
  });
  return stored ?? false;
}

export function remove(name: string): boolean {
  unsaved.delete(name);
  attempt((storage) => storage.removeItem(prefix + name));
  return load(name) === null;
}

export function names(): string[] {
  const keys = attempt((storage) => Object.keys(storage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  return [...new Set([...stored, ...unsaved.keys()])];
}

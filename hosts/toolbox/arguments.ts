// Checks the types of arguments. Their ranges are checked by the C interface, which is where the rules are.

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.slice(0, 40)}"`;
  return Object(value) === value ? Object.prototype.toString.call(value) : String(value);
}

export function refuse(name: string, wanted: string, value: unknown): never {
  throw new TypeError(`${name} must be ${wanted}, not ${describe(value)}`);
}

export function number(value: unknown, name: string, member = ""): number {
  return typeof value === "number" ? value : refuse(name + member, "a number", value);
}

/** WebAssembly would cut off a fraction, and wrap a large number round, without a word. */
export function whole(value: unknown, name: string, lowest = 0, highest = 2 ** 32 - 1): number {
  const is_good = Number.isInteger(value) && (value as number) >= lowest && (value as number) <= highest;
  return is_good ? (value as number) : refuse(name, `a whole number from ${lowest} to ${highest}`, value);
}

export function flag(value: unknown, name: string): number {
  return typeof value === "boolean" ? Number(value) : refuse(name, "true or false", value);
}

export function object<Given>(value: Given, name: string): Given {
  return typeof value === "object" && value !== null ? value : refuse(name, "an object", value);
}

export function array<Item>(value: readonly Item[], name: string): readonly Item[] {
  return Array.isArray(value) ? value : refuse(name, "an array", value);
}

/** Gives its index. */
export function one_of(value: unknown, name: string, choices: readonly string[]): number {
  const index = choices.indexOf(value as string);
  return index >= 0 ? index : refuse(name, `one of ${choices.join(", ")}`, value);
}

/** For what is left of an object of options once the known ones are taken out, so that a misspelt one is noticed. */
export function no_others(rest: object): void {
  for (const key in rest) throw new TypeError(`there is no option "${key}"`);
}

/** The same for an object that is not taken apart. */
export function only(given: object, names: readonly string[]): void {
  for (const key in given)
    if (!names.includes(key)) throw new TypeError(`${key} is unknown; the properties are ${names.join(", ")}`);
}

/** Calls `use` for each item, and puts something such as "colliders[3]." before the message of an error. */
export function each<Item>(
  list: readonly Item[],
  name: string,
  use: (item: Item, index: number) => void,
  keys?: readonly string[],
): void {
  let index = 0;
  try {
    for (; index < list.length; index++) use(list[index] as Item, index);
  } catch (error) {
    const { message } = error as Error;
    throw new TypeError(`${name}[${keys ? `"${keys[index]}"` : index}]${/^\w/.test(message) ? "." : ""}${message}`);
  }
}

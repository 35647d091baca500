// The language of the element's own texts. They are needed when the game cannot run, so the game cannot be asked.
import * as storage from "./storage";

export type Language = "en" | "de";

/** For each value of `language` in the player's settings. 0 follows the page. */
const storedLanguages = [undefined, "en", "de"] as const;

function known(tag: string): Language | undefined {
  return /^(en|de)(?![a-z])/i.exec(tag)?.[1]?.toLowerCase() as Language | undefined;
}

export function pageLanguage(element: Element): string {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  const named = element.parentElement?.closest('[lang]:not([lang=""])')?.getAttribute("lang");
  return named || (root.host ? root.host.getAttribute("lang") || pageLanguage(root.host) : navigator.language);
}

/** By the rule of the game's `Services::language`: the element's `lang`, the player's setting, and then the page. */
export function languageOf(element: HTMLElement): Language {
  const setting = /^language (\d)/m.exec(storage.load("settings") ?? "")?.[1];
  return known(element.lang) ?? storedLanguages[Number(setting)] ?? known(pageLanguage(element)) ?? "en";
}

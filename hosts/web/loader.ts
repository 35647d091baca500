// Makes the game that the element's attributes ask for, and another when they change.
import { loadingAttributes, Precedence } from "./attributes";
import { Fault } from "./fault";
import { Fetcher } from "./fetcher";
import { pageLanguage } from "./language";
import { calmQuery } from "./loop";
import { Game, type Page, Setting } from "./module";
import { Reporter } from "./reporter";
import { sleep } from "./sleep";

const settings = new Map([
  ["difficulty", Setting.difficulty],
  ["init-seed", Setting.seed],
  ["variant", Setting.variant],
  ["init-intro", Setting.intro],
  ["mode", Setting.mode],
]);
/** A ghost that is this quick is there from the first frame. A slower one joins later, if it need not bring the level. */
const ghostGraceMilliseconds = 250;

/** A ghost's download, once it is over. Undefined stands for no ghost. */
type Ghost = { url: string; text: string } | Fault | undefined;

/** What the element does as a load goes on. */
export interface Display {
  /** Stops the last game until the next can start, and names the file that this needs, if any. */
  wait(url: string | null): void;
  showGame(game: Game): void;
  showError(error: unknown): void;
}

export class Loader {
  readonly precedence = new Precedence();
  readonly fetcher = new Fetcher();
  readonly #element: HTMLElement;
  readonly #page: Page;
  readonly #display: Display;
  readonly #reporter: Reporter;
  #creation: Promise<Game> | undefined;
  /** Of the newest load or change of ghost. A slow one gives way to a later one. */
  #attempt: AbortController | undefined;
  /** Whether a whole new game is on its way. A new ghost alone does not count. */
  #isLoading = false;
  #settle: { resolve(): void; reject(error: unknown): void } | undefined;
  /** It can verify replays even after a load has failed. */
  game: Game | undefined;
  /** The same, once it has been started, and unless the last load failed. */
  runningGame: Game | undefined;
  ready!: Promise<void>;
  /** It takes the place of the file that `level` names. */
  levelText: string | null = null;

  constructor(element: HTMLElement, page: Page, display: Display) {
    this.#element = element;
    this.#page = page;
    this.#display = display;
    this.#reporter = new Reporter(element);
    this.#renewReady();
  }

  get hasBegun(): boolean {
    return !!this.#attempt;
  }

  /** Whether `ready` has yet to settle. */
  get isPending(): boolean {
    return !!this.#settle;
  }

  noteAttribute(name: string, before: string | null, now: string | null): void {
    const outcomeBefore = this.precedence.outcome;
    this.precedence.note(name, now !== null, !this.#attempt);
    if (before !== now) this.#reporter.noteNewValue(name);
    if (!this.#attempt || !loadingAttributes.includes(name)) return;
    const hasFailed = !this.runningGame && !this.#isLoading;
    const hasChanged = before !== now || this.precedence.outcome !== outcomeBefore;
    if (!hasChanged) {
      if (hasFailed && (name === "level" || name === "ghost")) this.retry();
      return;
    }
    const game = this.#isLoading ? undefined : this.runningGame;
    const setting = settings.get(name);
    // A page that mirrors `ledge-change` in the attributes must not undo the player's other choices, or end their run.
    if (setting !== undefined && now !== null && game?.send(now).takeIfShown(setting)) return;
    if (name === "ghost" && game && !this.#wantsFilm()) this.#swapGhost(game);
    else this.load();
  }

  load(): void {
    this.#isLoading = true;
    this.#renewReady();
    this.#try((signal) => this.#load(signal));
  }

  retry(): void {
    // The browser may have cached the very file that was broken.
    this.fetcher.cache = "no-cache";
    if (!this.game) this.#creation = undefined;
    this.load();
  }

  setLanguage(game: Game): void {
    const { lang } = this.#element;
    game.configure(Setting.pageLanguage, pageLanguage(this.#element));
    if (lang) this.#reporter.complain("lang", game.configure(Setting.language, lang));
  }

  /** The game goes on during the download. Only a ghost that brings another level replaces it. */
  #swapGhost(game: Game): void {
    if (this.#ghostBringsLevel() && this.#url("ghost")) this.#renewReady();
    this.#try(async (signal) => {
      const ghost = await this.#fetchGhost(signal);
      signal.throwIfAborted();
      this.#start(game, ghost, true);
    });
  }

  #try(work: (signal: AbortSignal) => Promise<void>): void {
    this.#attempt?.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    work(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.runningGame = undefined;
      this.#isLoading = false;
      this.#reporter.fail(error, true);
      this.#settle?.reject(error);
      this.#settle = undefined;
      this.#display.showError(error);
    });
  }

  async #load(signal: AbortSignal): Promise<void> {
    this.#creation ??= Game.create(this.#page);
    const game = await this.#creation;
    this.game = game;
    signal.throwIfAborted();
    const levelUrl = this.levelText === null ? this.#url("level") : null;
    const ghostUrl = this.#url("ghost");
    const isFilm = this.#wantsFilm();
    if (isFilm && !ghostUrl)
      throw new Fault("ghost", null, 'mode="watch" needs a ghost.', 'Für mode="watch" fehlt das Attribut ghost.');

    const ghost = this.#fetchGhost(signal);
    const needsGhost = isFilm || this.#ghostBringsLevel();
    const grace = ghostUrl && !needsGhost ? sleep(ghostGraceMilliseconds) : ghost;
    if (levelUrl || ghostUrl) this.#display.wait(levelUrl ?? (needsGhost ? ghostUrl : null));
    const level = this.levelText ?? (levelUrl && (await this.fetcher.text("level", levelUrl, signal)));
    const earlyGhost = (await Promise.race([ghost, grace])) ?? undefined;
    signal.throwIfAborted();

    this.#configure(game);
    const levelFault = level === null ? "" : game.configure(Setting.level, level);
    if (levelFault) throw new Fault("level", levelUrl, levelUrl ? levelFault : `levelText${levelFault}`);
    this.#start(game, earlyGhost, false);

    if (earlyGhost || !ghostUrl) return;
    const lateGhost = await ghost;
    signal.throwIfAborted();
    this.#start(game, lateGhost, true);
  }

  async #fetchGhost(signal: AbortSignal): Promise<Ghost> {
    const url = this.#url("ghost");
    if (!url) return undefined;
    return this.fetcher.text("ghost", url, signal).then(
      (text) => ({ url, text }),
      (fault: Fault) => fault,
    );
  }

  #configure(game: Game): void {
    game.wasm.prepare(Math.random() * 2 ** 32);
    // A seed may name a difficulty too, and then the one that is configured last counts.
    const order = new Map(settings);
    if (this.precedence.isLater("difficulty", "init-seed")) {
      order.delete("difficulty");
      order.set("difficulty", Setting.difficulty);
    }
    for (const [name, setting] of order) {
      const value = this.#element.getAttribute(name);
      if (value !== null) this.#reporter.complain(name, game.configure(setting, value.trim()));
    }
    if (this.runningGame) game.configure(Setting.intro, "false");
    this.setLanguage(game);
  }

  #start(game: Game, ghost: Ghost, isOnlyGhostNew: boolean): void {
    const isFilm = this.#wantsFilm();
    const refuse = (fault: Fault): void => {
      if (isFilm) throw fault;
      this.#reporter.fail(fault, false);
    };
    const url = ghost?.url ?? null;
    if (ghost instanceof Fault) refuse(ghost);
    else if (ghost) {
      const parseFault = game.configure(Setting.ghost, ghost.text);
      if (parseFault) refuse(new Fault("ghost", url, parseFault));
    }
    const isCalm = matchMedia(calmQuery).matches;
    const isTouched = matchMedia("(pointer: coarse)").matches;
    const misfit = game.reply(game.wasm.start(isOnlyGhostNew, isCalm, isTouched, this.#element.matches(":focus")));
    // An outranked ghost is still raced if it fits the seed, and nothing is said if it does not.
    if (misfit && (isFilm || !this.precedence.isOutranked("ghost"))) refuse(new Fault("ghost", url, `: ${misfit}`));

    this.runningGame = game;
    this.#isLoading = false;
    this.#display.showGame(game);
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  #url(attribute: "level" | "ghost"): string | null {
    const isOutranked = attribute === "level" && this.precedence.isOutranked("level");
    return (!isOutranked && this.#element.getAttribute(attribute)) || null;
  }

  #ghostBringsLevel(): boolean {
    return this.levelText === null && !this.#url("level") && !this.#element.hasAttribute("init-seed");
  }

  #wantsFilm(): boolean {
    return this.#element.getAttribute("mode")?.trim().toLowerCase() === "watch";
  }

  /** One that has not settled yet stays, since the page may be waiting for it. */
  #renewReady(): void {
    if (this.#settle) return;
    this.ready = new Promise<void>((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    this.ready.catch(() => undefined); // The element shows the error; a page need not listen.
  }
}

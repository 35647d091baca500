// A real browser, and a server on loopback that serves the bundle and whatever page a test gives it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { after, describe } from "node:test";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

export const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const read = (name) => readFileSync(pathOf(name), "utf8");
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const script = '<script src="/ledge.js"></script>';
export const tag = (attributes = 'init-seed="4711"') =>
  `<tce-side-scroller init-intro="false" ${attributes}></tce-side-scroller>`;
export const shortLevel =
  "ledge-level 1\nbounds 0 0 960 640\nstart 100 400\ngoal 300 336 32 64\nsolid 0 400 960 240\ncoin 200 380\nend\n";

const onPath = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

/** Firefox 140 can be told this only when it starts. A test that downloads makes the folder. */
export const firefoxDownloads = `${tmpdir()}/ledge-downloads-${process.pid}`;

export function launch(browser = "chrome") {
  // Older Firefoxes refuse to be given a viewport.
  if (browser === "firefox")
    return puppeteer.launch({
      browser,
      defaultViewport: null,
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": firefoxDownloads },
      executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
    });
  const args = ["--disable-quic", "--disable-component-update", "--autoplay-policy=document-user-activation-required"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium"),
    args,
    defaultViewport: { width: 976, height: 700 },
  });
}

/** Runs the tests that `define` declares, and closes the browser. Outside a suite, Node 18 would never close it. */
export async function inBrowser(kind, define) {
  const browser = await launch(kind);
  describe(kind, () => {
    after(() => browser.close());
    define(browser);
  });
}

/** Declares the same tests in Chromium and in Firefox. */
export async function inBothBrowsers(define) {
  for (const kind of ["chrome", "firefox"]) await inBrowser(kind, (browser) => define(browser, kind));
}

export async function serve(files, headers = {}) {
  const all = { "/ledge.js": read("build/web/ledge.js"), "/short.ledge": shortLevel, "/favicon.ico": "", ...files };
  const types = { js: "text/javascript", css: "text/css", html: "text/html", svg: "image/svg+xml", "/": "text/html" };
  const requests = [];
  // A file may be a promise, which holds its answer back.
  const server = createServer(async (request, response) => {
    const path = request.url in all ? request.url : request.url.split("?")[0];
    const type = types[path.split(".").at(-1)] ?? "text/plain";
    const entry = { url: request.url, isOver: false };
    requests.push(entry);
    response.on("close", () => Object.assign(entry, { isOver: true }));
    const body = await all[path];
    response.writeHead(path in all ? 200 : 404, { "content-type": `${type}; charset=utf-8`, ...headers });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close, requests };
}

/** Firefox 140 sometimes reports this for any script that runs before the page's own, even on an empty page. */
const firefoxPreloadError = 'Error: Permission denied to access property "length"';

/** Opens `body` in a fresh profile, waits for its games, and closes everything when the test ends. */
export async function open(test, browser, body, { files, headers, viewport, before, url, wait = true } = {}) {
  const server = await serve({ "/": `<!doctype html><html lang="en"><body>${body}`, ...files }, headers);
  const context = await browser.createBrowserContext();
  test.after(async () => {
    await context.close();
    server.close();
  });
  const page = await context.newPage();
  const messages = [];
  page.on("console", (message) => message.type() === "timeStamp" || messages.push(message.text()));
  page.on("pageerror", ({ message }) => (before && message === firefoxPreloadError) || messages.push(message));
  if (viewport) await page.setViewport(viewport);
  if (before) await page.evaluateOnNewDocument(before);
  const visit = async (address) => {
    await page.goto(address);
    await page.evaluate((waits) => {
      window.games = [...document.querySelectorAll("tce-side-scroller")];
      window.game = window.games[0];
      window.canvasOf = (element = window.game) => element.shadowRoot.querySelector("canvas");
      window.afterFrames = async (count) => {
        for (let left = count; left > 0; left--) await new Promise(window.realFrame ?? requestAnimationFrame);
      };
      return waits && Promise.allSettled(window.games.map((element) => element.ready)).then(() => undefined);
    }, wait);
  };
  await visit(url ?? server.url);

  const until = (condition, ...values) => page.waitForFunction(condition, { polling: 20, timeout: 20_000 }, ...values);
  const state = () => page.evaluate(() => game.state);
  return {
    page,
    messages,
    until,
    state,
    requests: server.requests,
    /** Leaves the page for another of the same server, or for itself. */
    visit: (path = "/") => visit(server.url + path),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async start() {
      await page.evaluate(() => game.focus());
      await page.keyboard.press(" ");
    },
    /** Waits by the game's own clock, so that a slow machine changes nothing. */
    async ticks(count) {
      await until((goal) => game.state.ticks >= goal, (await state()).ticks + count);
      return state();
    },
  };
}

export const announcement = () => game.shadowRoot.querySelector("[aria-live]").textContent;
export const errorText = () => game.shadowRoot.querySelector("[role=alert]").textContent;

export const loadingText = () => game.shadowRoot.querySelector(".loading:not([hidden])")?.textContent;

/** For `before`: lists the events that reach the document, and the details of the errors among them. */
export function recordEvents() {
  Object.assign(window, { events: [], errors: [] });
  for (const name of ["start", "pause", "finish"]) document.addEventListener(`ledge-${name}`, () => events.push(name));
  document.addEventListener("ledge-error", ({ detail }) => errors.push(detail));
}

/** Waits by asking from outside the browser. */
export async function eventually(condition) {
  for (let waits = 0; !(await condition()); waits++) {
    if (waits > 1000) throw new Error(`timed out: ${condition}`);
    await sleep(20);
  }
}

/** A file for `serve` that comes only when it is released. */
export function held(text) {
  let release;
  const file = new Promise((resolve) => {
    release = () => resolve(text);
  });
  return { file, release };
}

/** For `before`: counts frame callbacks that the game asks for. */
export function countFrames() {
  window.realFrame = requestAnimationFrame.bind(window);
  window.framesAsked = 0;
  window.requestAnimationFrame = (callback) => {
    window.framesAsked++;
    return window.realFrame(callback);
  };
}

/** Whether the game asks for no frames over a stretch of them. */
export async function isAsleep() {
  const before = framesAsked;
  await afterFrames(12);
  return framesAsked === before;
}

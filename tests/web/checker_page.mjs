// Drives the checker's page as a designer does: by what its buttons say.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { eventually, firefoxDownloads, pathOf, serve } from "./harness.mjs";

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export function filesBelow(folder) {
  return readdirSync(folder).flatMap((name) =>
    statSync(`${folder}/${name}`).isDirectory()
      ? filesBelow(`${folder}/${name}`).map((path) => `${name}/${path}`)
      : name,
  );
}

/** An empty folder that goes when the test ends. */
export function scratch(test) {
  const folder = mkdtempSync(`${tmpdir()}/ledge-`);
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of one of the project's folders. */
export function copyOf(test, source) {
  const folder = `${scratch(test)}/${source.split("/").at(-1)}`;
  cpSync(pathOf(source), folder, { recursive: true });
  return folder;
}

/** Only Chromium lets a test drag real files. Firefox is given a drop whose entries are as its own would be. */
function dropEntries(name, files) {
  const entryOf = (path) => {
    const own = path.split("/").at(-1);
    if (path in files)
      return { name: own, isFile: true, file: (take) => take(new File([new Uint8Array(files[path])], own)) };
    const below = Object.keys(files).filter((other) => other.startsWith(`${path}/`));
    const children = [...new Set(below.map((other) => other.slice(path.length + 1).split("/")[0]))];
    const readEntries = (take) => take(children.splice(0, 2).map((child) => entryOf(`${path}/${child}`)));
    return { name: own, isDirectory: true, createReader: () => ({ readEntries }) };
  };
  const items = [{ kind: "file", webkitGetAsEntry: () => entryOf(name) }];
  const dataTransfer = { types: ["Files"], files: [new File([], name)], items };
  document.dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer }));
}

/** The path of that download, once it is whole. */
export async function downloaded({ downloads }, name) {
  const path = `${downloads}/${name}`;
  await eventually(() => statSync(path, { throwIfNoEntry: false })?.size > 0);
  return path;
}

export async function openChecker(test, browser, { path = "", before, size = [1400, 820], hasTouch, files } = {}) {
  const built = pathOf("build/web/check");
  const served = Object.fromEntries(
    filesBelow(built).map((name) => [`/check/${name}`, readFileSync(`${built}/${name}`)]),
  );
  const server = await serve({ ...served, ...files }, { "content-security-policy": strictPolicy });
  const isFirefox = /firefox/i.test(await browser.version());
  test.after(() => server.close());
  const downloads = isFirefox ? firefoxDownloads : scratch(test);
  mkdirSync(downloads, { recursive: true });
  test.after(() => rmSync(downloads, { recursive: true, force: true }));
  const context = await browser.createBrowserContext(
    isFirefox ? {} : { downloadBehavior: { policy: "allow", downloadPath: downloads } },
  );
  test.after(() => context.close());
  const page = await context.newPage();
  if (!isFirefox) await page.setViewport({ width: size[0], height: size[1], hasTouch });
  const messages = [];
  const origins = new Set();
  page.on("console", (message) => ["error", "warn"].includes(message.type()) && messages.push(message.text()));
  page.on("pageerror", ({ message }) => messages.push(message));
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  if (before) await page.evaluateOnNewDocument(before);
  await page.goto(`${server.url}/check/index.html${path}`);

  // Puppeteer's own waiting compiles code inside the page, which Firefox 140 refuses under the page's policy.
  const until = async (condition, ...values) => {
    let found;
    await eventually(async () => {
      found = await page.evaluateHandle(condition, ...values);
      return found.evaluate((value) => !!value);
    });
    return found;
  };
  const texts = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
  const sees = (selector, pattern) =>
    until(
      (css, source) => [...document.querySelectorAll(css)].find((one) => new RegExp(source).test(one.textContent)),
      selector,
      pattern.source,
    ).catch(async () => {
      throw new Error(`no ${selector} says ${pattern}. The page says: ${await texts("body")} ${messages}`);
    });
  return {
    page,
    until,
    texts,
    sees,
    messages,
    // Firefox draws some of its own controls from data URLs, which have no origin.
    otherOrigins: () => [...origins].filter((origin) => origin !== server.url && origin !== "null"),
    downloads,
    url: server.url,
    async click(pattern, within = "") {
      await (await sees(`${within} :is(button:enabled, summary)`, pattern)).click();
    },
    async answer(question, choice) {
      const buttonIn = (about, label) => {
        const card = [...document.querySelectorAll(".questions li")].find((one) =>
          new RegExp(about).test(one.textContent),
        );
        return [...(card?.querySelectorAll("button") ?? [])].find((one) => new RegExp(label).test(one.textContent));
      };
      await sees(".progress", /pass/);
      await (await until(buttonIn, question.source, choice.source)).click();
      await sees(".panel pre", new RegExp(`roles.${question.source} =`));
    },
    /** Waits until the browser has a copy of the game. */
    isStored: () =>
      until(async () => {
        const done = (request) =>
          new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const database = await done(indexedDB.open("ledge-check"));
        return done(database.transaction("kept").objectStore("kept").count("open game"));
      }),
    /** The rows of the list of levels, once none is being checked. */
    async verdicts() {
      await sees(".progress", /pass/);
      return page.$$eval(".levels li", (rows) =>
        rows.map((row) => `${row.querySelector(".name").textContent}: ${row.querySelector(".words").textContent}`),
      );
    },
    async choose(input, ...paths) {
      await (await sees(`input[name=${input}]`, /^/)).uploadFile(...paths);
    },
    async drop(folder, ...moreFiles) {
      await sees(".page", /^/);
      if (isFirefox) {
        const name = folder.split("/").at(-1);
        const contents = filesBelow(folder).map((file) => [`${name}/${file}`, [...readFileSync(`${folder}/${file}`)]]);
        return page.evaluate(dropEntries, name, Object.fromEntries(contents));
      }
      const session = await page.createCDPSession();
      const data = { items: [], files: [folder, ...moreFiles], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"])
        await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
    },
  };
}

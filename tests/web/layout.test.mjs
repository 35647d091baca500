import assert from "node:assert/strict";
import { test } from "node:test";
import { inBothBrowsers, open, script, tag } from "./harness.mjs";

const sizes = [
  [390, 844],
  [844, 390],
  [1280, 800],
];
const layouts = {
  block: (item) => item,
  grid: (item) => `<div style="display:grid">${item}</div>`,
  "centred grid": (item) => `<div style="display:grid;place-items:center"><main>${item}</main></div>`,
  "flex row": (item) => `<div style="display:flex"><nav>Menu</nav><main>${item}</main></div>`,
  fieldset: (item) => `<fieldset>${item}</fieldset>`,
  cards: (item) =>
    `<div style="display:grid;grid-template-columns:1fr 1fr 1fr;gap:8px"><div>${item}</div><div>b</div><div>c</div></div>`,
  table: (item) => `<table><tr><td>Play</td><td>${item}</td></tr></table>`,
  float: (item) => `<div style="display:flow-root"><div style="float:left">${item}</div></div>`,
};
const image = `<img class="item" style="display:block;width:100%;max-height:100vh" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='960' height='640'/>">`;
const viewportTag = '<meta name="viewport" content="width=device-width">';

await inBothBrowsers((browser, kind) => {
  // A frame gives both browsers a viewport of any size. The element is moved into it from the page.
  test("it fits wherever an image of full width does, and is never taller than the viewport", async (t) => {
    const { page, messages } = await open(
      t,
      browser,
      `${script}${tag('class="item"')}<iframe style="border:0"></iframe>`,
    );
    const measure = (html, width, height) =>
      page.evaluate(
        async (body, w, h) => {
          const frame = document.querySelector("iframe");
          Object.assign(frame, { width: w, height: h });
          const inner = frame.contentDocument;
          inner.open();
          inner.write(`<!doctype html><html style="scrollbar-width:none"><body>${body}`);
          inner.close();
          inner.querySelector("slot")?.replaceWith(game);
          await inner.querySelector("img")?.decode();
          const box = inner.querySelector(".item").getBoundingClientRect();
          return { page: inner.documentElement.scrollWidth, width: Math.round(box.width), height: box.height };
        },
        html,
        width,
        height,
      );
    for (const [width, height] of sizes)
      for (const [name, layout] of Object.entries(layouts)) {
        const wanted = await measure(layout(image), width, height);
        const got = await measure(layout("<slot></slot>"), width, height);
        const where = `${name} at ${width}x${height}`;
        assert.deepEqual([got.page, got.width], [width, wanted.width], where);
        assert.ok(Math.abs(got.height - Math.min(wanted.height, height)) <= 1, `${where}: ${got.height} high`);
      }
    assert.deepEqual(messages, []);
  });

  test("beside a long text in a grid or a flex row it keeps its shape and a fair share of the width", async (t) => {
    const text = `<article>${"Some words beside the game. ".repeat(150)}</article>`;
    const rows = [
      ["display:grid;grid-template-columns:1fr 1fr", "", 300],
      ["display:flex", "", 300],
      ["display:flex", "flex:1 0 200px", 200],
      ["display:flex", "width:240px", 240],
    ];
    const body = rows.map(([row, item]) => `<div style="width:600px;${row}">${tag(`style="${item}"`)}${text}</div>`);
    const { page } = await open(t, browser, script + body.join(""));
    assert.deepEqual(
      await page.evaluate(() => games.map((each) => [each.clientWidth, each.clientHeight])),
      rows.map(([, , width]) => [width, Math.round((width * 2) / 3)]),
    );
  });

  test("it keeps its share of a flex row however that row comes about or changes", async (t) => {
    const words = "Some words beside the game. ".repeat(150);
    const row = (content, more = "") => `<div class="row" style="display:flex;width:600px;${more}">${content}</div>`;
    const body = [
      row(`<div>${tag()}</div><p>${words}</p><style></style>`),
      row(tag() + words, "display:inline-flex"),
      row(`${tag('level="gone"')}<p>${words}</p>`),
      `<div id="tab" hidden>${row(`${tag()}<p>${words}</p>`)}</div>`,
      row(tag()),
    ];
    const { page, until, messages } = await open(t, browser, script + body.join(""));
    await page.evaluate((text) => {
      tab.hidden = false;
      games.at(-1).after(text);
    }, words);
    await until(() => games.every((each) => each.clientWidth === 300 && each.clientHeight === 200));
    await page.$$eval(".row", (rows) => rows.map((each) => each.style.setProperty("width", "480px")));
    await until(() => games.every((each) => each.clientWidth === 240));
    assert.doesNotMatch(messages.join(), /ResizeObserver/);
  });

  test("moved into a flex row or out of it, it has its new width at once", async (t) => {
    const row = `<div id="row" style="display:flex;width:600px"><p>${"Some words. ".repeat(300)}</p></div>`;
    const cards = `<div style="display:grid;grid-template-columns:1fr 1fr 1fr;width:600px"><div id="card">${tag()}</div></div>`;
    const { page } = await open(t, browser, script + row + cards);
    const widths = await page.evaluate(() =>
      ["#row", "#card"].map((place) => {
        document.querySelector(place).append(game);
        return game.clientWidth;
      }),
    );
    assert.deepEqual(widths, [300, 200]);
  });

  test("pinned to the edges of a box, it fills that box", async (t) => {
    const box = `<div style="position:relative;width:600px;height:300px">${tag('style="position:absolute;inset:0"')}</div>`;
    const { page } = await open(t, browser, script + box);
    assert.deepEqual(await page.evaluate(() => [game.clientWidth, game.clientHeight]), [600, 300]);
  });

  test("a height or a ratio from the page wins", async (t) => {
    const { page } = await open(
      t,
      browser,
      script +
        tag('style="height:900px"') +
        tag('style="width:300px;aspect-ratio:3"') +
        tag('style="width:300px;aspect-ratio:1"'),
    );
    assert.deepEqual(await page.evaluate(() => games.map((each) => each.clientHeight)), [900, 100, 300]);
  });

  test("starting a run brings all of the game into view, and nothing else moves the page", async (t) => {
    const body = `${script}<div style="height:calc(100vh - 150px)"></div>${tag('style="width:480px"')}<div style="height:200vh"></div>`;
    const { page, until } = await open(t, browser, body);
    const top = await page.evaluate(() => game.getBoundingClientRect().top);
    await page.mouse.click(100, top + 20);
    await page.evaluate(() => afterFrames(3));
    assert.deepEqual(await page.evaluate(() => [game.state.phase, scrollY]), ["start", 0]);
    await page.touchscreen.tap(100, top + 100);
    await until(() => game.state.phase === "playing" && game.getBoundingClientRect().bottom <= innerHeight + 1);
  });

  test("moved to another document it keeps its run, its look and its keys", async (t) => {
    const { page, start, ticks, state, until } = await open(
      t,
      browser,
      `${script}${tag()}<iframe width="616" height="440"></iframe>`,
    );
    await start();
    const before = await ticks(10);
    await page.evaluate(() => document.querySelector("iframe").contentDocument.body.append(game));
    await until(() => canvasOf().width === 600 && canvasOf().getContext("2d").getImageData(300, 5, 1, 1).data[2] > 40);
    assert.ok((await state()).ticks >= before.ticks);
    await start();
    await page.keyboard.down("d");
    await until(() => game.state.x > 200);
  });

  test("the keys that it uses do not reach the page, and an idle Escape closes a dialog", async (t) => {
    const { page, start, until } = await open(t, browser, `${script}<dialog style="width:500px">${tag()}</dialog>`);
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ["keydown", "keyup"]) document.addEventListener(type, (event) => heard.push(event.code));
      document.querySelector("dialog").showModal();
      return afterFrames(3);
    });
    await start();
    for (const key of ["d", "m", "q", "Escape"]) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => [heard, game.state.phase, document.querySelector("dialog").open]), [
      ["KeyQ", "KeyQ"],
      "paused",
      true,
    ]);
    await page.evaluate(() => Object.assign(game, { initSeed: 1 }).ready);
    await page.keyboard.press("Escape");
    await until(() => !document.querySelector("dialog").open);
  });

  test("a finger that swipes across the start screen starts no run, and a tap does", async (t) => {
    const { page, state, until } = await open(t, browser, script + tag('style="width:390px"'));
    await page.touchscreen.touchStart(300, 110);
    for (const x of [280, 220, 150]) await page.touchscreen.touchMove(x, 110);
    await page.touchscreen.touchEnd();
    assert.equal((await state()).phase, "start");
    await page.touchscreen.tap(200, 110);
    await until(() => game.state.phase === "playing");
  });

  if (kind !== "chrome") return;
  const phone = (width, height) => ({ width, height, deviceScaleFactor: 2, isMobile: true, hasTouch: true });

  test("a sideways swipe scrolls the row that it is in", async (t) => {
    const row = `<div id="row" style="overflow-x:auto"><div style="width:1200px">${tag('style="width:360px"')}</div></div>`;
    const { page, until } = await open(t, browser, viewportTag + script + row, { viewport: phone(390, 844) });
    await page.touchscreen.touchStart(300, 110);
    for (const x of [280, 220, 150, 80]) await page.touchscreen.touchMove(x, 110);
    await page.touchscreen.touchEnd();
    await until(() => row.scrollLeft > 50 && game.state.phase === "start");
  });

  test("turning the phone during a run keeps all of the game on the screen", async (t) => {
    const body = `${viewportTag}${script}<div style="height:500px"></div>${tag()}<div style="height:2000px"></div>`;
    const { page, until, ticks } = await open(t, browser, body, { viewport: phone(390, 844) });
    await page.touchscreen.tap(200, 600);
    await ticks(10);
    await page.setViewport(phone(844, 390));
    await until(() => Math.abs(game.getBoundingClientRect().top) < 1 && game.clientHeight === 390);
  });
});

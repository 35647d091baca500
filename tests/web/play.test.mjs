import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { announcement, inBrowser, open, pathOf, read, script, sleep, tag } from "./harness.mjs";

const shortGame = script + tag('level="short.ledge"');

async function finish({ page, start, until }) {
  await page.evaluate(() => {
    window.result = undefined;
    document.addEventListener("ledge-finish", (event) => Object.assign(window, { result: event.detail }), {
      once: true,
    });
  });
  await start();
  await page.keyboard.down("ArrowRight");
  await until(() => window.result);
  await page.keyboard.up("ArrowRight");
  return page.evaluate(() => result);
}

await inBrowser("chrome", (browser) => {
  test("keys go by their place, whatever the layout or Caps Lock", async (t) => {
    const { page, start, ticks } = await open(t, browser, script + tag());
    const send = (type, key, code) =>
      page.evaluate(
        (...a) => canvasOf().dispatchEvent(new KeyboardEvent(a[0], { key: a[1], code: a[2] })),
        type,
        key,
        code,
      );
    await start();
    await send("keydown", "d", "KeyD");
    await ticks(20);
    await send("keyup", "D", "KeyD");
    const stopped = await ticks(20);
    assert.ok(stopped.x > 160 && (await ticks(10)).x === stopped.x);
    await send("keydown", "q", "KeyA");
    assert.ok((await ticks(20)).x < stopped.x);
  });

  for (const [width, height] of [
    [390, 780],
    [780, 390],
  ]) {
    test(`two fingers run and jump on a phone of ${width} by ${height}, and none sticks`, async (t) => {
      const viewport = { width, height, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
      const body = `<meta name="viewport" content="width=device-width">${script}${tag('init-seed="1" style="position:fixed;left:0;top:0;width:100%;height:90%"')}`;
      const { page, ticks, until, state } = await open(t, browser, body, { viewport });
      const devtools = await page.createCDPSession();
      const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      const run = { id: 1, x: width * 0.2, y: height * 0.7 };
      const jump = { id: 2, x: width * 0.5, y: height * 0.2 };
      const isAtRest = async () => (await ticks(100)).x === (await ticks(10)).x;

      await page.touchscreen.tap(jump.x, jump.y);
      await until(() => game.state.phase === "playing");
      await touch("touchStart", run);
      await touch("touchStart", run, jump);
      await until(() => game.state.x < 150 && game.state.y < 840);
      await touch("touchEnd", jump);
      await until(() => game.state.x === 12 && game.state.y === 920);
      await touch("touchMove", { ...run, x: width * 0.8 });
      await until(() => game.state.x > 60);
      await touch("touchMove", { ...run, x: width * 0.8, y: height - 4 });
      await touch("touchEnd");
      assert.ok(await isAtRest(), "released outside the canvas");
      await touch("touchStart", { ...run, x: width * 0.8 }, jump);
      await ticks(4);
      await touch("touchCancel");
      assert.ok(await isAtRest(), "cancelled");
      assert.equal((await state()).phase, "playing");
    });
  }

  test("the left mouse button runs and the right one jumps", async (t) => {
    const { page, start, until } = await open(t, browser, script + tag());
    await start();
    await page.mouse.move(200, 500);
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    await until(() => game.state.x < 150 && game.state.y < 840);
  });

  test("a finished run fires the event, is announced, verifies, is kept, and can be raced", async (t) => {
    const session = await open(t, browser, shortGame);
    const { page, messages } = session;
    const { replay, ...result } = await finish(session);
    assert.deepEqual([result.finished, result.coins, result.falls, result.matches], [true, 1, 0, true]);
    assert.match(
      await page.evaluate(announcement),
      /^You made it! Time: .* Coins: 1\/1\. Falls: 0\. All coins\. No fall\.$/,
    );
    assert.deepEqual(
      JSON.parse(
        execFileSync("sh", ["-c", 'cat | "$0" replay --json /dev/stdin', pathOf("build/ledge")], { input: replay }),
      ),
      result,
    );
    assert.match(await page.evaluate(() => Object.values(localStorage).join()), /(^|,)ledge-best 3/);

    await page.evaluate((text) => {
      game.removeAttribute("level");
      game.setAttribute("ghost", URL.createObjectURL(new Blob([text])));
      game.removeAttribute("init-seed");
      return game.ready;
    }, replay);
    assert.equal((await session.state()).x, 100);
    assert.deepEqual(messages, []);
  });

  test("the pinned replays give the same result as on the desktop, and edited ones are not trusted", async (t) => {
    const { page } = await open(t, browser, script + tag());
    const verify = (text) => page.evaluate((replay) => game.verifyReplay(replay), text);
    const expected = read("tests/data/pinned.txt").split("\n");
    for (const [line, name] of ["whole-level", "every-mechanic", "every-thing", "third-revision"].entries())
      assert.deepEqual(await verify(read(`tests/data/${name}.replay`)), JSON.parse(expected[line]));
    const replay = read("tests/data/whole-level.replay");
    assert.equal((await verify(replay.replace("top_speed 300", "top_speed 301"))).matches, false);
    assert.match((await verify(replay.slice(0, -9))).error, /^replay:\d+: /);
  });

  test("the generator gives the desktop's levels", async (t) => {
    const { page } = await open(t, browser, script + tag());
    const [head, tail] = read("tests/data/whole-level.replay").split(/ledge-level 1\n.*?\nend\n/s);
    for (const seed of [0, 4711, 4294967295])
      for (const kind of ["easy", "normal", "hard", "easy-sprint", "normal-sprint", "hard-sprint"]) {
        const command = `cd "$(mktemp -d)" && "$0" export --seed ${seed}-${kind} -o a.ledge >&2 && cat a.ledge && rm -r "$PWD"`;
        const level = execFileSync("sh", ["-c", command, pathOf("build/ledge")], { encoding: "utf8", stdio: "pipe" });
        assert.equal(await page.evaluate((text) => game.verifyReplay(text).seed, head + level + tail), seed);
      }
  });

  for (const [name, blocker] of Object.entries({
    "reading localStorage throws":
      'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } })',
    "localStorage is full":
      'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
  })) {
    test(`when ${name} it plays on and says that it cannot save`, async (t) => {
      const session = await open(t, browser, shortGame, { before: blocker });
      assert.equal((await finish(session)).finished, true);
      await session.until(`(${announcement})().includes("Cannot save")`);
      assert.deepEqual(session.messages, []);
    });
  }

  test("a setting outlives the page, and a newer one's file is left alone", async (t) => {
    const { page, start } = await open(t, browser, script + tag());
    const stored = () => page.evaluate(() => localStorage["ledge/settings"]);
    await start();
    await page.keyboard.press("KeyM");
    assert.match(await stored(), /muted 1/);
    await page.evaluate(() => localStorage.setItem("ledge/settings", "ledge-settings 9"));
    await page.keyboard.press("KeyM");
    assert.equal(await stored(), "ledge-settings 9");
    assert.match(await page.evaluate(announcement), /left untouched/);
  });

  test("there is no sound until the player starts, and then no backlog", async (t) => {
    const spy = () => {
      window.buffers = [];
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        buffers.push({
          ahead: when + this.buffer.duration - this.context.currentTime,
          peak: Math.max(...this.buffer.getChannelData(0)),
        });
        start.call(this, when);
      };
    };
    const { page, start, until } = await open(t, browser, script + tag(), { before: spy });
    await sleep(1000);
    assert.equal(await page.evaluate(() => buffers.length), 0);
    await start();
    await until(() => buffers.some((buffer) => buffer.peak > 0.01));
    assert.ok(await page.evaluate(() => buffers.every((buffer) => buffer.ahead < 0.3 && buffer.peak < 1)));
  });

  test("a gamepad plays only while the game has the focus, and unplugging it lets go", async (t) => {
    const fake = () => {
      window.pad = { axes: [0.11, -0.11], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
      window.plugged = true;
      navigator.getGamepads = () => [null, plugged ? pad : null];
    };
    const { page, until, ticks, state } = await open(t, browser, script + tag(), { before: fake });
    await page.evaluate(() => Object.assign(pad.buttons[0], { pressed: true }) && afterFrames(5));
    assert.equal((await state()).phase, "start");
    await page.evaluate(() => game.focus());
    assert.equal((await ticks(30)).x, 160);
    await page.evaluate(() => pad.axes.fill(1, 0, 1));
    await until(() => game.state.x > 180);
    await page.evaluate(() => Object.assign(window, { plugged: false }).plugged);
    assert.equal((await ticks(20)).x, (await ticks(10)).x);
  });

  test("the lab runs, and its tuning downloads as TOML", async (t) => {
    const spy = () => {
      URL.createObjectURL = (blob) => {
        window.saved = blob;
        return "#";
      };
      HTMLAnchorElement.prototype.click = () => undefined;
    };
    const { page, ticks } = await open(t, browser, script + tag('mode="lab"'), { before: spy });
    await page.evaluate(() => game.focus());
    await page.keyboard.down("KeyD");
    assert.ok((await ticks(30)).x > 200);
    await page.mouse.click(8 + 735, 8 + 476);
    assert.match(await page.evaluate(() => saved.text()), /\[movement\].*jump_height = 108/s);
  });
});

// Takes the manual's screenshot of the checker's page: node checker_picture.mjs FILE.png.
import { openChecker } from "../tests/web/checker_page.mjs";
import { launch, sleep } from "../tests/web/harness.mjs";

const browser = await launch();
const cleanups = [];
const test = { after: (cleanup) => cleanups.push(cleanup) };
const { page, click, sees, verdicts } = await openChecker(test, browser, { path: "?sample", size: [1400, 600] });
await verdicts();
await click(/2-hollow/);
await (await sees(".finding", /Soft lock/)).hover();
await sleep(500);
await page.screenshot({ path: process.argv[2] });
for (const cleanup of cleanups) await cleanup();
await browser.close();

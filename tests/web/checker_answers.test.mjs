// Which of the page's answers stay when the game's own `ledge.toml` changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { pathOf } from "./harness.mjs";

const [{ text }] = buildSync({
  entryPoints: [pathOf("hosts/page/state/answers.ts")],
  format: "esm",
  write: false,
}).outputFiles;
const { handedOverAs, noAnswers, onTopOf, withoutLastEdit } = await import(
  `data:text/javascript,${encodeURIComponent(text)}`
);

const answered = { ...noAnswers("old"), edits: ["a", "b"] };
const downloaded = handedOverAs(answered, "old a b", []);
const saved = onTopOf(downloaded, "old a b");
const stateOf = ({ base, edits }) => [base, ...edits].join();

test("answers that the file never held stay on top of it", () => {
  assert.equal(stateOf(onTopOf(answered, "new")), "new,a,b");
  assert.equal(stateOf(onTopOf(downloaded, "new")), "new,a,b");
});

test("once it has held them, the file has the last word, even if it goes back to what it was", () => {
  assert.equal(stateOf(onTopOf(saved, "old a b")), "old,a,b");
  assert.equal(stateOf(onTopOf(saved, "old")), "old");
  assert.equal(stateOf(onTopOf({ ...saved, edits: ["a", "b", "c"] }, "new")), "new,c");
});

test("an answer that did not fit, or that follows an undo, does not count as saved", () => {
  assert.equal(stateOf(onTopOf(onTopOf(handedOverAs(answered, "old b", ["a"]), "old b"), "new")), "new,a");
  assert.equal(stateOf(onTopOf({ ...withoutLastEdit(saved), edits: ["a", "c"] }, "new")), "new,c");
});

// Writes the manual as pages beside the demo: node manual.mjs PROJECT OUTPUT. They keep the folders of the Markdown
// files, so that a link only needs its ending changed.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Marked, type Token } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const [project = ".", output = "manual"] = process.argv.slice(2);

const pageOf = (file: string): string => file.replace(/\.md(?=$|#)/, ".html");

function pointAtPages(token: Token): void {
  if (token.type === "link" && !token.href.includes("://")) token.href = pageOf(token.href);
}

const markdown = new Marked(gfmHeadingId(), { walkTokens: pointAtPages });

function writePage(file: string): void {
  const body = markdown.parse(readFileSync(join(project, file), "utf8"), { async: false });
  const title = /<h1.*?>(.*?)<\/h1>/.exec(body)?.[1] ?? "Manual";
  const top = dirname(file) === "." ? "." : "..";
  writeFileSync(
    join(output, pageOf(file)),
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="${top}/../ledge.svg">
<link rel="stylesheet" href="${top}/../demo.css">
<link rel="stylesheet" href="${top}/../manual.css">
<nav><a href="${top}/../index.html">Play Ledge</a> <a href="${top}/README.html#manual">All pages</a></nav>
<main>
${body}</main>
`,
  );
}

rmSync(output, { recursive: true, force: true });
mkdirSync(join(output, "docs"), { recursive: true });
cpSync(join(project, "docs/pictures"), join(output, "docs/pictures"), { recursive: true });
for (const folder of [".", "docs"])
  for (const name of readdirSync(join(project, folder))) if (name.endsWith(".md")) writePage(join(folder, name));

// `ledge page`: serves the checker's page from the npm package, to this machine alone.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** A browser keeps the answers for one address, so the port stays the same unless another is asked for. */
const usualPort = "8471";

/** The package has its manual as Markdown. */
const moved = new Map([
  ["/", "/check/index.html"],
  ["/check", "/check/index.html"],
  ["/manual/docs/checker-page.html", "/checker-page.md"],
]);

export async function servePage([port = usualPort, ...more]: string[]): Promise<void> {
  if (more.length > 0 || !/^\d+$/.test(port)) throw new Error("page takes at most a port, as in: ledge page 8000");
  const serveFile = sirv(fileURLToPath(new URL("..", import.meta.url)), { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    const location = moved.get(request.url ?? "");
    if (location) response.writeHead(302, { location }).end();
    else serveFile(request, response);
  });
  await once(server.listen(Number(port), "127.0.0.1"), "listening");
  console.log(`The checker is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ until you press Ctrl+C.`);
}

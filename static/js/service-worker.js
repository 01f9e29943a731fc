// Keeps copies of the last tables and of the offline page, and answers with them when the server cannot be reached.

const ROOT = new URL(".", location.href).pathname;
const CACHE = `${ROOT}play/`;
const OFFLINE_PAGE = `${ROOT}offline`;
const STATIC_FILE = /(?:href|src)="([^"#]*\/static\/[^"#]+\.(?:js|css|svg))/g;
const PATIENCE = 4000;
// A copy has no headers of its own.
const COPY_HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'self'; base-uri 'none'",
};
const PROXY_FAULTS = [502, 503, 504];

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A table sends itself once it has loaded, and names the others that are still wanted.
addEventListener("message", (event) => {
  const { table, html, others } = event.data;
  // A page that was loading at activation was not claimed then.
  event.waitUntil(self.clients.claim());
  event.waitUntil(storeCopies(table, html, others).then(() => event.source?.postMessage("stored")));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname.startsWith(`${ROOT}static/`)) event.respondWith(staticFile(request));
  // A download must stream past the worker. So must a frame's page, or it might be fetched without the frame's cookie.
  else if (request.destination === "document" && pathname !== `${ROOT}me/export`)
    event.respondWith(page(request, pathname));
});

/** @param {RequestInfo} request */
function copyOf(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/**
 * A file's address changes whenever the file does, so a copy is never out of date.
 * @param {Request} request
 */
async function staticFile(request) {
  return (await copyOf(request)) ?? fetch(request);
}

/** @type {(request: Request, pathname: string) => Promise<Response>} */
async function page(request, pathname) {
  const fromServer = fetch(request).catch(() => null);
  const table = pathname.startsWith(`${ROOT}play/`) ? await copyOf(pathname) : undefined;
  if (!table) return (await fromServer) ?? asPage(await copyOf(OFFLINE_PAGE));

  // A table can be played from its copy, so a server that hangs is not waited for.
  /** @type {Promise<null>} */
  const tooLong = new Promise((resolve) => setTimeout(() => resolve(null), PATIENCE));
  const answer = await Promise.race([fromServer, tooLong]);
  return answer && !PROXY_FAULTS.includes(answer.status) ? answer : asPage(table);
}

/** @param {Response | undefined} copy */
function asPage(copy) {
  return copy ? new Response(copy.body, { headers: COPY_HEADERS }) : Response.error();
}

/** @type {(table: string, html: string, others: string[]) => Promise<void>} */
async function storeCopies(table, html, others) {
  const cache = await caches.open(CACHE);
  await storePage(cache, table, html);
  // The offline page is fetched again only for another language, theme or release.
  if (looksOf(await textOf(OFFLINE_PAGE)) !== looksOf(html)) {
    const response = await fetch(OFFLINE_PAGE);
    if (response.ok) await storePage(cache, OFFLINE_PAGE, await response.text());
  }

  const pages = [OFFLINE_PAGE, table, ...others];
  const used = new Set([...pages, ...(await Promise.all(pages.map(textOf))).flatMap(filesOf)]);
  for (const request of await cache.keys()) {
    if (!used.has(new URL(request.url).pathname)) await cache.delete(request, { ignoreVary: true });
  }
}

/**
 * The files come from the browser's ordinary cache, since the page has just used them.
 * @type {(cache: Cache, address: string, html: string) => Promise<void>}
 */
async function storePage(cache, address, html) {
  await Promise.all(filesOf(html).map(async (file) => (await copyOf(file)) ?? cache.add(file)));
  await cache.put(address, new Response(html));
}

/** @param {string} address */
async function textOf(address) {
  return (await (await copyOf(address))?.text()) ?? "";
}

/** @param {string} html */
function looksOf(html) {
  return [/ lang="[^"]*"/, / data-theme="[^"]*"/, /\/static\/\w+/].map((pattern) => html.match(pattern)?.[0]).join();
}

/** @param {string} html */
function filesOf(html) {
  return [...new Set([...html.matchAll(STATIC_FILE)].map(([, path]) => path))];
}

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

/** Not Astro's own, or the offline copy stored for this port would hide `npm run dev`. */
export const DEFAULT_PORT = 1917;

/** Serves a built site as a static host would, under the base path that it was built for. */
export async function serve(
  site: string,
  port: number,
  host: string,
): Promise<{ server: Server; address: string }> {
  const { scope: base }: { scope: string } = JSON.parse(
    readFileSync(join(site, 'manifest.webmanifest'), 'utf8'),
  );
  const files = sirv(site, { dev: true, etag: true });
  const page404 = readFileSync(join(site, '404.html'));
  const notFound = (response: ServerResponse): void => {
    response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(page404);
  };

  const server = createServer((request, response) => {
    const url = request.url ?? '/';
    if (url.startsWith(base)) {
      request.url = url.slice(base.length - 1);
      files(request, response, () => notFound(response));
    } else if (url === '/' || `${url}/` === base) response.writeHead(302, { Location: base }).end();
    else notFound(response);
  });
  await once(server.listen(port, host), 'listening');

  const bound = (server.address() as AddressInfo).port;
  return { server, address: `http://${host.includes(':') ? `[${host}]` : host}:${bound}${base}` };
}

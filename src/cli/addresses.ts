import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** What a server binds to when asked to listen on every address. No browser can open either. */
export const isEveryAddress = (bound: string): boolean => bound === '0.0.0.0' || bound === '::';

/** The site's address as other devices would type it, once for each network that this one is on. */
export function sharedAddresses(
  address: string,
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  const { port, pathname } = new URL(address);
  return Object.values(interfaces)
    .flatMap((cards) => cards ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((card) => `http://${card.address}${port && `:${port}`}${pathname}`);
}

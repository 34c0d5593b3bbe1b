/** Who can load what is beside a page: no site at all, sites on this computer, or any site. */
export type Reach = 'none' | 'local' | 'any';

export function reachOf(address: string): Reach {
  const { protocol, hostname } = new URL(address);
  if (!/^https?:$/.test(protocol)) return 'none';
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) ? 'local' : 'any';
}

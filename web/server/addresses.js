// The addresses by which a server is reached, from its own computer and from others.

import { networkInterfaces } from 'node:os';

/** @import { AddressInfo } from 'node:net' */

/** @type {Record<string, string>} "Every interface" is no address that a browser can open. */
const LOOPBACK_OF = { '0.0.0.0': '127.0.0.1', '::': '::1' };
/** Containers and virtual machines have these, which other devices seldom reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|podman|cni|bridge)/i;
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/i;

/** @type {(address: string, port: number) => string} */
const urlAt = (address, port) =>
  `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;

/** @param {string} address */
export const isLoopback = (address) => /^(::1$|(::ffff:)?127\.)/.test(address);

/** @param {AddressInfo} bound */
export const ownUrl = ({ address, port }) => urlAt(LOOPBACK_OF[address] ?? address, port);

function listInterfaces() {
  try {
    return networkInterfaces();
  } catch {
    // Android and some sandboxes do not say.
    return {};
  }
}

/**
 * Those that other devices can use, the likeliest first.
 * @param {AddressInfo} bound
 * @param {ReturnType<typeof networkInterfaces>} [interfaces]
 */
export function urlsForOthers({ address: bound, port }, interfaces = listInterfaces()) {
  if (!LOOPBACK_OF[bound]) return isLoopback(bound) ? [] : [urlAt(bound, port)];
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address))
    .filter(({ family }) => family === 'IPv4' || bound === '::')
    .map(({ name, address, family }) => ({
      url: urlAt(address, port),
      rank: 2 * Number(VIRTUAL.test(name)) + Number(family === 'IPv6'),
    }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ url }) => url);
}

/**
 * Whether a page on this computer asks, by a loopback name. A proxy's visitors come from this computer
 * too, and are not to learn of the network behind it.
 * @param {import('node:http').IncomingMessage} request
 */
export function isFromOwnPage({ socket, headers }) {
  const isForwarded = headers['x-forwarded-for'] || headers.forwarded;
  const name = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i;
  return isLoopback(socket.remoteAddress ?? '') && !isForwarded && name.test(headers.host ?? '');
}

import { request } from 'node:http';

/** Unlike fetch, sends the path exactly as written and leaves the body compressed. */
export function ask(url, path, { method = 'GET', headers = {} } = {}) {
  return new Promise((resolve, reject) => {
    request(url, { path, method, headers, agent: false }, async (response) => {
      const body = Buffer.concat(await response.toArray());
      resolve({ status: response.statusCode, headers: response.headers, body });
    })
      .on('error', reject)
      .end();
  });
}

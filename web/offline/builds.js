// How the build, the page and the service worker tell one build's files from another's.

export const BUILD_ID_LENGTH = 10;
const STAMP = new RegExp(`^([0-9a-f]{${BUILD_ID_LENGTH}})\\.[^/]+$`);

/**
 * The id that a file's name starts with, if it has one.
 * @param {string} name
 */
export const buildOf = (name) => STAMP.exec(name)?.[1];

/**
 * Names a build's cache, and the lock that its open pages hold. Copies of the site in other
 * folders of the same origin get other names.
 * @param {string} folder
 * @param {string} build
 */
export const cacheName = (folder, build) => `earshot-chess ${folder} ${build}`;

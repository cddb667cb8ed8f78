/* exported unpack, pictureUrl, make, fill, darkTheme */

const darkTheme = matchMedia("(prefers-color-scheme: dark)");

/**
 * Reads JSON that is packed as gzip in Base64.
 * @param {string} packed
 * @returns {Promise<unknown>}
 */
function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {Picture} picture */
function pictureUrl(picture) {
  return `data:image/svg+xml,${encodeURIComponent(darkTheme.matches ? picture.dark : picture.light)}`;
}

/**
 * A new element. Texts among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Puts values in the places of a translated format, such as "Puzzle %d of %u".
 * @param {string} format
 * @param {...(string | number)} values
 */
function fill(format, ...values) {
  return format.replace(/%[.\d]*[dusf]/g, () => String(values.shift()));
}

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {Element} element
 * @param {Attributes} attributes `true` sets an empty attribute; `false` and undefined set none.
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
}

/**
 * Strings become text nodes, so nothing that a player types is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes = {}) {
  const element = html('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}

/**
 * Enter in a field clicks the form's button. A frame without `allow-forms` gets that click, though no
 * `submit` event.
 * @param {HTMLFormElement} form
 * @param {() => void} submit
 */
export function onSubmit(form, submit) {
  /** @param {Event} event */
  const take = (event) => {
    event.preventDefault();
    submit();
  };
  form.querySelector('button:not([type])')?.addEventListener('click', take);
  form.addEventListener('submit', take);
}

/**
 * Rewriting equal text would still make a screen reader lose its place in it.
 * @param {Element} element
 * @param {string} content
 */
export function setText(element, content) {
  if (element.textContent !== content) element.textContent = content;
}

let idCount = 0;

/** An id that no other board on the page has. */
export function uniqueId() {
  idCount += 1;
  return `earshot-chess-${idCount}`;
}

/** Stops a phone's keyboard from "correcting" notation. */
export const VERBATIM = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: 'false',
};

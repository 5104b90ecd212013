/** A press that strays less than this is a click. */
const SLACK_PIXELS = 5;
/** How soon after a release the browser sends its own click, if it sends one. */
const ECHO_MILLISECONDS = 350;

/** @param {EventTarget | null} target */
const cellOf = (target) =>
  target instanceof Element
    ? /** @type {HTMLElement | null} */ (target.closest('[data-square]'))
    : null;

/** @param {Element} cell */
const isSelected = (cell) => cell.classList.contains('selected');

/**
 * Lets a mouse, a pen or a finger drag the pieces of a grid. A drag only clicks the squares that a
 * player would have clicked, so the rules, the refusals and the speech are those of two clicks.
 * @param {HTMLElement} grid
 */
export function enableDragging(grid) {
  /** @type {Gesture | null} */
  let gesture = null;

  grid.addEventListener('pointerdown', (event) => {
    // A second finger means a pinch, and no move.
    gesture?.abandon();
    const cell = cellOf(event.target);
    if (!event.isPrimary || event.button !== 0) return;
    gesture = cell?.classList.contains('occupied') ? new Gesture(grid, cell, event) : null;
  });
  grid.addEventListener(
    'click',
    (event) => {
      if (gesture?.isEchoedBy(event)) event.stopPropagation();
    },
    { capture: true },
  );
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  grid.addEventListener(
    'touchmove',
    (event) => {
      if (gesture?.dragging && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}

/** One press on a piece, until its release. */
class Gesture {
  /** @type {'pressed' | 'carrying' | 'spent'} */
  #stage = 'pressed';
  #releasedAt = -Infinity;
  #listening = new AbortController();
  /** @type {HTMLElement | null} */
  #beneath = null;
  #grid;
  #origin;
  #press;
  #wasSelected;

  /**
   * @param {HTMLElement} grid
   * @param {HTMLElement} origin
   * @param {PointerEvent} press
   */
  constructor(grid, origin, press) {
    this.#grid = grid;
    this.#origin = origin;
    this.#press = press;
    this.#wasSelected = isSelected(origin);

    const options = { capture: true, signal: this.#listening.signal };
    /** @param {(event: PointerEvent) => void} handle */
    const ours = (handle) => (/** @type {PointerEvent} */ event) => {
      if (event.pointerId === press.pointerId) handle.call(this, event);
    };
    // Pointer capture would do, but it also takes a plain click away from its square.
    document.addEventListener('pointermove', ours(this.#move), options);
    document.addEventListener('pointerup', ours(this.#release), options);
    document.addEventListener('pointercancel', ours(this.abandon), options);
    document.addEventListener('contextmenu', () => this.abandon(), options);
    document.addEventListener('keydown', (event) => this.#handleKey(event), options);
  }

  get dragging() {
    return this.#stage !== 'pressed' && !this.#listening.signal.aborted;
  }

  abandon() {
    this.#listening.abort();
    this.#putBack();
  }

  /**
   * Whether this is the browser's click for the release of a drag, which has had its clicks.
   * @param {MouseEvent} click
   */
  isEchoedBy(click) {
    return click.isTrusted && click.timeStamp - this.#releasedAt < ECHO_MILLISECONDS;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#stage === 'pressed') this.#lift(event);
    if (this.#stage !== 'carrying') return;
    // A key or the turn timer can take the selection away.
    if (this.#stillSelected) this.#carry(event);
    else this.#letGo();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const { clientX, clientY } = this.#press;
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < SLACK_PIXELS) return;
    const rival = this.#wasSelected ? null : this.#grid.querySelector('.selected');
    if (rival instanceof HTMLElement) {
      // Within its square, this may yet be the second click of a capture, by an unsteady hand.
      if (this.#cellUnder(event) === this.#origin) return;
      // Otherwise the click that lifts this piece could capture it, or castle with it.
      rival.click();
    }
    if (!this.#grid.querySelector('.selected')) this.#origin.click();
    this.#stage = isSelected(this.#origin) ? 'carrying' : 'spent';
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const { left, top, width, height } = this.#origin.getBoundingClientRect();
    // Past the window's edge the piece would make the page scroll sideways.
    const x = Math.min(event.clientX, document.documentElement.clientWidth - width / 2);
    const across = x - left - width / 2;
    const down = event.clientY - top - height / 2;
    this.#origin.style.setProperty('--carried', `${across}px ${down}px`);
    this.#origin.classList.add('lifted');
    this.#hover(this.#cellUnder(event));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#listening.abort();
    if (this.#stage === 'pressed') return;
    this.#releasedAt = event.timeStamp;
    const cell = this.#cellUnder(event);
    if (!cell || !this.#stillSelected) {
      this.#putBack();
      return;
    }
    this.#letGo();
    // Dropped where it stood, the piece has had one click, however unsteady.
    if (cell === this.#origin && !this.#wasSelected) return;
    cell.click();
    // The hand has already brought the piece here.
    for (const slide of cell.getAnimations({ subtree: true })) slide.finish();
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    if (event.key !== 'Escape' || this.#stage !== 'carrying') return;
    event.preventDefault();
    event.stopPropagation();
    this.#putBack();
  }

  get #stillSelected() {
    return this.#stage === 'carrying' && isSelected(this.#origin);
  }

  #putBack() {
    if (this.#stillSelected) this.#origin.click();
    this.#letGo();
  }

  #letGo() {
    this.#stage = 'spent';
    this.#origin.classList.remove('lifted');
    this.#origin.style.removeProperty('--carried');
    this.#hover(null);
  }

  /** @param {HTMLElement | null} cell */
  #hover(cell) {
    this.#beneath?.classList.remove('beneath');
    cell?.classList.add('beneath');
    this.#beneath = cell;
  }

  /** @param {PointerEvent} event A finger's events all have the target that it first touched. */
  #cellUnder({ clientX, clientY }) {
    const cell = cellOf(document.elementFromPoint(clientX, clientY));
    return this.#grid.contains(cell) ? cell : null;
  }
}

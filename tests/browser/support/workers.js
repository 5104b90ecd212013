import { until } from './player.js';

/**
 * Runs in the page, and notes what each worker is asked and whether it was ended. Its answers are
 * held until `release`, so to the page a search runs for as long as a test needs.
 */
export function holdWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    requests = [];
    answers = [];
    ended = false;

    constructor(...parameters) {
      super(...parameters);
      window.workers.push(this);
      this.addEventListener('message', (event) => {
        if (!event.isTrusted) return;
        event.stopImmediatePropagation();
        this.answers.push(event.data);
      });
    }

    postMessage(message) {
      if (message.request) this.requests.push(message.request);
      super.postMessage(message);
    }

    terminate() {
      this.ended = true;
      super.terminate();
    }

    release() {
      for (const data of this.answers.splice(0)) {
        this.dispatchEvent(new MessageEvent('message', { data }));
      }
    }
  };
}

/** Waits until the page's worker of that number holds an answer, and gives its latest request. */
export function heldRequest(page, number = 0) {
  const read = (index) => {
    const worker = window.workers[index];
    return worker?.answers.length > 0 && worker.requests.at(-1);
  };
  return until(() => page.evaluate(read, number), 'a search to finish');
}

export function releaseAnswer(page, number = 0) {
  return page.evaluate((index) => window.workers[index].release(), number);
}

// Brings one page's timeouts forward. Playwright's clock moves every tab of a browser, and lets messages in between two
// timeouts, where they can cancel the one that a test is waiting for.

/** Runs in the page. */
function recordTimeouts() {
  const pending = new Map();
  const { setTimeout: set, clearTimeout: clear } = window;
  window.setTimeout = (callback, delayMs, ...values) => {
    const fire = () => {
      window.clearTimeout(id);
      callback(...values);
    };
    const id = set(fire, delayMs);
    pending.set(id, fire);
    return id;
  };
  window.clearTimeout = (id) => {
    pending.delete(id);
    clear(id);
  };
  window.fireTimeouts = () => {
    for (const id of [...pending.keys()]) pending.get(id)?.();
  };
}

/** Call it before the page is opened. What it returns fires all the timeouts that are pending, with nothing between. */
export async function timeoutsOf(page) {
  await page.addInitScript(recordTimeouts);
  return () => page.evaluate(() => window.fireTimeouts());
}

/** Keeps the screen on. Browsers allow it only in a secure context, and drop the lock when the page is hidden. */

/** Returns a function that lets the screen sleep again. */
export function keepAwake(): () => void {
  const stopping = new AbortController();
  let lock: WakeLockSentinel | undefined;

  async function request(): Promise<void> {
    if (document.hidden) return;
    try {
      lock = await navigator.wakeLock.request("screen");
      if (stopping.signal.aborted) await lock.release();
    } catch {
      // There is none here, or it is refused to save the battery.
    }
  }

  void request();
  document.addEventListener("visibilitychange", request, { signal: stopping.signal });
  return () => {
    stopping.abort();
    void lock?.release();
  };
}

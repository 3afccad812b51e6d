// Gives a page pads, fingers and a keyboard of another layout.

export const STANDARD_PAD = { id: "Test pad (STANDARD GAMEPAD)", mapping: "standard", axes: [0, 0, 0, 0] };
/** As Linux reports many: two sticks, two triggers that rest at -1, and the D-pad as the last two axes. */
export const RAW_PAD = { id: "Raw <b>pad</b>", mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 0] };

/** Runs in the page. The pads outlast a reload, as real ones do. */
function scriptPads() {
  const script = { pads: JSON.parse(window.name || "[]"), polls: 0, rumbles: [] };
  window.padScript = script;
  navigator.getGamepads = () => {
    script.polls++;
    return script.pads.map(
      (pad, index) =>
        pad && {
          ...pad,
          index,
          connected: true,
          buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: pad.down.includes(button) })),
          vibrationActuator: { playEffect: async (_, effect) => script.rumbles.push({ index, ...effect }) },
        },
    );
  };
}

/** Call it before the page is opened. Each change returns once the page has polled it. */
export async function padsOf(page) {
  await page.addInitScript(scriptPads);
  const setState = (index, state, event) =>
    page.evaluate(
      async ([index, state, event]) => {
        const script = window.padScript;
        const { polls } = script;
        script.pads[index] = state;
        window.name = JSON.stringify(script.pads);
        if (event) window.dispatchEvent(new Event(event));
        while (script.polls === polls) await new Promise((wake) => setTimeout(wake));
      },
      [index, state, event],
    );

  /** A pad's event makes the page poll at once, so no delay can turn the tap into a hold that repeats. */
  const pollEach = (index, states) =>
    page.evaluate(
      ([index, states]) => {
        for (const state of states) {
          window.padScript.pads[index] = state;
          window.dispatchEvent(new Event("gamepadconnected"));
        }
        window.name = JSON.stringify(window.padScript.pads);
      },
      [index, states],
    );

  async function plug(index, model) {
    const state = (down = [], axes = {}) => ({ ...model, down, axes: Object.assign([...model.axes], axes) });
    const hold = (down, axes, event = "") => setState(index, state(down, axes), event);
    await hold([], {}, "gamepadconnected");
    return {
      hold,
      tap: (button) => pollEach(index, [state([button]), state()]),
      nudge: (axes) => pollEach(index, [state([], axes), state()]),
      unplug: () => setState(index, null, "gamepaddisconnected"),
    };
  }
  return { plug, rumbles: () => page.evaluate(() => window.padScript.rumbles) };
}

/** Real touches, through the browser's own input pipeline. */
export async function fingersOf(page) {
  const session = await page.context().newCDPSession(page);
  const points = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    put(id, { x, y }) {
      const type = points.has(id) ? "touchMove" : "touchStart";
      return send(type, [...points.set(id, { id, x, y }).values()]);
    },
    lift(id) {
      const point = points.get(id);
      points.delete(id);
      return send("touchEnd", [point]);
    },
  };
}

/** Taps the key at a position, which on this layout types `key`. */
export async function tapOnLayout(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, code, key });
}

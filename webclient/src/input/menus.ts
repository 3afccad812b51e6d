/** Lets pads drive every page: directions move the focus, the first button chooses, and the second goes back. */

import { routes } from "../routes";
import { menuSound } from "../sound/menu-sounds";
import { actionOf, DIRECTIONS, type Direction } from "./actions";
import { bindingsOf, type Device, heldOn, isCapturing, listen } from "./devices";
import { focusedItem, focusMainItem, moveFocus } from "./focus";
import { settings } from "./stored-settings";

export const CHOOSE = "button:0";
export const BACK = "button:1";
const FIRST_REPEAT_MS = 450;
const REPEAT_MS = 130;
/** Buttons still being mashed as a match ends must not dismiss its result. */
const COOLING_MS = 800;

const fights = new Set<() => void>();
let quietUntilMs = 0;
let repeat: number | undefined;

/** Keeps pads from the page behind a fight, and has the menu button call back, until the returned function is called. */
export function reserveForFight(openMenu: () => void): () => void {
  fights.add(openMenu);
  return () => {
    fights.delete(openMenu);
    quietUntilMs = performance.now() + COOLING_MS;
  };
}

function openDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

function isFighting(): boolean {
  return fights.size > 0 && !openDialog();
}

function steer(device: Device, control: string, direction: Direction, waitMs: number): void {
  if (!heldOn(device).includes(control) || isFighting() || isCapturing()) return;
  const before = focusedItem();
  moveFocus(direction);
  if (focusedItem() !== before) menuSound("menu_move");
  // The press that first finds the main button stops there, however slowly the page takes it in.
  if (before) repeat = setTimeout(() => steer(device, control, direction, REPEAT_MS), waitMs);
}

function choose(): void {
  const item = focusedItem();
  if (item) item.click();
  else focusMainItem();
}

function goHome(): void {
  menuSound("menu_back");
  location.hash = routes.home;
}

function pressOnPad(device: Device, control: string): void {
  const action = actionOf(bindingsOf(settings.value, device), control);
  const direction = DIRECTIONS.find((each) => each === action);
  const dialog = openDialog();
  if (isFighting()) {
    if (action === "menu") for (const openMenu of fights) openMenu();
    return;
  }
  if (!dialog && performance.now() < quietUntilMs) return;
  clearTimeout(repeat);
  if (direction) steer(device, control, direction, FIRST_REPEAT_MS);
  else if (control === CHOOSE) choose();
  else if (dialog && (control === BACK || action === "menu")) dialog.close();
  else if (control === BACK) goHome();
}

export function startMenus(): void {
  listen((device, [control]) => {
    if (device.kind === "pad" && control) pressOnPad(device, control);
  });
  window.addEventListener("keydown", (event) => {
    if (event.code !== "Escape" || event.repeat || !isFighting()) return;
    // Otherwise the same press would close the menu again.
    event.preventDefault();
    for (const openMenu of fights) openMenu();
  });
}

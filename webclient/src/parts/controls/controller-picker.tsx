/** Sharing out the pads and the halves of the keyboard among friends at one browser. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Controller,
  padController,
  presentControllers,
  recallControllers,
  withSparePads,
} from "../../input/controllers";
import { pads } from "../../input/devices";
import { useWatched } from "../../site/hooks";
import { strings } from "../../strings";
import { Picker } from "../picker";
import { KeyGuide } from "./key-guide";

export interface Sharing {
  /** By person. There are fewer than the people when the pads run out. */
  controllers: Controller[];
  /** Taking somebody else's controller swaps the two. */
  take(person: number, wanted: Controller): void;
}

/** What was chosen stands while it is all plugged in. Otherwise pads come first. */
export function useSharing(people: number): Sharing {
  const [chosen, setChosen] = useState(recallControllers);
  useWatched(pads);
  const all = presentControllers();
  const kept = withSparePads(chosen ?? []);
  const preferred = kept.every((controller) => all.includes(controller)) ? kept : [];
  const controllers = [...new Set([...preferred, ...all])].slice(0, people);
  function take(person: number, wanted: Controller): void {
    const given = controllers[person] ?? wanted;
    const others = controllers.map((controller) => (controller === wanted ? given : controller));
    setChosen(others.map((controller, index) => (index === person ? wanted : controller)));
  }
  return { controllers, take };
}

export function ControllerPicker({ sharing, person }: { sharing: Sharing; person: number }): VNode {
  const { controls, shared } = strings;
  const controller = sharing.controllers[person];
  const options = [
    ...controls.halves.map((name, side) => ({ id: `half:${side}`, name })),
    ...pads.value.map((pad) => ({ id: padController(pad), name: shared.pad(pad.index) })),
  ];
  const chosen = options.find(({ id }) => id === controller);
  const choose = (id: string): void => sharing.take(person, id as Controller);
  return (
    <>
      <Picker legend={shared.controller} choice={{ name: `controller${person}`, options, chosen, choose }} />
      {controller && <KeyGuide controller={controller} />}
    </>
  );
}

/** The words of the sound's controls. */
import { english, type Strings } from "../en";

export const soundStrings = {
  sound: {
    title: "声音",
    mute: "静音",
    volumes: "音量",
    sliders: { master: "总音量", effects: "音效", music: "音乐" },
    percent: english.sound.percent,
  },
} satisfies Partial<Strings>;

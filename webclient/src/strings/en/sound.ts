/** The words of the sound's controls. */
export const soundStrings = {
  sound: {
    title: "Sound",
    mute: "Mute",
    volumes: "Volumes",
    sliders: { master: "Master", effects: "Effects", music: "Music" },
    percent: (percent: number) => `${percent}%`,
  },
};

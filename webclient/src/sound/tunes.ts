/**
 * The written music. A tune is eight bars of eight quavers, in the degrees of a five-note scale, so that it can be
 * played in any mode: 0 is the key note, 3 the fifth and 5 the octave, and a and b are the two notes below 0.
 * A dash holds a note, and a dot is a rest. Each asks for four bars, and answers for four.
 */
export const BRISK_TUNES = [
  "0-023-32 3-5-3--. 2-232-10 1-2-3--. 0-023-32 3-5-6-53 2-321-a- 0-----..",
  "5--43-5- 4-323--. 2--10-2- 3-----.. 5--43-5- 6-765--. 4-3-2-34 5-----..",
  "3.3.5-3- 2-0-2--. 3.3.5-6- 5-4-3--. 7-6-5-3- 6-5-3-2- 3-2-0-a- 0-----..",
  "0--b0-1- 2--12-3- 5-3-2-12 3-----.. 0--b0-1- 2--12-5- 3-232-1- 0-----..",
  "55.53-5- 66.65-3- 2-3-5-32 3---..23 55.53-5- 77.76-5- 3-5-6-43 5-----..",
  "b-0-0-12 1-0-b--. b-0-0-12 3-2-3--. 5---4-3- 4---3-2- 1-231-a- 0-----..",
  "3--5--6- 5--3--2- 3--5--65 3-----.. 2--3--5- 3--2--0- 1--2--1a 0-----..",
  "0.0.3-.2 3.3.5-.4 3-432-1- 3---.... 0.0.3-.2 3.3.6-.5 7-653-4- 5-----..",
  "5-653-2- 3-532-0- 1-2-3-5- 3-----.. 5-653-2- 3-532-0- b-0-2-1- 0-----..",
  "..323-5- 0---..01 2-1-2-4- 3-----.. ..323-5- 6---..65 4-3-2-1- 0-----..",
  "0-3-3-23 4-3-2-0- 1-1-2-10 b-----.. 0-3-3-23 5-4-3-5- 6-5-3-21 0-----..",
];

/** With longer notes: for the menus, and for the middle of a fight's piece. */
export const SLOW_TUNES = [
  "3---5--- 6--53--- 2---3-21 3-----.. 3---5--- 7--65--- 3-2-1-a- 0-----..",
  "0--12--- 3---2-1- 2--10-a- b-----.. 0--12--- 3---5-4- 3--21-2- 0-----..",
  "5-----43 4---3--- 2-----12 3-----.. 5-----67 6---5--- 3---2-34 5-----..",
  "..b-0-1- 2-----.. ..1-2-4- 3-----.. ..3-5-6- 5---3--- 2--31--- 0-----..",
  "3--23--- 0-----.. 1--01-2- 3-----.. 5--45--- 3-----2- 1--21-a- 0-----..",
  "7---6-5- 6-----.. 5---4-2- 3-----.. 2---3-5- 6---5-3- 4---3-4- 5-----..",
];

/** For the zither's left hand, by quaver: 0 is the bar's root, 1 its fifth, 2 its octave and 3 its twelfth. */
export const FIGURES = ["0.12.1.2", "0..1..2.", "0.1.2.1.", "012.3.2.", "0..2.12.", "0.21.3.1"];

/**
 * By semiquaver: D is the big drum, d the middle one and k the rim. Each has a bar that repeats, and one that
 * answers it.
 */
export const GROOVES = {
  march: ["D...k.d.D.d.k...", "D...k.d.D.d.d.k."],
  gallop: ["D.ddk.ddD.ddk...", "D.ddk.ddD.k.d.d."],
  stalk: ["D.....d...k.d...", "D.....d.k...d.k."],
  sway: ["D..d..D.k..d..k.", "D..d..D.k.d.k.d."],
  forge: ["D.k.D.k.D.dkD.k.", "D.k.D.k.DdkdD.k."],
} as const;

export const FILLS = ["D...d.d.D.ddddD.", "D.d.D.d.ddkkddD.", "D..D..D.d.d.dddd", "D.kkd.kkD.dkD.D."];

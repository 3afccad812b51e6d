// Stage and gauntlet files for tests to write.

/** `more` starts on line 7. */
export function stageText({ name = "Custom", half = 5, more = "" } = {}) {
  return `[stage]
name = ${name}
walls = -${half} to ${half}
solid = -${half} to ${half} at 0
spawn = -1 at 0, mirrored
spawn = -3 at 0, mirrored
${more}
`;
}

/** A chapter of one level, which is on line 7. */
export function chapterText(level) {
  return `[chapter]
title = Extra
theme = sky
skill = 50
reaction = 0.2 s
health = 100%
level = ${level}
`;
}

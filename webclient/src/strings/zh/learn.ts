/** The words of the tutorial. */
import type { Strings } from "../en";

export const learnStrings = {
  learn: {
    invitation: "第一次玩？一分钟学会",
    step: (step, all) => `${step} / ${all}`,
    lessons: {
      walk: "走到木人面前",
      jump: "跳起来",
      strike: "靠近它，打中一下",
      combo: "连续打中两下，组成连击",
      block: "它还手了！按住防御",
      throw: "投技能破防御。靠近它，把它摔出去",
      special: "使出必杀技",
      super: "能量已满，释放超必杀",
    },
    slide: "滑动左手拇指",
    passed: "漂亮！",
    skip: "跳过这一步",
    done: "你可以出师了",
    doneHelp: "打击克投技，投技克防御，防御克打击。",
  },
} satisfies Partial<Strings>;

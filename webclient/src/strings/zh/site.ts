/** The words of the site's frame, and of the fighter select. */
import type { Strings } from "../en";

export const siteStrings = {
  goHome: "首页",
  tryAgain: "重试",
  confirm: "确定？",
  failed: "出了点问题",
  loading: "加载中…",
  versus: " 对 ",
  allied: "、",
  link: { copy: "复制链接", copyWatch: "复制观战链接", copied: "已复制", copyByHand: "请复制此链接：" },
  language: { name: "简体中文", label: "语言" },
  levels: { easy: "简单", normal: "普通", hard: "困难", expert: "专家" },
  offline: { title: "无法连接", help: "网络恢复后，本页会自动重试。" },
  fullScreen: {
    title: "全屏",
    byHand: "此浏览器不支持网页全屏。请点“分享”，选择“添加到主屏幕”，再从主屏幕打开 Arena。",
  },
  showcase: { watch: "观看这场比赛" },
  select: {
    title: "选择角色",
    open: "查看全部角色",
    hint: "选择一个招式即可观看演示。",
    fightAs: (name) => `用 ${name} 出战`,
  },
  nav: {
    label: "网站导航",
    play: "对战",
    fighters: "角色",
    tv: "电视",
    live: "直播",
    leaderboard: "排行榜",
    replayFile: "打开回放",
    account: "账号",
    accountOf: (name) => `账号：${name}`,
  },
} satisfies Partial<Strings>;

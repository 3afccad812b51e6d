/** What can go wrong. */
import type { Strings } from "../en";
import { refusals } from "./refusals";

export const errorStrings = {
  refusals,
  errors: {
    noPage: "没有这个页面，请检查链接是否完整。",
    noService: "这个地址不是 Arena 服务器。",
    noFighters: "此服务器没有安装角色。",
    noBrains: "此服务器没有安装电脑对手。",
    noMatch: "没有这场比赛。链接可能不完整，或比赛已不存在。",
    noReplay: "这场比赛没有回放。链接可能不完整，或回放已不存在。",
    stillLive: "比赛仍在进行，暂时没有回放。",
    voidMatch: "这场比赛中途停止，没有结果。",
    noModule: (hash) => `服务器缺少这场比赛所需的模块：${hash}。`,
    badModule: (hash, cause) => `此浏览器无法运行模块 ${hash}：${cause}`,
    badSetting: (name, value) => `地址中的“${name}”必须是整数，不能是“${value}”。`,
    unreachable: "无法连接服务器，请检查网络。",
    http: (status, cause) => `服务器返回错误 ${status}。${cause}`,
    noPlayer: "没有这位玩家，账号可能已删除。",
    tooManyRequests: "等待服务器处理的请求过多，请稍后再试。",
    connectionLost: "与比赛的连接已断开，且未能恢复。",
    streamJumps: (from, to) => `服务器的数据流从第 ${from} 帧跳到了第 ${to} 帧。`,
    noCanvas: "此浏览器不提供 2D 画布，无法绘制游戏。",
    notAFighter: "这场比赛中有一个模块不是角色。",
    engineSlow: "游戏引擎加载超时。",
    engineMemory: "引擎内存不足，无法载入角色。",
    engineVersion: (version) => `本页无法运行接口版本为 ${version} 的引擎，请刷新。`,
    engineInput: (size, limit) => `引擎一次最多接收 ${limit} 字节，而不是 ${size} 字节。`,
    engineRefused: (cause) => `引擎拒绝了这场比赛：${cause}。`,
    notAReplay: "此文件不是 Arena 回放。",
    replayTooLarge: "回放超过了 8 MiB 的上限。",
    replayTruncated: "回放已损坏：内容不完整。",
    replayTrailing: "回放已损坏：结尾之后还有多余字节。",
    replayChecksum: "回放已损坏：校验和不符。",
    replayBody: "回放已损坏：正文不是 msgpack 映射。",
    replayField: (key) => `回放已损坏：“${key}”缺失或格式有误。`,
    replayVersion: (version, known) => `回放的格式版本为 ${version}，本页只能读取版本 ${known}。`,
    replayEndsEarly: (tick, ticks) => `回放声称有 ${ticks} 帧，但比赛在第 ${tick} 帧就结束了。`,
    replayDiverges: (tick, found, recorded) =>
      `回放与记录不符：第 ${tick} 帧的状态是 ${found}，而不是 ${recorded}。`,
  },
} satisfies Partial<Strings>;

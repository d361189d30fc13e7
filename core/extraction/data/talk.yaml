# The words around a need: fillers, greetings, joints, and ways to ask for a reminder.
# Words are separated by spaces; `~` is a space inside a word, and <name> includes another class.

interjection: 嗯 呃 哎 唉 哦 噢 喔 啊 诶 欸 嗳 哎呀 哎哟 哎呦 唉呀 哎妈呀 天哪 天呐 我靠 卧槽 妈呀 哇 嘿 咦 呀 嗐 emm emmm um uh
filler: >
  <interjection> 那个 那啥 劳驾 那什么 那个啥 那个什么 就是 就是说 怎么说呢 我跟你说 我跟你讲 跟你说个事 跟你说啊
  你听我说 是这样 是这样的 对了 还有 还有就是 另外 然后 然后呢 再就是 再一个 再有 此外 所以 反正 不过 但是 而且 其实
  完了完了 坏了坏了 糟了糟了 完蛋了
  话说 顺便说一下 顺便说一句 差点忘了 突然想起来 想起来了 我想想 让我想想 我想一下 小助手 btw 一个是 另一个是 首先
  其次 再说一遍 再说一次 再跟你说一次 再跟你说一遍 再提一次 重复一遍 我再说一遍 跟你说一下 跟你说一声 跟你说
final_particle: 啊 呀 哦 噢 喔 哈 啦 呗 嘛 哟 呦 喽 咯 哇 嗯 呃 吧 呢 嘞 哒 捏 咧 呐 齁
# What a whole clause may be made of and still say nothing.
pleasantry: >
  你好 您好 你们好 大家好 嗨 哈喽 哈啰 喂 早 早晨 早安 早上好 上午好 中午好 下午好 晚上好 午安 晚安 好梦 在吗 在不在
  在不 在么 在嘛 有人吗 谢谢 多谢 感谢 谢了 谢啦 谢 辛苦 辛苦了 费心 麻烦你了 麻烦了 拜托 拜托了 有劳 有你真好 多亏 幸亏 幸好 还好有你 有你 有你在 亏了你 全靠你
  帮大忙 帮了大忙 不客气 不好意思 抱歉 对不起 再见 拜拜 拜 回见 回聊 回头聊 再聊 明天见 先这样 就这样 就这些 没别的
  没事 没事儿 没啥事 没什么 没关系 没问题 先睡 睡 睡觉 去睡 先忙 去忙 好 好的 好滴 好嘞 行 可以 成 中 得嘞 妥
  妥妥的 收到 知道 晓得 明白 了解 懂 对 是 是的 没错 嗯 额 哈 呵 嘿 嘻 呜 666 88 886 233 不错 棒
  厉害 牛 赞 给力 靠谱 贴心 聪明 好用 完美 优秀 可爱 爱你 么么哒 加油 测试 试试 试一下 随便 算 笑死 无聊 新年快乐
  新年好 过年好 节日快乐 周末愉快 快乐 愉快 机器人 助手 小助手 小家伙 宝 亲 老铁 兄弟 hi hello hey yo
  thanks thank~you thank thx 3q ok okay okk bye good morning night
  nice great cool yes no test lol haha got~it 按错 发错 点错 手滑 随便说说 随便看看
  多关照 多多关照 请多关照 早点休息 休息 没啥 先忙去 忙去 走 先撤 下了 改天聊 再说 没别的事 打扰 感恩 比心 打个招呼
  加油鸭 冲鸭 元气满满 早点睡 保重 想你 厉害了 真行 多谢多谢 ok啦 明白了 了解了 好呢 好哒 好滴呀 收到收到 谢谢提醒
  第一次用 新人 老弟 大哥 妹子 姑娘 小姑娘 小伙子 哥们 姐妹 老妹 各位好 各位家长好 家长们好 各位同事好 各位同学好
  各位业主好 各位家长 各位同事 各位同学 各位业主 各位 谢谢配合 感谢配合 收到请回复 望周知 请知悉 特此通知
pleasantry_glue: >
  <interjection> <final_particle> 你 您 我 了 的 真 太 很 挺 非常 十分 超 特别 那 这 就
  啦 先 都 还 也 提醒 帮忙 一下 那个 就是 今天 可 只是 请 想 跟 要 来 鸭 朋友 宝贝 齁 捏

# Joints. A change of topic always starts a new need; an addition may.
new_topic: >
  对了 另外 此外 再一个 再就是 再有就是 还有就是 还有个事 还有件事 还有一件事 还有一个事 还有啊 另一件事 顺便说一下
  顺便记一下 再记一下 再记一个 再记一条 差点忘了 btw 一个是 另一个是 其次 第二个是
addition: 还有 然后 顺便 顺带 接着 完了再 同时 还得 还要 以及 并且
correction: 不对 不是 说错了 错了 打错了 记错了 口误 不不 不不不

polite: 你 请 请你 麻烦 麻烦你 帮我 帮忙 给我 替我 拜托 劳驾 能不能 可不可以 可以 能 能否 please pls
insisting: 一定 一定要 千万 千万要 务必 必须 可 可要 可得 绝对 无论如何 说什么也
then: 到时候 到点了 到点 到时 届时 再 就 要 得 也 都 还 看着 记得 记着 想着 准时 按时 及时
remind: 提醒 提示 提行 题醒 提星 体醒 remind
call: 叫 喊 催 催催 叫醒 喊醒 通知 告诉 敲 戳 ping 叮 call 招呼 吆喝 叫起 吱
nudge: >
  remind~me~to remind~me 提个醒 提个醒儿 吱一声 吱声 跟我吱一声 知会我一声 言语一声 发个提醒
  发个通知给我
a_little: 一下 一下下 一下子 一声 一次 一遍 一句 一嗓子 一回 一句话
alarm: 闹钟 闹铃 提醒 倒计时 计时器 定时 定时器 待办 日程
set_verb: 设 设置 设定 定 订 加 添加 建 创建 新建 上 来 弄 调
remember: >
  记得 记着 记住要 想着 别忘了 别忘记 别忘记了 别忘 不要忘了 不要忘记 不要忘记了 不能忘了 不能忘记 不能忘 别给忘了 莫忘
  勿忘 甭忘了 别让我忘了 不要忘 唔好唔记得 don't~forget~to don't~forget remember~to
  todo 待办 别给我忘了 别给我忘喽 别给我忘
note_down: >
  记一下 记下 记下来 记一笔 记一条 记个事 记个事儿 记录一下 记录下 记住 记好了 记上 记着点 存一下 备忘 备忘一下 备注一下 帮我记 帮我记着 帮我记住
  给我记着 你记着 再记一下 记一记 mark一下 fyi
stress: 千万 一定 务必 必须 重要 紧急 要紧 绝对 不能漏 不能忘 不能迟到 赶紧 尽快 加急

question_word: >
  什么 啥 哪 哪儿 哪里 哪个 哪些 谁 多少 多大 多久 多长 多高 多重 怎么 怎样 咋 如何 为什么 为啥 干嘛 干吗 几
  是不是 有没有 能不能 会不会 要不要 是否
# Words that hold a question word and ask nothing.
no_question: >
  什么的 啥的 没什么 没啥 什么都 啥都 什么也 啥也 谁都 谁也 哪都 哪儿都 哪里都 不怎么 没怎么 怎么也 怎么都 不咋
  没多少 多少有点 多少得 哪怕 哪知道 那什么 那啥 那个什么 那个啥 好几 十几 几十 几百 几乎 没几 这几 那几 前几 过几
  茶几 剩几 买几 带几 拿几 住几 玩几 待几 有几 订几 备几 囤几 捎几 挑几 拍几 找几 写几 种几 做几 学几 看几 几何
  哪吒 所剩无几 没多久 不管 无论 说什么也 十万个为什么
ask_verb: >
  问 查 看看 看下 看一下 瞅瞅 确认 打听 核实 核对 咨询 了解 研究 商量 想想 考虑 告诉 说 讲 聊 请教 算算 算一下
  问问 查查 聊聊 搜 讨论 弄清 搞清 决定 试试
# What follows these is a matter to be settled.
pondering: >
  想想 想一想 想一下 想下 想好 想清楚 想明白 考虑 琢磨 寻思 思考 盘算 合计 斟酌 权衡 决定 确定 敲定 定一下 定下来 定好
  选一下 选好 挑一下 规划 计划一下 商量 比较一下 讨论 商议 商讨 探讨 协商 研究 沟通 议一议 聊聊 聊一下 聊一聊 谈谈 谈一下
# What follows these is a matter to be found out, or set down.
finding_out: >
  <making_sure> 看 瞅 瞧 查 查看 检查 核实 核对 确认 统计 算 数 列 量 称 测 盘 盘点 估 理 整理 总结 汇报 搜 翻 找 找出 比 对 留意
  观察 了解 学 试 check
making_sure: 弄清楚 弄清 搞清楚 搞清 弄明白 搞明白 问清楚 问清 查清楚 查清 打听
asking: 问 请教 咨询 打听
# What Kept itself would be asked about.
agenda: 安排 日程 行程 待办 提醒 闹钟 计划 什么事 啥事 哪些事 什么会 有空
# These leave a question open, from before it and from after.
undecided: 没想好 没决定 不决定 没定好 纠结 犹豫 定不了 拿不准 待定 再想想
left_open: >
  再说 再讲 再定 再议 再看 再看看 再合计 再商量 再等等 回头说 待定 没定 没想好 没拿定 没商量好 没谈拢 没谱 还在权衡 还在纠结 还在考虑
# …and these close it.
cleared_up: 想好了 算好了 商量好了 定下来了 想起来了 弄明白了 试出来了 比过了 问清楚了 搞清楚了
heading: 选题 题目 标题 课程名 书名 片名 歌名 主题
# These take the one who is told, and then the message.
informing: 通知 告诉 告知 转告 知会 嘱咐 叮嘱 邀请 催 催催 提醒
# These take somebody, and then what that person is to do.
bidding: 叫 让 喊 吩咐 安排 要求 拜托
audience: 大家 大伙 大伙儿 所有人 全员 全体 全组 全班 各位 他 她 们 家人 家里人 家长 同事 同学 学生 员工 客户 部门 团队 组员 群里
no_need: 不用 不必 甭 不需要 无需 用不着 不要 别 先别 先不 不
called_off: 取消 算了 作罢 不用了 不要了 不必了 删了 删掉 当我没说
# What one says is about to happen to one: 要崩溃了.
overwhelmed: >
  崩溃 崩 疯 疯掉 发疯 逼疯 哭 哭死 吐 炸 爆炸 气炸 裂开 晕 散架 抑郁 猝死 虚脱 累死 累瘫 累垮 累趴 烦死 忙死 忙疯 气死 急死
  愁死 困死 饿死 热死 冻死 撑不住 扛不住 顶不住 受不了
mood: >
  困死 累死 烦死 忙死 饿死 热死 冷死 气死 急死 愁死 好困 好累 好烦 太困 太累 太忙 真烦 烦人 糟了 完了 坏了 糟糕 完蛋 无语 救命 要命 头大
  怕忘 怕我忘 老忘 老是忘 总忘 总是忘 又忘 容易忘 记性 记不住 别给我弄丢 不能漏 很重要 特别重要 挺重要 重要

# Word classes of requests. They are matched against normalised text.

particle: 吧 啊 呀 哈 哦 喔 噢 呗 嘛 呢 啦 咯 喽 啰 嘞 咧 哟 捏 了
aspect: 了 啦 咯 喽 啰 罗 咧 嘞 惹
# What follows a verb to say that it came off.
result: 好 完 掉 到 着 上 过 成 妥 齐 清 给 回来 回去 过去 过来 出去 出来 进来 进去 起来 下来 下去 上去 上来 走 回 出 来 起 完毕 干净 清楚
remind: 提醒 叫 喊 催 通知 告诉 响 闹 弹 吵 烦 念叨 跟我说 和我说 跟我讲
dont: 不用 不要 不必 不需要 不须 无需 不消 用不着 别 甭 莫 免 不
needless: 不用 不必 不需要 无需 用不着 甭 别 不要 不消
entry: 提醒 闹钟 闹铃 待办 代办 日程 安排 行程 事项 任务 记录 通知 那条 这条 那项 这项 那笔 这笔 一条 清单
pointer: 刚才 刚刚 方才 上一条 上面那 前面那
every: 都 全部 所有 统统 通通 一律 一切 清空 整天 一天的
for_good: 永久 长期 以后 今后 往后 再也 永远 从此 整个 彻底 之后都
this_time: 这次 这一次 这回 这一回 这顿 这趟 本次
next_time: 下次 下一次 下回 下一回
connective: 另外 还有 对了 再就是 顺便 然后 再一个
opener: <connective> <this_time> <for_good> <needless> 我 你 咱 俺 那个 那就 就不 先 改 把 帮我 给我 可以
interjection: 嗯 呃 哎 唉 诶 欸 啊 哦 噢 喔 哈 呀 哎呀 哎哟 那个 就是 对了 好 我跟你说 跟你说 告诉你 跟你说一声
amount: 半 一 两 俩 几 二 三 四 五 六 七 八 九 十 0 1 2 3 4 5 6 7 8 9
unit: 秒 分 分钟 刻钟 小时 钟头 天 周 星期 礼拜 月 min mins minutes h hour hours day days

change: >-
  改 换 挪 调 调整 移 推 延 拖 make~it change change~it 推迟 延迟 延后 延期 顺延 宽限 提前 提早 改签 改期 改约 更改 修改 重排 变 push 乔 改排 重约 move postpone reschedule
place_at: 敲 放 排 定 订 约 设 提
put_off: 推迟 推后 延后 延迟 延期 顺延 后延 提前 提早 晚点 延误 推 延 晚 早 迟 delay postpone push
remove: remove drop 取消 删除 删 去掉 移除 撤掉 撤销 撤了 清掉 清除 清空 作废 砍掉 抹了 消掉 销了 cancel delete
switch_off: 关掉 关闭 关了 停掉 停止 停了 拿掉 拿走 去了
called_off: 黄了 泡汤了 吹了 告吹 停了 停掉 退了 退掉 停课 没戏了 鸽了
done: 搞定 搞掂 完成 完事儿 完事 办妥 解决 到手 结案 收工 了结 交差 划掉 勾掉 画掉 划了 勾了 打勾 打钩 done finished completed fixed merged sent shipped submitted paid resolved closed
strike: 划掉 勾掉 画掉 划了 勾了 打勾 打钩 标记 标为 标成
later: >-
  稍后 稍等 晚点 晚一点 晚些 迟点 迟些 等会 等一会 等下 等一下 等等 过会 过一会 待会 呆会 一会儿 回头 过一阵 再睡会 再躺会
  再睡一会 再歇会 snooze
mistake: 说错 记错 看错 写错 打错 弄错 搞错 听错 讲错 输错 记岔 说岔 记混 说反 弄混 不对 错了 口误 更正 纠正 哦不 啊不 哦不对 啊不对 我是说 我说的是 应该是 其实是
regret: 手滑 点错 按错 删错 取消错 算了 不是 等等 不好意思 哎呀 我 刚才 不小心
undo: 撤销 撤回 回退 undo revert 复原 还原
supposing: 要是 如果 假如 万一
hedge: <supposing> 兴许 可能 也许 或许 说不定 没准 恐怕 再看吧 看情况 考虑
excuse: 有事 没空 没时间 来不及 太早 太晚 不行 赶不 在忙 忙着 正忙 不方便 走不开 冲突 撞了 还没 在开 在外面 顾不上 还在 正在 在路上 我怕
hindrance: 下雨 有雨 大雨 暴雨 下雪 有雪 台风 降温 太热 太冷 加班 值班 出差 请假 休息 休假 关门 闭馆 停电 停水 停诊 限号 限行 发烧 生病 不舒服
# A ticket stands for the journey that it is for.
by_air: 飞机 航班 机票 班机
by_rail: 高铁 火车 动车 列车 车票 车次
before_predicate: 没 没有 不 太 很 挺 有 有点 有点儿 不太 不能 不想 不够 还没 特别 比较 实在
any_occasion: 活动 会议 约会 计划 预约 对方 那边 客户 客人 朋友 单位 公司 学校 天气 堵车 加班 出差 感冒 发烧 生病 手续 问题 费用
starts: 开始 起飞 出发 发车 开 走 到 集合 见 见面 开场 去 来 再
courtesy: 谢谢 多谢 麻烦你 辛苦 拜托 劳驾

# A clause with one of these does not say that something is done.
not_done: >-
  没 未 不 别 忘 要 得 该 想 需 等 又 再 才 还没 还未 尚未 没有 忘记 忘了 别忘 需要 应该 准备 打算 马上 这就 就去 正在 还在 如果 要是
  的话 以为 上次 上回 去年 以前 差点 一半 快要 要去 得去 想要 之后 以后 才能 就要
ran_out: 用完 用光 吃完 吃光 喝完 喝光 抽完 挤完 使完 见底 坏了 丢了 过期

# Those whose doings are not the user's.
others: 隔壁 别人 人家 他们 她们 大家 大伙 别家 对门 楼上 楼下 同行 听说

# Words that name nothing.
filler: >-
  <for_good> <this_time> <next_time> 那天 当天 这天 那一天 全天 人家 他们 她们 那次 那回 那顿 那趟 那节 那单 过期的 逾期的 过了时间的 马上 这就 立刻 抽空 顺路 路上 赶紧 好不容易 一块儿 亲自 成功 顺利 正式 确定 决定
  帮我 帮忙 给我 替我 麻烦你 麻烦 请你 请帮我 拜托 可以 能不能 可不可以 我们 咱们 已经 刚才 刚刚 方才 终于 总算 那个 这个 那条 这条 那笔 这笔 那件事
  这件事 那件 这件 那事儿 这事儿 那事 这事 那项 这项 那些 这些 那场 这场 上一条 上面 前面 一下 一声 一次 一趟 那就 就是 还是 然后 对了
  另外 其实 其他 其它 其余 别的 剩下 所有 全部 全都 统统 通通 一律 以后 今后 往后 之后 再也 这次 这回 本次 下次 下回 下一次 这一次 提醒
  闹钟 闹铃 待办 代办 日程 安排 行程 事项 任务 事情 事儿 东西 内容 时间 设的 定的 记的 说的 原来 原本 本来 原定 之前 临时 直接 干脆 好了
  好的 算了 谢谢 哎呀 哎哟 哎呦 不好意思 抱歉 暂时 现在 顺便 顺手 早就 提前 开始 两个 三个 两件 两样 清单 购物 列表 里面 关于 有关
  那几个 这几个 那几条 这几条 那几件 手滑 那个什么 那个啥 改一下 这个点 老时间 停的 停掉的 哦对 噢对 你得 那啥 那什么 那一条 这一条 那一个 那档子 刚说的 我跟你说 跟你说 告诉你 就行 就好 好吗 行吗 好不好 自己 一起 整天 那边 这边 知道了 晓得了 收到 好嘞 哈哈 要不 得了 今儿个 ok okay
small: >-
  <particle> 的 嗯 呃 哎 唉 欸 诶 额 唔 把 将 被 给 我 你 他 她 它 那 这 也 都 就 已 刚 先 再 请 是 个 事 从 里 全 才 儿 俺 咱 啥 吗
  在 跟 和 能 俩 么

# Verbs that stand for one another when something is reported done.
same_deed: >-
  买/购/囤/订/补/捎/称/拎/带/get/下单/入手/采购/进/叫 取/拿/领/收/提/接/签收 交/缴/付/转/还/结/充/汇/续/扣/支付/打款/给
  交/发/递/投/寄/传/送/报/缴/提交/上传/送出/寄出 吃/服/喝/喂 剪/理/剃 洗/刷/擦/扫/拖/清理/打扫/收拾 写/填/签 倒/扔/丢 约/订/挂/定/预约
  说/讲/聊/谈/问/告诉/通知/联系/沟通/打/回/通/联络 看/查/检查/复查 量/测 晒/晾 关/拔 抢/买 打印/印/打 修/换
other_deed: 来 起 上 浇 开 跑 遛 练 背 滴 贴 抹 涂 敷 泡 煮 炖 蒸 装 卖 退 借 找 抄 催 见 学 读 考 加 搬 存 试 盘 跳 游
# These take so few objects that they all but name the thing.
telling_deed: 遛 喂 浇 接
# These can be the doing of anything.
any_deed: 弄 搞 办 做 干 整 去 要 用 管 处理 需要 参加
# These are the doing of any appointment or regular activity.
attend: 开 上 看 练 约 见 聚 来 举行 吃 聊 谈 坐
# These are the doing of whatever falls due.
settle: 交 缴 付 还 扣 续 提交
hand_over: 发 交 寄 送 传 递
# Words for anything that is arranged with someone.
meeting: 会 会议 会面 见面 面谈 约 约会 预约 号 局 饭局 饭 顿饭

# Being with someone.
met: 见到 见着 见上 碰到 碰见 碰上 碰着 遇到 遇见 遇上 遇着 看到 看见 撞见 接到 接上 找到 等到
with: 跟 和 同 与 陪 约了
present: 正在 正 在 现在 这会 这会儿 已经 此刻
about_to: 马上 这就 正要 正准备 准备 出发 快 快要 就要 现在 在 正 正在 出门
together: 见面 见上面 碰头 碰面 碰上头 碰上面 会合 汇合 见上 碰上 吃上 聊上 喝上
their_place: 家 家里 这儿 这里 这边 那儿 那里 那边 办公室 店里
beside: 旁边 身边 对面 这儿 这里 家
not_present: <next_time> 以后 改天 哪天 要是 如果 的话 记得 提醒 别忘 上次 没 不 吗 电话 微信 视频 消息 邮件 照片 的 说

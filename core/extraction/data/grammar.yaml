# Small words, and corrections to what the dictionary makes of a word.

# These name nothing by themselves.
light: >
  新 新的 东西 事 事情 事儿 时候 一下 下 点 个 些 电话 顺便 记得 需要 可以 应该 注意 赶紧 见面 下次 下回 回头
  一趟 趟 去 来 要 得 该 想 没 没有 有 是 好 早 人 问问 看看 晒晒 洗洗 试试 尝尝 瞅瞅 转转 逛逛 时间 机会
  有空 工夫 改天 不能 别 准时 迟到 现在 家里 啊 呀 吧 呢 好好 再 了 啦 订位 约好 约了
# These verbs say what is to be done with no object.
intransitive: >
  理发 跑步 健身 打卡 签到 吃药 起床 加油 睡 午睡 运动 锻炼 拉伸 冥想 休息 请假 对账 结账 记账 盘库 挂号 通风
  盘点 发邮件 报税 开发票 开店 关店 午休 钓鱼 唱歌 散步 喷药 选课 备课 哄睡 值机 开票
# A word that opens with one of these is a verb with its object, whatever its tag.
plain_verb: 买 取 交 浇 倒 遛 喂 寄 还 修 洗 晒 晾 擦 换 关 拖 扫 刷 剪 缴 订 充 接 送 吃 喝 打 写 背 练 煮 烧 炖 收 扔 查 拿 带 泡 量 测 发 回 做 看
# …except these,
not_a_verb: >
  还有 还是 还没 还要 还好 还行 发现 发票 发烧 发炎 发霉 背包 收入 收据 回忆 关系 关于 关键 交通 打算 看法 做法
  买单 配速 送货 接口 发型 量词 收银 带子 看来 修鞋 订单 充分 接着 退休 交流 交往 转折 修养 理解 理想 理论 送别
  接受 订婚 发展 发生 发明 收藏 收获 关心 关注 充满 配合 配备 配有 提供 存在 存有 联系人 包含 包括 开发 开放 开设
  主要 应用 采用 担任 存折 带教 通道
# …and those that end like a noun.
noun_ending: 机 器 液 剂 店 卡 员 人 室 间 站 柜 箱 盒 袋 率 法 码 品 件 线 头 板 口 期 量 额 价 处 部 师 者 家 型 式 通 据 入 型
# These open with 要, 得 or the like, and are one word all the same.
fused: 得到 要说 就算 就要 没收 再说 再来 要点 就读 把关 给出 就是 没用 得来 就寝 先走
# These are two words, though the dictionary holds them as one.
glued: 险要 机要 纸要 件要 单要 书要 药要 水要 车到 家在 人在 票在 证在 钱在
measure: >
  个 只 支 枝 瓶 袋 包 盒 箱 桶 罐 卷 提 条 根 把 束 本 块 片 张 件 双 套 副 节 斤 公斤 两 克 升 份 杯
  碗 颗 棵 粒 板 管 台 部 辆 盆 排 串 捆 扎 听 顶 盏 款 些 点 点儿 堆 批 沓
grocery_measure: 瓶 袋 包 盒 桶 罐 卷 斤 捆 板
and_so_on: 什么的 啥的 之类 之类的 这些 等等 这几样
# These may stand before an instruction and add nothing to it.
in_passing: 可 就 再 还 也 又 都 差不多 好像 是不是 顺便 顺手 回头 并 和
# These tie a time into its sentence, from before it and from after.
towards_then: 就 是 在 于 等到 等 到了 到 赶在 从 我 我们 那 以后 往后 今后
roughly: 大概 大约 差不多 最晚 最迟
about_then: 的时候 那天 那会儿 当天 左右 差不多 之前 以前 前后

# What tells a name from an ordinary word.

# These begin a full name even when the dictionary does not know it.
common_surnames: >
  王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 林 高 罗 郑 梁 谢 宋 唐 许 韩 邓 冯 曹 彭 曾 肖 田 董 潘 袁 蔡 蒋 余 杜 叶 程
  魏 苏 吕 丁 卢 姚 沈 钟 姜 崔 谭 陆 范 汪 廖 石 韦 贾 夏 傅 方 邹 熊 孟 秦 邱 侯 江 尹 薛 闫 段 雷 黎 史 陶 贺 郝 顾 龚 邵 覃 武
  戴 严 莫 孔 汤 康 乔 赖 施 洪 柯 庄 温 樊 葛 邢 齐 伍 庞 颜 倪 聂 章 鲁 岳 翟 殷 詹 耿 俞 柳 祝 阮 纪 梅 童 凌 季 裴 霍 骆 靳 祁
  欧阳 司马 上官 诸葛 皇甫 慕容 司徒 令狐 夏侯 端木

before: >
  跟 和 与 给 见 问 找 约 叫 让 帮 请 陪 还 欠 替 由 告诉 见到 碰到 遇到 遇上 碰上 碰见 遇见 看见 看到 瞅见 见着 答应 答应了 联系 通知 借了 问问
after: >
  说 喜欢 不喜欢 爱 不吃 不喝 对 生日 电话 住 最近 家 推荐 结婚 要 是 的 在 今年 现年 年仅 现任 现居 现在 目前 担任 毕业 就职 就读
  拥有 早年 本科 曾 已 于 来自 平时 负责 出生 属 借 欠 那 吃饭 见面 一起 聊 开会
company: 碰面 见面 吃饭 说 讲 聊 提一 商量 确认 一起 的时候 打电话 打个电话 喝 借 道歉
# No given name holds one of these.
never_in_a_name: 的 了 是 在 和 跟 与 把 给 不 没 也 都 就 还 我 你 他 她 它 这 那 说 要 得 吗 呢 吧 啊 个 些 里 上 下 对 去 到 很 太 买 吃 喝 有 家

# Everyday words, which are names all the same before a word of `company`.
names_in_company: 小于 小程 小康 小单 小项 小满 小池 小路 老路 老古 老成
not_names: >
  ok wifi app offer ddl deadline bug demo review email mail excel word ppt pdf iphone ipad mac python java github zoom
  teams slack meeting team the and call monday tuesday wednesday thursday friday saturday sunday
  老家 老是 老花 老路 老房 老车 小时 小区 小米 小车 小包 小麦 小票 小费 小路 小池 小皮 小盘 小程 小单 小项 小组 小康 小于 小满
  小初 小支 小印 老古 老成 老练 老司 阿司 阿莫 阿胶 阿里 阿奇 阿拉 阿尔 阿迪 阿联 大门 大米 大车 大包 大路 大楼 大盘 大房 大区
  谢谢 天天 常常 刚刚 慢慢 好好 看看 问问 说说 聊聊 试试 想想 等等 走走 转转 逛逛 尝尝 谈谈 洗洗 晒晒 学学 玩玩 狗狗 猫猫 拜拜
  哈哈 嘿嘿 呵呵 嗯嗯 钉钉 滴滴 偏偏 明明 渐渐 往往 年年 统统 通通 瞅瞅 包包 痘痘 多多 星星 周末 周报 周会 马桶 高铁 黄瓜

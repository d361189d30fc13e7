# Kinds of thing that a rule needs to know. Goods and shops are in the lexicon.

parcel: 快递 包裹 快件 速递 包裏
# After 快递, these are the thing meant, and no parcel waits.
about_parcels: 员 小哥 费 单 账 月结 运费 价 报价 发票 合同 公司 行业 业务 电话 地址 面单 盒 纸箱 箱 袋 包装 明细 数据 报表 成本 理赔 赔偿 投诉
locker: 驿站 菜鸟驿站 菜鸟 丰巢 快递柜 快递点 快递站 自提柜 自提点 代收点 智能柜
room: 家里 家里头 家中 屋里 库房 阳台 客厅 卧室 厨房 冰箱 卫生间 厕所 浴室 办公室 公司 店里 宿舍 车上 屋企
weather: 下雨 下雪 降温 升温 台风 暴雨 有雨 雾霾 天气 大风 高温 刮风
# A complaint, which is the reason for what is to be bought.
ailing: 哑了 疼 痛 咳 感冒 发烧 上火 拉肚子 着凉 肿了 磨破 起泡 干裂 晒伤
medicine: 药 胰岛素 维生素 钙片 二甲双胍 阿司匹林 叶酸 胶囊
# These run out too, and no shop sells them.
credit: >
  话费 流量 电费 水费 燃气费 煤气费 网费 余额 饭卡 公交卡 交通卡 地铁卡 校园卡 电卡 水卡 燃气卡 油卡 etc 会员
  燃气 煤气 课时 现金 零钱
# When these run out, there is nothing to do.
abstract: >
  钱 时间 电 电量 年假 假期 假 额度 名额 机会 耐心 力气 信号 网 工作 工资 预算 票 座位 位置 内存 空间 容量 心情 希望 灵感 感觉 消息 动静 声音 事 事情 人
  饭 早饭 午饭 晚饭 早餐 午餐 晚餐 烧 症状 优惠 活动 积分 次数 文件 数据 记录 办法 问题 兴趣 精力 意思 命 戏 空 课 会 车位 房 号
# One has these already, and need not get them the day before.
belongings: >
  电脑 笔记本 文件 合同 资料 材料 证 卡 钥匙 伞 充电 耳机 简历 报告 病历 发票 单 表 章 u盘 硬盘 相机 护照 户口本 钱 现金 球拍 书 作业 方案 样品 名片 片子 衣服 外套 水杯 孩子 娃 照片 ppt
# A statement about one of these belongs to the appointment beside it.
detail: 地点 地方 位置 会议室 考场 诊室 座位 会议 票 材料 登机口 集合 酒店 餐厅 地址 航站楼 费用 样品 文件
# Verbs that teams are named after.
line_of_work: 备课 采购 维修 审核 审批 评估 统计 申报 盘点 安装 保养 检查 验收 复习 培训 报销 预约 回访 咨询 研究 辅导 订正 装修 配送 发行
# How the name of an event ends.
event_ending: >
  宴 赛 考 检 展 礼 局 节 演 试 班 科 团 营 场 座 活动 训练 仪式 集合 大会 沙龙 论坛 直播 交流 检查 诊 术
  约 餐 席
# These raise a memory's importance.
weighty: >
  <medicine> <train> <flight> 医院 医生 体检 复查 复诊 手术 疫苗 过敏 血压 血糖 产检 房租 房贷 车贷 贷款 信用卡 还款 税 保险 社保 工资 转账 借给 欠 合同 护照 签证
  身份证 驾照 户口 房产证 通行证 考试 面试 答辩 婚礼 结婚 入职 离职 搬家 买房 出生 去世 毕业 升职 住院 录取 密码

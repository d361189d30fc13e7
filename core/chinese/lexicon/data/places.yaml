# A kind's label is one of its names too. An Amap code that ends in 00 includes its children.
kinds:
  supermarket:
    label: 超市
    names: 超级市场 大卖场 卖场 量贩店 商超 生鲜超市 大超市 杂货店 杂货铺 副食店 粮油店 supermarket
    emoji: 🛒
    osm: shop=supermarket
    amap: "060400"
  convenience_store:
    label: 便利店
    names: 便利商店 超商 小卖部 小卖铺 小卖店 士多 士多店 烟酒店 柑仔店
    emoji: 🏪
    osm: shop=convenience
    amap: "060200"
  drugstore:
    label: 药妆店
    names: 药妆 化妆品店 美妆店 日化店 个护店 护肤品店 drugstore
    emoji: 🧴
    osm: shop=chemist shop=cosmetics
    amap: "061400 060411 060415"
  pharmacy:
    label: 药店
    names: 药房 药局 大药房 药铺 中药店 中药房 中药铺 西药房 医药商店 pharmacy
    emoji: 💊
    osm: amenity=pharmacy
    amap: "090601"
  cafe:
    label: 咖啡店
    names: 咖啡馆 咖啡厅 咖啡屋 咖啡室 奶茶店 饮品店 茶饮店 饮料店 手摇店 cafe
    emoji: ☕
    osm: amenity=cafe
    amap: "050500"
  restaurant:
    label: 餐厅
    names: >
      饭店 饭馆 餐馆 馆子 菜馆 酒楼 茶楼 茶餐厅 快餐店 速食店 小吃店 面馆 火锅店 烧烤店 烤肉店 日料店 寿司店
      西餐厅 早餐店 早点铺 早餐铺 包子铺 饺子馆 大排档 便当店 披萨店 汉堡店 粥铺 restaurant
    emoji: 🍜
    osm: amenity=restaurant amenity=fast_food
    amap: "050100 050200 050300"
  express_pickup:
    label: 快递点
    names: >
      快递站 快递柜 快递驿站 驿站 菜鸟驿站 菜鸟 丰巢 丰巢柜 蜂巢柜 自提点 自提柜 取件点 代收点 快递网点
      快递超市 快递室 妈妈驿站 兔喜 速递易 智能柜 顺丰站 取货点
    emoji: 📦
    osm: amenity=parcel_locker shop=outpost
    amap: "070500"
    amap_keyword: 驿站|快递|丰巢
  market:
    label: 菜市场
    names: >
      菜场 市场 农贸市场 集市 早市 街市 菜市 传统市场 黄昏市场 菜店 菜摊 蔬菜店 水果店 水果摊 生鲜店 果蔬店
      肉铺 肉店 海鲜市场 水产市场 巴刹
    emoji: 🥬
    osm: amenity=marketplace shop=greengrocer
    amap: "060703 060704 060705 060706"
  bakery:
    label: 面包店
    names: 面包房 面包坊 蛋糕店 蛋糕房 烘焙店 烘焙坊 糕点店 糕点铺 点心店 点心铺 西点店 西饼店 饼店 饼屋 甜品店 bakery
    emoji: 🍞
    osm: shop=bakery shop=pastry
    amap: "050800"
  bank:
    label: 银行
    names: 银行网点 储蓄所 信用社 取款机 提款机 柜员机 自动取款机 atm atm机
    emoji: 🏦
    osm: amenity=bank
    amap: "160100"
  post_office:
    label: 邮局
    names: 邮政局 邮政所 邮电局 邮政 中国邮政 中华邮政 邮政网点
    emoji: 📮
    osm: amenity=post_office
    amap: "070400"
  gas_station:
    label: 加油站
    names: 油站
    emoji: ⛽
    osm: amenity=fuel
    amap: "010100"
  hardware_store:
    label: 五金店
    names: 五金行 五金铺 五金商店 五金市场 建材店 建材市场 水电行 工具店
    emoji: 🔧
    osm: shop=hardware shop=doityourself
    amap: "060603"
  bookstore:
    label: 书店
    names: 书局 书城 书屋 文具店 文具行 bookstore
    emoji: 📚
    osm: shop=books
    amap: "061205"
  pet_store:
    label: 宠物店
    names: 宠物用品店 宠物商店 宠物超市 宠物医院 宠物诊所 动物医院 兽医院 水族店
    emoji: 🐾
    osm: shop=pet
    amap: "061211 060502"
  florist:
    label: 花店
    names: 鲜花店 花市 花卉市场 花鸟市场 花坊 花铺 园艺店
    emoji: 💐
    osm: shop=florist
    amap: "060501"
  laundry:
    label: 洗衣店
    names: 干洗店 洗衣房 洗鞋店 自助洗衣店 洗衣铺
    emoji: 👔
    osm: shop=laundry shop=dry_cleaning
    amap: "071500"
  barber:
    label: 理发店
    names: 发廊 美发店 理发馆 理发厅 发型屋 美发沙龙 剪发店 飞发铺
    emoji: 💈
    osm: shop=hairdresser
    amap: "071100"
  hospital:
    label: 医院
    names: 诊所 卫生院 卫生所 社区医院 社康 社区卫生服务中心 门诊部 妇幼保健院 儿童医院 口腔医院 中医院 hospital
    emoji: 🏥
    osm: amenity=hospital
    amap: "090100 090200"

saved:
  home: 家 家里 我家 我们家 咱家 家中 家门口 自己家 住处 住的地方 屋企 屋里 小区 宿舍 寝室 出租屋 home
  work: 公司 单位 办公室 我公司 我们公司 我单位 我们单位 公司里 单位里 工位 厂里 上班的地方 工作的地方 写字楼 office work

online: >
  网上 网购 线上 网店 上网买 网路上 电商 海淘 代购 直播间 旗舰店 官网 小程序 外卖 淘宝 天猫 天猫超市 京东 京东超市
  拼多多 pdd 多多买菜 唯品会 苏宁易购 当当 当当网 亚马逊 amazon 闲鱼 转转 得物 抖音 抖音商城 快手 小红书 美团 美团买菜
  美团优选 小象超市 饿了么 叮咚 叮咚买菜 朴朴 网易严选 小米有品 1688 孔夫子 虾皮购物 虾皮上 shopee momo pchome 博客来
  露天拍卖 酷澎 coupang hktvmall foodpanda ebay iherb temu taobao

# `a+b|c` needs a, and b or c, in any order. The errand that accounts for most characters wins.
errands:
  - kinds: express_pickup
    cues: >
      快递|包裹|快件|速递+取|拿|领|寄|退|到了|签收|驿站|柜 取件 取个件 寄个件 取货码 提货码 寄件 退货+寄 寄回去 寄走 发快递 收快递 驿站+取|拿
      丰巢|菜鸟+取|拿
    unless: 取消 上门 快递员 快递小哥
  - kinds: post_office
    cues: 寄信 明信片|挂号信|平信|封信|贺卡|信件|ems+寄 挂号信|汇款单|邮包+取|领|拿 邮寄 订报纸 盖邮戳
  - kinds: express_pickup post_office
    cues: 寄+东西|合同|文件|材料|发票|特产|衣服|样品
    unless: 上门 寄存 寄养 寄来 寄到了
  - kinds: gas_station
    cues: 加油 加个油 加点油 加下油 加一下油 加满油 加箱油 加汽油 加柴油 入油 车|油箱+没油|没什么油|油不多|油快没|油不够 油箱+空|见底|加满 油表 油灯+亮 油卡+充
    unless: 考试加油 比赛加油 面试加油 他加油 她加油 你加油 参加油 增加油 加油打气 加油鼓劲 加油助威 加油啊 加油哦 加油鸭 加油加油 自己加油 继续加油 锅里 炒菜 添油
  - kinds: bank
    cues: >
      取钱 取点钱 取些钱 存钱 提款 取款 领钱 㩒钱 现金+取|存|提|换 取+块钱|千块|百块|万块 换外币 换汇 购汇 结汇 换零钱 换新钞 换新钱
      美元|美金|日元|日币|欧元|港币|港元|英镑|泰铢|韩元|台币|澳元+换|兑 银行卡|储蓄卡|借记卡|存折|u盾+办|补|换|激活|挂失|注销|解锁
      流水+打|拉 存款证明 存定期 支票+兑|存 销户
    unless: 存钱罐 存钱买 存钱去 零钱通 取消
  - kinds: laundry
    cues: 干洗 送洗 西装|西服|大衣|羽绒服|礼服|皮衣|羊绒衫+拿去洗|送去洗 洗好的+取|拿
  - kinds: hardware_store
    cues: 钥匙+配 打钥匙 磨刀 磨菜刀
    unless: 配偶 配件 分配
  - kinds: barber
    cues: 理发 理个发 剪发 剪头 剪个头 剃头 烫头 染发 烫发 飞发 做头发 头发|刘海+剪|烫|染|修
    unless: 整理头发 理发器 染发剂 染发膏 经理发 助理发 整理发 处理发 管理发
  - kinds: pharmacy
    cues: 抓药 抓中药 配药 取药 拿药 配点药
  - kinds: hospital
    cues: 看病 看医生 复诊 复查 拆线 抽血 验血 拍片 开药 开点药 化验单|体检报告|检查报告|病历|片子+取|拿 病假条+开
  - kinds: market supermarket
    cues: 买菜 买点菜 买些菜 买个菜
    unless: 菜刀 菜板 菜谱 菜籽
  - kinds: pet_store
    cues: 带猫|带狗|送猫|送狗+洗澡|美容|剪毛|寄养 宠物美容

# Words that hold a place's name without meaning the place.
decoys: >
  银行卡 银行账号 银行账户 银行密码 银行流水 银行转账 手机银行 网上银行 市场部 市场营销 市场调研 市场分析 市场价
  市场经理 市场总监 市场推广 市场报告 市场份额 股票市场 人才市场 超市卡 邮政编码 全家福 全家人 全家桶 山姆大叔
  天猫超市 京东超市 小象超市 餐厅灯 万达影城 顺丰快递

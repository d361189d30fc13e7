# `kinds` are the places that sell a group, best first. `endings` place an unknown compound in the group.
# A word stands in one group only.
groups:
  # Staples
  - category: 主食
    kinds: supermarket
    emoji: 🛒
    words: >
      米 大米 小米 糯米 黑米 糙米 红米 紫米 香米 珍珠米 薏米 西米 藜麦 燕麦 燕麦片 麦片 荞麦 杂粮
      五谷杂粮 玉米碴 玉米糁 玉米面 面 面粉 白面 高筋面粉 低筋面粉 中筋面粉 全麦粉 自发粉 糯米粉 粘米粉 面条
      挂面 鸡蛋面 荞麦面 龙须面 手擀面 刀削面 乌冬面 拉面 意面 意大利面 通心粉 面线 米粉 米线 河粉 粉丝
      粉条 宽粉 红薯粉 冬粉 凉皮 年糕 糍粑 绿豆 红豆 黄豆 黑豆 芸豆 鹰嘴豆 赤小豆 粮食 口粮
    endings: 米 粉

  - category: 主食
    kinds: supermarket market
    emoji: 🛒
    words: >
      馒头 花卷 包子 肉包 菜包 豆沙包 奶黄包 小笼包 叉烧包 烧卖 烧麦 窝头 发糕 烧饼 大饼 烙饼 煎饼 油条
      馕 饺子皮 馄饨皮 春卷皮 春饼 粽子 青团 萝卜糕 鲜面条
    endings: 饼

  - category: 食用油
    kinds: supermarket
    emoji: 🛒
    words: >
      油 食用油 炒菜油 花生油 菜籽油 菜油 大豆油 豆油 玉米油 葵花籽油 橄榄油 调和油 色拉油 沙拉油 山茶油
      亚麻籽油 椰子油 稻米油 猪油 核桃油

  - category: 调料
    kinds: supermarket convenience_store
    emoji: 🛒
    words: >
      盐 食盐 盐巴 海盐 碘盐 低钠盐 粗盐 糖 白糖 白砂糖 砂糖 绵白糖 红糖 冰糖 黑糖 方糖 代糖 酱油 生抽
      老抽 豉油 蒸鱼豉油 味极鲜 酱油膏 醋 陈醋 香醋 米醋 白醋 乌醋 果醋 料酒 蚝油 耗油 香油 麻油 芝麻油
      味精 鸡精 鸡粉 调料 调味料 调味品 佐料 作料 番茄酱 辣椒酱 辣酱 老干妈 沙拉酱
    endings: 酱 醋 盐 料 汁

  - category: 调料
    kinds: supermarket
    emoji: 🛒
    words: >
      花椒 麻椒 藤椒 八角 大料 桂皮 香叶 孜然 孜然粉 茴香 草果 丁香 陈皮 胡椒 胡椒粉 黑胡椒 白胡椒 椒盐
      五香粉 十三香 辣椒粉 辣椒面 干辣椒 辣椒油 花椒油 藤椒油 红油 剁椒 泡椒 豆瓣酱 黄豆酱 甜面酱 大酱
      芝麻酱 麻酱 花生酱 沙茶酱 海鲜酱 叉烧酱 烧烤酱 蒜蓉酱 牛肉酱 香菇酱 拌饭酱 意面酱 xo酱 蛋黄酱 美乃滋
      千岛酱 果酱 草莓酱 蓝莓酱 巧克力酱 芥末 芥末酱 咖喱 咖喱块 咖喱粉 豆豉 腐乳 豆腐乳 味噌 味淋 鱼露
      油醋汁 照烧汁 火锅底料 底料 蘸料 卤料 炖肉料 烧烤料 浓汤宝 高汤 淀粉 生粉 太白粉 玉米淀粉 地瓜粉
      嫩肉粉 蒸肉粉 面包糠 芝麻 黑芝麻 白芝麻 蜂蜜 枫糖浆 糖浆 麦芽糖 香料 迷迭香 罗勒 百里香 肉桂粉 醪糟
      酒酿

  - category: 烘焙原料
    kinds: supermarket
    emoji: 🛒
    words: >
      酵母 酵母粉 泡打粉 小苏打 食用碱 糖粉 可可粉 抹茶粉 吉利丁 吉利丁片 白凉粉 香草精 淡奶油 奶油 炼乳
      椰浆 椰蓉 蛋挞皮 蛋挞液 披萨饼底 豆沙 马苏里拉 奶油奶酪

  - category: 干货
    kinds: supermarket market
    emoji: 🛒
    words: >
      干货 木耳 黑木耳 银耳 干香菇 紫菜 海带 裙带菜 虾皮 虾米 海米 干贝 瑶柱 红枣 大枣 枸杞 桂圆 莲子
      百合干 黄花菜 腐竹 笋干 梅干菜 萝卜干 榨菜 咸菜 酸菜 泡菜 酱菜 雪菜 橄榄菜 酸豆角 花生 花生米 桃胶
      肉松
    endings: 干

  - category: 速食
    kinds: supermarket convenience_store
    emoji: 🛒
    words: >
      方便面 泡面 速食面 即食面 公仔面 杯面 桶面 火鸡面 螺蛳粉 酸辣粉 自热锅 自热米饭 八宝粥 罐头 午餐肉
      黄桃罐头 金枪鱼罐头 火腿肠 卤蛋 芝麻糊 藕粉 豆浆粉 速食
    endings: 面

  - category: 速冻食品
    kinds: supermarket
    emoji: 🛒
    words: >
      饺子 水饺 速冻饺子 速冻水饺 馄饨 云吞 抄手 汤圆 元宵 手抓饼 葱油饼 春卷 锅贴 丸子 肉丸 鱼丸 牛肉丸
      贡丸 虾滑 蟹棒 鱼豆腐 火锅料 火锅食材 鸡米花 鸡块 冻虾 速冻食品 预制菜 食材 食品 吃的 年货
    endings: 饺

  - category: 快餐
    kinds: convenience_store restaurant
    emoji: 🍱
    words: 便当 盒饭 饭团 关东煮 茶叶蛋 烤肠 热狗 早餐 早饭 夜宵 宵夜

  - category: 快餐
    kinds: restaurant
    emoji: 🍱
    words: >
      汉堡 汉堡包 披萨 比萨 炸鸡 薯条 寿司 烤串 烤鸭 麻辣烫 肉夹馍 煎饼果子 生煎 肠粉 炒饭 炒面 盖饭
      卤肉饭 盐酥鸡 鸡排 粥 沙拉

  - category: 熟食
    kinds: market supermarket
    emoji: 🛒
    words: >
      熟食 卤味 卤菜 凉菜 烧鸡 烤鸡 烧鹅 烧腊 叉烧 酱牛肉 酱鸭 盐水鸭 鸭脖 猪头肉 腊肉 腊肠 香肠 红肠
      咸肉 咸鱼 火腿 培根
    endings: 肠

  # Fresh food
  - category: 蛋
    kinds: supermarket market convenience_store
    emoji: 🛒
    words: 蛋 鸡蛋 土鸡蛋 柴鸡蛋 无菌蛋 鸭蛋 鹅蛋 鹌鹑蛋 咸鸭蛋 咸蛋 皮蛋 松花蛋
    endings: 蛋

  - category: 乳制品
    kinds: supermarket convenience_store
    emoji: 🥛
    words: >
      奶 牛奶 鲜奶 鲜牛奶 纯牛奶 纯奶 脱脂奶 低脂奶 全脂奶 高钙奶 早餐奶 羊奶 水牛奶 酸奶 优格 优酪乳 乳酪
      奶酪 芝士 起司 芝士片 奶酪棒 黄油 牛油 养乐多 益力多 乳酸菌 豆奶 豆浆 燕麦奶 椰奶 特仑苏 安慕希
    endings: 奶

  - category: 豆制品
    kinds: supermarket market
    emoji: 🛒
    words: >
      豆腐 嫩豆腐 老豆腐 内酯豆腐 冻豆腐 油豆腐 豆腐干 豆干 香干 豆皮 豆腐皮 千张 百叶 豆泡 素鸡 面筋 烤麸
      魔芋 蒟蒻 纳豆 豆花 豆腐脑

  - category: 蔬菜
    kinds: supermarket market
    emoji: 🥬
    words: >
      蔬菜 青菜 绿叶菜 白菜 大白菜 小白菜 娃娃菜 油菜 上海青 青江菜 鸡毛菜 菠菜 生菜 油麦菜 空心菜 苋菜
      茼蒿 芹菜 西芹 香菜 芫荽 韭菜 韭黄 蒜苗 蒜苔 蒜薹 蒜黄 菜心 菜苔 芥蓝 芥菜 荠菜 香椿 豌豆尖 豆苗
      地瓜叶 红薯叶 包菜 卷心菜 圆白菜 高丽菜 甘蓝 紫甘蓝 羽衣甘蓝 椰菜 花菜 菜花 花椰菜 西兰花 西蓝花
      青花菜 土豆 马铃薯 洋芋 薯仔 红薯 地瓜 番薯 紫薯 山芋 芋头 芋艿 山药 淮山 莲藕 藕 荸荠 马蹄 萝卜
      白萝卜 胡萝卜 红萝卜 青萝卜 莴笋 莴苣 笋 竹笋 春笋 冬笋 芦笋 茭白 西红柿 番茄 蕃茄 黄瓜 青瓜 小黄瓜
      冬瓜 南瓜 丝瓜 苦瓜 西葫芦 栉瓜 佛手瓜 茄子 辣椒 青椒 红椒 尖椒 彩椒 甜椒 小米辣 小米椒 螺丝椒 秋葵
      豆角 四季豆 豇豆 扁豆 荷兰豆 豌豆 毛豆 蚕豆 豆芽 绿豆芽 黄豆芽 玉米 甜玉米 糯玉米 苞米 粟米 葱 大葱
      小葱 香葱 青葱 洋葱 姜 生姜 老姜 蒜 大蒜 蒜头 葱姜蒜 紫苏 九层塔 薄荷 折耳根 蘑菇 香菇 冬菇 平菇
      金针菇 杏鲍菇 口蘑 茶树菇 海鲜菇 蟹味菇 菌菇 菌子 松茸
    endings: 菜 菇 椒 笋 豆 薯 瓜 苗

  - category: 菜
    kinds: supermarket market
    emoji: 🥬
    words: 菜 净菜 配菜

  - category: 水果
    kinds: supermarket market
    emoji: 🍎
    words: >
      水果 生果 苹果 红富士 梨 梨子 雪梨 香梨 鸭梨 香蕉 芭蕉 橙子 橙 脐橙 柳丁 柳橙 橘子 桔子 柑橘
      砂糖橘 沃柑 丑橘 耙耙柑 金桔 柚子 西柚 葡萄柚 文旦 柠檬 青柠 葡萄 提子 阳光玫瑰 西瓜 哈密瓜 甜瓜
      香瓜 木瓜 桃 桃子 水蜜桃 油桃 黄桃 蟠桃 李子 西梅 杏 杏子 杨梅 青梅 樱桃 车厘子 草莓 士多啤梨 蓝莓
      树莓 桑葚 猕猴桃 奇异果 芒果 菠萝 凤梨 菠萝蜜 榴莲 山竹 荔枝 龙眼 红毛丹 火龙果 百香果 牛油果 酪梨
      石榴 番石榴 芭乐 莲雾 释迦 杨桃 枇杷 柿子 枣 冬枣 山楂 无花果 椰子 椰青 甘蔗 圣女果 小番茄 果篮
      果切
    endings: 果 莓 桃 梨 橙 橘 柑 柚 枣

  - category: 肉
    kinds: supermarket market
    emoji: 🥩
    words: >
      肉 猪肉 五花肉 瘦肉 肥肉 里脊 里脊肉 梅花肉 前腿肉 后腿肉 肉馅 肉末 绞肉 肉丝 肉片 排骨 小排 肋排
      大排 猪排 筒骨 大骨 棒骨 骨头 猪蹄 猪脚 猪手 肘子 蹄髈 猪肝 猪肚 猪耳朵 腰花 肥肠 牛肉 牛腩 牛腱
      牛腱子 牛排 牛扒 牛尾 牛舌 牛肚 毛肚 肥牛 肥牛卷 羊肉 羊排 羊腿 羊蝎子 羊肉卷 羊肉串 鸡 鸡肉 土鸡
      老母鸡 乌鸡 三黄鸡 鸡胸 鸡胸肉 鸡腿 鸡翅 鸡中翅 翅中 鸡爪 鸡胗 鸡心 鸭 鸭子 鸭肉 鸭腿 鸭血 鸭肠
      鹅肉 乳鸽 兔肉
    endings: 肉 骨 鸡 鸭

  - category: 海鲜
    kinds: market supermarket
    emoji: 🐟
    words: >
      海鲜 水产 鱼 活鱼 鲫鱼 鲤鱼 草鱼 鲈鱼 黑鱼 鳜鱼 桂鱼 鲢鱼 鱼头 鱼片 带鱼 黄鱼 黄花鱼 鲳鱼 鲅鱼
      鳕鱼 三文鱼 鲑鱼 金枪鱼 鲔鱼 龙利鱼 巴沙鱼 多宝鱼 石斑鱼 秋刀鱼 虱目鱼 罗非鱼 鳗鱼 黄鳝 泥鳅 甲鱼
      牛蛙 虾 大虾 鲜虾 基围虾 对虾 河虾 虾仁 小龙虾 龙虾 皮皮虾 螃蟹 大闸蟹 梭子蟹 鱿鱼 墨鱼 花枝 章鱼
      蛤蜊 花甲 花蛤 蛏子 扇贝 生蚝 牡蛎 青口 鲍鱼 海参 海蜇 田螺
    endings: 鱼 虾 蟹 贝

  # Snacks and drinks
  - category: 零食
    kinds: supermarket convenience_store
    emoji: 🍪
    words: >
      零食 零嘴 小吃 薯片 洋芋片 虾条 虾片 锅巴 爆米花 雪饼 仙贝 米饼 饼干 苏打饼干 夹心饼干 曲奇 威化
      奥利奥 蛋卷 沙琪玛 麻花 辣条 魔芋爽 海苔 牛肉干 猪肉脯 肉脯 鱿鱼丝 凤爪 果冻 布丁 龟苓膏 话梅 蜜饯
      果脯 果干 葡萄干 芒果干 红薯干 柿饼 山楂片 果丹皮 糖果 软糖 奶糖 喜糖 棒棒糖 棉花糖 薄荷糖 牛轧糖
      口香糖 木糖醇 巧克力 朱古力 士力架 能量棒 蛋白棒 蛋黄派 糖葫芦
    endings: 糖 脯

  - category: 坚果
    kinds: supermarket
    emoji: 🥜
    words: >
      坚果 每日坚果 干果 瓜子 葵花籽 南瓜子 核桃 腰果 杏仁 巴旦木 开心果 榛子 松子 碧根果 夏威夷果 板栗
      栗子 糖炒栗子 奇亚籽

  - category: 冷饮
    kinds: convenience_store supermarket
    emoji: 🍦
    words: 冰淇淋 冰激凌 雪糕 冰棍 冰棒 棒冰 甜筒 冰块 冰杯 冷饮

  - category: 饮料
    kinds: convenience_store supermarket
    emoji: 🥤
    words: >
      水 矿泉水 纯净水 饮用水 瓶装水 苏打水 气泡水 电解质水 椰子水 椰汁 饮料 喝的 汽水 可乐 可口可乐
      百事可乐 雪碧 芬达 果汁 橙汁 苹果汁 葡萄汁 酸梅汤 凉茶 王老吉 加多宝 冰红茶 柠檬茶 东方树叶 元气森林
      农夫山泉 红牛 脉动 宝矿力 佳得乐 运动饮料 功能饮料
    endings: 饮

  - category: 饮料
    emoji: 💧
    words: 桶装水

  - category: 茶
    kinds: supermarket
    emoji: 🍵
    words: >
      茶 茶叶 茶包 绿茶 红茶 白茶 黑茶 乌龙茶 花茶 茉莉花茶 菊花茶 大麦茶 普洱 普洱茶 龙井 铁观音 大红袍
      碧螺春 毛尖 金骏眉 正山小种 单丛 岩茶 姜茶
    endings: 茶

  - category: 咖啡
    kinds: cafe convenience_store
    emoji: ☕
    words: 咖啡 拿铁 美式咖啡 冰美式 卡布奇诺 摩卡 澳白 馥芮白 冷萃 生椰拿铁 星冰乐

  - category: 咖啡
    kinds: supermarket cafe
    emoji: ☕
    words: 咖啡豆 咖啡粉 速溶咖啡 挂耳 挂耳咖啡 咖啡胶囊 胶囊咖啡 咖啡液 黑咖啡 咖啡滤纸 滤纸

  - category: 饮料
    kinds: cafe
    emoji: 🧋
    words: 奶茶 珍珠奶茶 珍奶 果茶 水果茶 杨枝甘露 手摇饮 奶昔

  - category: 酒
    kinds: supermarket convenience_store
    emoji: 🍷
    words: >
      酒 啤酒 精酿 白酒 红酒 葡萄酒 白葡萄酒 起泡酒 香槟 黄酒 花雕 米酒 清酒 烧酒 梅子酒 果酒 威士忌
      白兰地 伏特加 朗姆酒 鸡尾酒 二锅头 茅台 五粮液 高粱酒
    endings: 酒

  - category: 烟
    kinds: convenience_store supermarket
    emoji: 🛒
    words: 烟 香烟 打火机 火柴

  - category: 面包
    kinds: bakery supermarket convenience_store
    emoji: 🍞
    words: >
      面包 吐司 土司 多士 全麦面包 切片面包 方包 法棍 欧包 贝果 可颂 牛角包 菠萝包 餐包 肉松面包 碱水包
      三明治 三文治

  - category: 糕点
    kinds: bakery
    emoji: 🎂
    words: >
      蛋糕 生日蛋糕 芝士蛋糕 纸杯蛋糕 千层蛋糕 慕斯 提拉米苏 瑞士卷 泡芙 蛋挞 甜甜圈 马卡龙 司康 麻薯 雪媚娘
      甜品 甜点
    endings: 挞

  - category: 糕点
    kinds: bakery supermarket
    emoji: 🍰
    words: >
      糕点 点心 月饼 桂花糕 绿豆糕 红豆糕 枣糕 鸡蛋糕 马蹄糕 云片糕 重阳糕 桃酥 蛋黄酥 凤梨酥 蝴蝶酥 雪花酥
      老婆饼 鲜花饼 太阳饼 驴打滚 生日蜡烛
    endings: 糕 酥

  # Washing and grooming
  - category: 洗漱用品
    kinds: supermarket drugstore convenience_store
    emoji: 🪥
    words: 牙膏 牙刷 牙线 牙线棒 牙缝刷 漱口水 漱口杯 牙杯 儿童牙膏 假牙清洁片 洗漱用品

  - category: 洗护用品
    kinds: supermarket drugstore
    emoji: 🧴
    words: >
      洗发水 洗发精 洗发露 洗发液 洗头水 洗头膏 护发素 润发乳 润丝精 沐浴露 沐浴乳 沐浴液 香皂 肥皂 硫磺皂
      洗手液 洗手乳 免洗洗手液 浴盐 浴球 搓澡巾 浴帽 剃须刀 刮胡刀 剃须膏 剃须泡 刮胡泡 刀片 棉签 棉花棒
      棉棒 梳子 指甲刀 指甲剪 指甲钳 挖耳勺 花露水 爽身粉
    endings: 露 皂 液 乳 精

  - category: 护肤品
    kinds: drugstore supermarket
    emoji: 🧴
    words: >
      护肤品 保养品 洗面奶 洗面乳 洁面乳 洁面 洗颜料 爽肤水 化妆水 柔肤水 纯露 水乳 乳液 精华 精华液 精华水
      面霜 晚霜 日霜 眼霜 颈霜 保湿霜 保湿喷雾 面膜 眼膜 泥膜 鼻贴 痘痘贴 防晒 防晒霜 防晒乳 防晒喷雾
      护手霜 身体乳 润肤露 润肤乳 润唇膏 唇膏 护唇膏 凡士林 芦荟胶 甘油 雪花膏
      卸妆乳 润肤油 喷雾 眼贴 安瓶 磨砂膏 卸妆水 卸妆油 卸妆膏
      卸妆棉 卸妆巾 化妆棉 洗脸巾 棉柔巾 吸油纸 精油 止汗露 止汗剂 脱毛膏
    endings: 霜

  - category: 洗护用品
    kinds: drugstore supermarket
    emoji: 🧴
    words: >
      发膜 护发精油 发胶 发蜡 发泥 啫喱水 定型喷雾 干发喷雾 弹力素 染发剂 染发膏 发圈 皮筋 头绳 发夹 发卡
      发箍

  - category: 化妆品
    kinds: drugstore
    emoji: 💄
    words: >
      化妆品 彩妆 口红 唇釉 唇彩 唇泥 粉底 粉底液 粉饼 散粉 蜜粉 气垫 遮瑕 遮瑕膏 隔离霜 妆前乳 bb霜
      素颜霜 定妆喷雾 腮红 高光 修容 眼影 眼影盘 眼线笔 眼线液 眉笔 眉粉 睫毛膏 睫毛夹 假睫毛 双眼皮贴
      修眉刀 美妆蛋 粉扑 化妆刷 指甲油 卸甲水 香水

  - category: 卫生用品
    kinds: supermarket drugstore convenience_store
    emoji: 🛒
    words: >
      卫生巾 卫生棉 姨妈巾 护垫 卫生棉条 棉条 安睡裤 安心裤 一次性内裤 成人纸尿裤 护理垫 暖宝宝 暖贴 暖暖包
      蒸汽眼罩 眼罩 耳塞

  - category: 计生用品
    kinds: pharmacy convenience_store supermarket
    emoji: 🛒
    words: 避孕套 安全套 保险套

  # The house
  - category: 日用品
    kinds: supermarket convenience_store
    emoji: 🛒
    words: 日用品 生活用品 日化
    endings: 水 油 用品

  - category: 纸品
    kinds: supermarket convenience_store
    emoji: 🧻
    words: >
      纸 纸巾 卫生纸 厕纸 手纸 卷纸 卷筒纸 抽纸 面巾纸 面纸 餐巾纸 手帕纸 厨房纸 厨房纸巾 厨房用纸 湿巾
      湿纸巾 湿厕纸 消毒湿巾 酒精湿巾
    endings: 纸 巾

  - category: 清洁用品
    kinds: supermarket convenience_store
    emoji: 🧼
    words: 洗衣液 洗衣粉 洗衣精 洗衣皂 洗衣凝珠 洗衣球 洗洁精 洗碗精 洗涤灵 洗涤剂 垃圾袋 胶袋

  - category: 清洁用品
    kinds: supermarket
    emoji: 🧼
    words: >
      柔顺剂
      洗衣片 吸色片 洗碗机盐 洁厕块 柔软精 留香珠 衣领净 漂白水 漂白剂 彩漂 爆炸盐 内衣洗衣液 消毒液 消毒水 84消毒液 滴露 洁厕灵
      洁厕剂 洁厕液 马桶清洁剂 油污净 去污粉 清洁剂 玻璃清洁剂 地板清洁剂 洗衣机清洁剂 除垢剂 柠檬酸 除霉剂
      管道疏通剂 疏通剂 洗碗块 洗碗粉 洗碗盐 漂洗剂 抹布 洗碗布 百洁布 菜瓜布 海绵 海绵擦 钢丝球 清洁球 刷子
      锅刷 鞋刷 杯刷 马桶刷 马桶搋子 拖把 拖布 拖把头 扫把 扫帚 笤帚 簸箕 畚箕 鸡毛掸子 除尘纸 粘毛器
      粘毛滚 橡胶手套 洗碗手套 垃圾桶 鞋油 空气清新剂 芳香剂 除臭剂 除湿盒 除湿袋 干燥剂 活性炭 樟脑丸
    endings: 剂 刷 布

  - category: 驱虫用品
    kinds: supermarket convenience_store
    emoji: 🦟
    words: >
      蚊香 电蚊香 蚊香液 驱蚊液 驱蚊水 防蚊液 驱蚊贴 杀虫剂 蟑螂药 蟑螂屋 蚂蚁药 老鼠药 粘鼠板 苍蝇拍 电蚊拍
      蚊帐

  - category: 厨具
    kinds: supermarket
    emoji: 🛒
    words: >
      保鲜膜 保鲜袋 保鲜盒 密封袋 密封罐 食品袋 塑料袋 塑胶袋 锡纸 铝箔纸 油纸 烘焙纸 蒸笼布 牙签 吸管 纸杯
      纸盘 一次性手套 一次性筷子 一次性杯子 锅 炒锅 平底锅 不粘锅 汤锅 奶锅 蒸锅 砂锅 铁锅 高压锅 锅盖 锅铲
      铲子 汤勺 漏勺 勺子 汤匙 调羹 筷子 叉子 碗 饭碗 盘子 碟子 杯子 水杯 茶杯 玻璃杯 马克杯 保温杯 酒杯
      水壶 茶壶 暖壶 热水瓶 饭盒 便当盒 菜刀 水果刀 削皮刀 磨刀石 菜板 砧板 案板 擀面杖 打蛋器 开瓶器
      刨丝器 滤网 漏斗 蒸笼 蒸架 烤盘 模具 量杯 厨房秤 沥水篮 调料盒 油壶 冰格 围裙 隔热垫 桌布 餐具 厨具
    endings: 锅 碗 杯 壶 勺 盘 刀 膜

  - category: 家居用品
    kinds: supermarket
    emoji: 🛒
    words: >
      毛巾 浴巾 干发帽 拖鞋 脸盆 洗脚盆 水桶 衣架 晾衣架 晾衣绳 夹子 挂钩 粘钩 洗衣袋 脏衣篮 收纳盒 收纳箱
      收纳袋 压缩袋 置物架 鞋架 鞋垫 鞋带 地垫 防滑垫 马桶垫 浴帘 镜子 针线 针线包 纽扣 拉链 别针 蜡烛
      香薰 热水袋 扇子 购物袋 纸箱 气泡膜 枕头 枕套 枕巾 床单 床笠 被套 被罩 被子 棉被 四件套 毯子 毛毯
      凉席 坐垫 靠垫 抱枕 闹钟 挂钟 相框
    endings: 袋 盒 架 垫 桶 盆 篮 被 毯 枕

  - category: 雨具
    kinds: convenience_store supermarket
    emoji: ☂️
    words: 伞 雨伞 遮阳伞 太阳伞 雨衣 雨披 雨鞋
    endings: 伞

  - category: 节庆用品
    kinds: supermarket
    emoji: 🧧
    words: >
      红包袋 红包封 利是封 春联 对联 福字 窗花 灯笼 气球 彩带 包装纸 礼品袋 礼盒 扑克 扑克牌

  - category: 礼物
    emoji: 🎁
    words: 礼物 礼品 生日礼物 伴手礼 手信 特产 纪念品

  - category: 家具
    emoji: 🛋️
    words: >
      家具 沙发 茶几 餐桌 书桌 桌子 椅子 凳子 办公椅 床垫 床头柜 衣柜 鞋柜 书柜 书架 柜子 窗帘 地毯
      穿衣镜 升降桌
    endings: 柜 桌 椅 凳

  # Health
  - category: 药
    kinds: pharmacy
    emoji: 💊
    words: >
      药 药品 西药 中药 中成药 草药 常备药 处方药 药片 药水 药膏 药丸 胶囊 冲剂 软膏 口服液 晕车药 晕船药
      晕车贴 茶苯海明 解酒药 避孕药 优甲乐 左甲状腺素 安眠药 助眠药 佐匹克隆 舍曲林 谷维素 甲钴胺 叶酸片
      六味地黄丸 逍遥丸 乌鸡白凤丸 益母草 牛黄解毒片 三黄片 黄连上清片 藿香正气水 藿香正气 十滴水 人丹 非布司他
      别嘌醇 秋水仙碱 痛风药 护肝片 利尿剂 泼尼松 地塞米松 哮喘药 沙丁胺醇 布地奈德 孟鲁司特 米诺地尔 黄芪
      当归 党参 金银花 胖大海 罗汉果 川贝 三七粉
    endings: >
      药 片 丸 膏 散 颗粒 栓 贴 沙星 霉素 西林 地平 沙坦 普利 洛尔 他汀 拉唑 康唑 他定 滴剂 喷剂 合剂
      注射液

  - category: 感冒药
    kinds: pharmacy
    emoji: 💊
    words: >
      感冒药 感冒灵 感冒冲剂 感冒清热颗粒 感康 白加黑 新康泰克 康泰克 快克 泰诺 板蓝根 连花清瘟 莲花清瘟
      双黄连 小柴胡 蒲地蓝 抗病毒口服液 维c银翘片 奥司他韦 达菲 速福达 伏冒

  - category: 退烧药
    kinds: pharmacy
    emoji: 💊
    words: 退烧药 退热药 美林 泰诺林 退烧贴 退热贴

  - category: 止痛药
    kinds: pharmacy
    emoji: 💊
    words: >
      止痛药 止疼药 止痛片 止疼片 头痛药 头疼药 去痛片 布洛芬 芬必得 对乙酰氨基酚 扑热息痛 普拿疼 必理痛
      散利痛 双氯芬酸 扶他林 塞来昔布 洛索洛芬 萘普生

  - category: 咳嗽药
    kinds: pharmacy
    emoji: 💊
    words: >
      咳嗽药 止咳药 化痰药 止咳糖浆
      咳嗽水 止咳水 咳嗽糖浆 急支糖浆 枇杷膏 川贝枇杷膏 枇杷露 右美沙芬 氨溴索 沐舒坦
      乙酰半胱氨酸 甘草片 润喉糖 润喉片 喉糖 含片 金嗓子 西瓜霜 草珊瑚 龙角散 开喉剑

  - category: 消炎药
    kinds: pharmacy
    emoji: 💊
    words: 消炎药 抗生素 阿莫西林
      头孢克肟 头孢拉定 头孢呋辛 头孢 青霉素 阿奇霉素 罗红霉素 左氧氟沙星 诺氟沙星 甲硝唑

  - category: 肠胃药
    kinds: pharmacy
    emoji: 💊
    words: >
      胃药 肠胃药 止泻药 泻药 健胃消食片 消食片 奥美拉唑 雷贝拉唑 达喜 铝碳酸镁 吗丁啉 多潘立酮 胃泰 蒙脱石散
      思密达 黄连素 肠炎宁 整肠生 保和丸 保济丸 正露丸 开塞露 乳果糖 补液盐 妈咪爱

  - category: 过敏药
    kinds: pharmacy
    emoji: 💊
    words: >
      过敏药 抗过敏药 鼻炎药 氯雷他定 开瑞坦 西替利嗪 扑尔敏 依巴斯汀 鼻喷 鼻喷剂 鼻炎喷雾 辅舒良 内舒拿
      洗鼻盐 海盐水

  - category: 降压药
    kinds: pharmacy
    emoji: 💊
    words: >
      降压药 血压药 高血压药 氨氯地平 硝苯地平 络活喜 拜新同 缬沙坦 厄贝沙坦 氯沙坦 替米沙坦 美托洛尔 倍他乐克
      比索洛尔

  - category: 降糖药
    kinds: pharmacy
    emoji: 💊
    words: 降糖药 血糖药 二甲双胍 格华止 阿卡波糖 格列美脲 达格列净 胰岛素 司美格鲁肽

  - category: 心脏药
    kinds: pharmacy
    emoji: 💊
    words: >
      心脏药 阿司匹林 氯吡格雷 华法林 硝酸甘油 速效救心丸 救心丸 丹参滴丸 降脂药 他汀 阿托伐他汀 瑞舒伐他汀
      立普妥

  - category: 外用药
    kinds: pharmacy
    emoji: 💊
    words: >
      膏药 止痛贴 云南白药 红花油 活络油 跌打酒 红霉素软膏 百多邦 莫匹罗星 皮炎平 达克宁 炉甘石 炉甘石洗剂
      烫伤膏 冻疮膏 湿疹膏 痔疮膏 马应龙 祛疤膏 止痒膏 脚气膏 口腔溃疡贴 阿达帕林 维a酸 尿素霜 无比滴

  - category: 外用药
    kinds: pharmacy supermarket
    emoji: 💊
    words: 风油精 清凉油 万金油 白花油 青草膏

  - category: 眼药
    kinds: pharmacy
    emoji: 💊
    words: 眼药 眼药水 滴眼液 眼药膏 眼膏 人工泪液 玻璃酸钠 海露 阿托品 洗眼液

  - category: 保健品
    kinds: pharmacy drugstore
    emoji: 💊
    words: >
      保健品 营养品 补品 补剂 维生素 维他命 复合维生素
      维生素b2 维生素b6 维生素b12 维生素a 维生素b 维生素c 维生素d 维生素d3 维生素e
      维c 维d 维b 维e vc vd b族 泡腾片 钙片 液体钙 铁剂 锌片 镁片 叶酸 鱼油 鱼肝油 dha 益生菌
      褪黑素 叶黄素 辅酶q10 氨糖 胶原蛋白 蛋白粉 肌酸 膳食纤维 葡萄糖 葡萄籽 阿胶 燕窝 人参 西洋参 虫草
      灵芝 钙尔奇 善存 爱乐维 伊可新
    endings: 素

  - category: 医疗用品
    kinds: pharmacy convenience_store supermarket
    emoji: 🩹
    words: 创可贴 创口贴 ok绷 邦迪 止血贴 口罩 医用口罩 n95 n95口罩

  - category: 医疗用品
    kinds: pharmacy
    emoji: 🩹
    words: >
      碘伏 碘酒 酒精 医用酒精 酒精棉片 酒精棉 双氧水 生理盐水 纱布 绷带 医用胶带 棉球 冰袋 急救包 药箱 药盒
      体温计 温度计 额温枪 耳温枪 血压计 血糖仪 血氧仪 试纸 血糖试纸 排卵试纸 验孕棒 抗原 试剂盒 采血针 针头
      注射器 雾化器 洗鼻器 护腰 护膝 护腕 肌贴 艾条 艾灸贴 泡脚包 拐杖 轮椅

  - category: 眼镜
    kinds: drugstore pharmacy
    emoji: 👓
    words: 隐形眼镜 美瞳 日抛 月抛 护理液 隐形眼镜护理液 隐形眼镜药水

  - category: 眼镜
    emoji: 👓
    words: 眼镜 老花镜 墨镜 太阳镜 镜片 镜框 眼镜布 眼镜盒 助听器
    endings: 镜

  # Children and pets
  - category: 母婴用品
    kinds: supermarket drugstore
    emoji: 🍼
    words: >
      奶粉 配方奶 婴儿奶粉 羊奶粉 尿不湿 纸尿裤 尿布 尿片 尿裤 拉拉裤 隔尿垫 婴儿湿巾 云柔巾 奶瓶 奶嘴
      安抚奶嘴 奶瓶刷 奶瓶清洁剂 吸管杯 学饮杯 围兜 围嘴 口水巾 汗巾 辅食 婴儿米粉 米糊 果泥 肉泥 溶豆
      磨牙饼干 牙胶 护臀膏 护臀霜 屁屁霜 痱子粉 抚触油 婴儿油 防溢乳垫 储奶袋

  - category: 母婴用品
    emoji: 🍼
    words: 吸奶器 温奶器 婴儿车 婴儿床 安全座椅 餐椅 背带 腰凳 睡袋 爬行垫 待产包 哺乳衣

  - category: 玩具
    kinds: supermarket
    emoji: 🧸
    words: >
      玩具 积木 乐高 拼图 玩偶 公仔 毛绒玩具 洋娃娃 玩具车 遥控车 橡皮泥 黏土 彩泥 泡泡水 水枪 风筝 魔方
      盲盒 贴纸 跳棋 象棋 围棋

  - category: 宠物用品
    kinds: pet_store supermarket
    emoji: 🐾
    words: >
      猫粮 狗粮 犬粮 猫砂 猫沙 猫罐头 狗罐头 猫饲料 狗饲料 猫食 狗食 猫条 猫零食 狗零食 宠物零食

  - category: 宠物用品
    kinds: pet_store
    emoji: 🐾
    words: >
      宠物用品 冻干 主食罐 化毛膏 营养膏 猫草 猫薄荷 猫抓板 猫爬架 猫砂盆 猫砂铲 豆腐砂 猫窝 猫包 逗猫棒
      狗窝 狗绳 狗链 牵引绳 项圈 胸背带 嘴套 磨牙棒 狗咬胶 尿垫 拾便袋 捡屎袋 航空箱 伊丽莎白圈 驱虫药
      大宠爱 福来恩 拜宠清 海乐妙 洗耳液 喂食器 鱼食 鱼粮 鱼饲料 鱼缸 水草 过滤棉 硝化细菌 氧气泵 龟粮 兔粮
      鼠粮 鸟食 鸟粮 鸟笼 提摩西草 垫料 浴沙 饲料
    endings: 粮

  # Tools and machines
  - category: 五金
    kinds: hardware_store
    emoji: 🔧
    words: >
      五金 工具 工具箱 螺丝 螺丝钉 螺钉 螺母 螺帽 螺栓 膨胀螺丝 垫片 钉子 水泥钉 螺丝刀 改锥 起子 螺丝起子
      扳手 内六角 钳子 老虎钳 尖嘴钳 锤子 榔头 锯子 锉刀 电钻 钻头 卷尺 水平仪 砂纸 梯子 铁丝 扎带 绳子
      合页 铰链 滑轨 门把手 门锁 锁芯 挂锁 锁 门吸 密封条 密封圈 纱窗 水龙头 花洒 莲蓬头 喷头 水管 软管
      下水管 角阀 阀芯 地漏 生料带
      胶布 止水带 马桶盖 浮球 玻璃胶 结构胶 免钉胶 发泡胶 热熔胶 胶枪 美缝剂 防水胶
      油漆 乳胶漆 腻子 补墙膏 水泥 瓷砖 墙纸 除锈剂 润滑油 wd40 劳保手套
    endings: 钉 钳 锁 阀 管 漆 胶 钻 锯

  - category: 电料
    kinds: hardware_store supermarket
    emoji: 💡
    words: >
      灯泡 电灯泡 灯胆 灯管 节能灯 led灯 灯带 小夜灯 插座 插排 插线板 排插 接线板 拖线板 延长线 插头
      转换插头 手电筒 手电 502 502胶水 强力胶 万能胶
    endings: 灯

  - category: 电料
    kinds: hardware_store
    emoji: 💡
    words: >
      电线 开关面板 空气开关 保险丝 电工胶带 绝缘胶带 电笔 万用表 镇流器 灯座 吸顶灯 门铃 灭火器 烟雾报警器

  - category: 电池
    kinds: supermarket convenience_store hardware_store
    emoji: 🔋
    words: 电池 干电池 五号电池 七号电池 5号电池 7号电池 一号电池 纽扣电池 充电电池

  - category: 数码
    kinds: convenience_store supermarket
    emoji: 🔌
    words: 数据线 充电线 充电器 充电头 充电宝 移动电源 行动电源

  - category: 数码
    emoji: 💻
    words: >
      手机 苹果手机 小米手机 iphone 平板 平板电脑 ipad 电脑 苹果电脑 笔记本电脑 笔电 macbook
      台式机 显示器 键盘 鼠标 滑鼠 鼠标垫 耳机 蓝牙耳机 airpods 音箱 音响 麦克风 摄像头 相机 镜头
      三脚架 胶卷 相纸 u盘 优盘 随身碟 硬盘 移动硬盘 内存条 内存卡 存储卡 sd卡 读卡器 显卡 路由器 网线
      转接头 扩展坞 hdmi线 手机壳 手机膜 钢化膜 手机支架 手环 智能手表 电子书 kindle 游戏机
      switch 手柄 无人机 投影仪 打印机 墨盒 硒鼓 碳粉 遥控器
    endings: 线 器

  - category: 家电
    emoji: 🔌
    words: >
      家电 电器 冰箱 冰柜 洗衣机 烘干机 空调 冷气机 电视 电视机 热水器 油烟机 抽油烟机 燃气灶 洗碗机 消毒柜
      微波炉 烤箱 空气炸锅 电饭煲 电饭锅 电磁炉 电饼铛 破壁机 豆浆机 榨汁机 咖啡机 面包机 净水器 饮水机
      吸尘器 扫地机 扫地机器人 洗地机 加湿器 除湿机 净化器 空气净化器 取暖器 电暖器 电热毯 挂烫机 按摩仪
      筋膜枪 冲牙器 卷发棒 理发器 滤芯 尘袋
    endings: 机 仪 炉

  - category: 家电
    kinds: supermarket
    emoji: 🔌
    words: >
      电风扇 风扇 电扇 吹风机 电吹风 烧水壶 电水壶 热水壶 熨斗 台灯 体重秤 电动牙刷 牙刷头 刷头

  - category: 汽车用品
    kinds: gas_station supermarket
    emoji: 🚗
    words: 玻璃水 雨刷精

  - category: 汽车用品
    kinds: gas_station
    emoji: 🚗
    words: 汽油 柴油 机油 防冻液 冷却液 燃油宝 刹车油

  - category: 汽车用品
    emoji: 🚗
    words: >
      轮胎 备胎 内胎 雨刷 雨刮 雨刮器 刹车片 火花塞 电瓶 机滤 空调滤芯 行车记录仪 车充 车载支架 脚垫 座套
      车衣 车蜡 洗车液 防滑链 充气泵 打气筒 头盔 车锁

  # Reading, writing and growing
  - category: 文具
    kinds: bookstore supermarket
    emoji: ✏️
    words: >
      文具 笔 铅笔 自动铅笔 圆珠笔 原子笔 中性笔 签字笔 水笔 钢笔 毛笔 荧光笔 马克笔 记号笔 白板笔 水彩笔
      彩笔 彩铅 蜡笔 油画棒 粉笔 画笔 红笔 笔芯 铅芯 墨水 墨囊 墨汁 橡皮 橡皮擦 修正带 修正液 涂改液
      立可白 尺子 直尺 三角板 量角器 圆规 卷笔刀 削笔刀 转笔刀 笔袋 文具盒 铅笔盒 本子 笔记本 记事本 作业本
      练习本 草稿本 错题本 日记本 田字格 手账 便签 便签纸 便利贴 标签纸 a4纸 打印纸 复印纸 草稿纸 彩纸
      卡纸 宣纸 画纸 信纸 信封 文件夹 文件袋 档案袋 资料夹 订书机 订书钉 回形针 长尾夹 图钉 橡皮筋 胶水
      胶棒 固体胶 胶带 透明胶 双面胶 剪刀 美工刀 计算器 印泥 颜料 调色盘 书皮 书签 书包 红领巾 贺卡 明信片
      台历 挂历
    endings: 笔 本 尺 夹

  - category: 书
    kinds: bookstore
    emoji: 📚
    words: >
      书 图书 书籍 新书 小说 绘本 童书 故事书 漫画 杂志 报纸 字典 词典 课本 教材 教辅 参考书 辅导书
      课外书 工具书 练习册 习题集 真题 字帖 诗集 散文集 画册 菜谱 食谱 琴谱 地图册
    endings: 书 册

  - category: 邮品
    kinds: post_office
    emoji: 📮
    words: 邮票 首日封

  - category: 花
    kinds: florist
    emoji: 💐
    words: >
      花 鲜花 花束 花篮 干花 玫瑰 玫瑰花 百合 百合花 康乃馨 向日葵 郁金香 满天星 菊花 雏菊 洋桔梗 绣球
      芍药 牡丹 月季 茉莉 茉莉花 栀子花 兰花 蝴蝶兰 水仙 腊梅 银柳 薰衣草 风信子 尤加利 花瓶
    endings: 花

  - category: 园艺
    kinds: florist
    emoji: 🪴
    words: >
      绿植 盆栽 盆景 多肉 绿萝 吊兰 仙人掌 发财树 富贵竹 龟背竹 虎皮兰 君子兰 文竹 琴叶榕 花盆 花土 营养土
      泥炭土 陶粒 花肥 肥料 化肥 缓释肥 营养液 多菌灵 生根粉 种子 花种 花苗 菜苗 种球 喷壶 浇水壶 园艺剪
    endings: 肥

  # To wear
  - category: 衣服
    kinds: supermarket
    emoji: 🧦
    words: 袜子 丝袜 棉袜 内裤 内衣 秋衣 秋裤 保暖内衣 背心 睡衣 手套
    endings: 袜

  - category: 衣服
    emoji: 👕
    words: >
      衣服 外套 大衣 风衣 夹克 羽绒服 棉服 棉袄 冲锋衣 防晒衣 西装 西服 衬衫 衬衣 t恤 短袖 长袖 卫衣
      毛衣 针织衫 羊绒衫 打底衫 马甲 裤子 长裤 短裤 牛仔裤 西裤 运动裤 打底裤 瑜伽裤 裙子 连衣裙 半身裙
      旗袍 礼服 婚纱 汉服 校服 童装 运动服 家居服 文胸 胸罩 泳衣 泳裤
    endings: 衣 裤 裙 衫 服

  - category: 鞋
    emoji: 👟
    words: >
      鞋 鞋子 运动鞋 跑鞋 球鞋 皮鞋 凉鞋 高跟鞋 帆布鞋 小白鞋 布鞋 棉鞋 登山鞋 靴子 雪地靴
    endings: 鞋 靴

  - category: 配饰
    emoji: 🛍️
    words: >
      帽子 围巾 丝巾 领带 皮带 腰带 钱包 背包 双肩包 手提包 包包 行李箱 拉杆箱 手表 表带 项链 戒指 耳环
      耳钉 手链 手镯 胸针
    endings: 帽 链

  - category: 运动用品
    emoji: 🏸
    words: >
      瑜伽垫 哑铃 壶铃 弹力带 泡沫轴 跳绳 球拍 羽毛球拍 网球拍 乒乓球拍 手胶 泳镜 泳帽 游泳圈 滑板 滑板车
      轮滑鞋 帐篷 登山杖 野餐垫 鱼竿 鱼饵 跑步机

# Shapes that a known good can come in, sold where it is: 柠檬片 is no medicine.
forms: 片 丸 膏 粉 干 丝 块 条 粒 丁 末 泥 卷 串 仁 儿

# Whatever starts with one of these is sold where `like` is.
pets:
  prefixes: 猫 狗 犬 宠物 幼猫 幼犬 成猫 成犬 小猫 小狗 仓鼠 鹦鹉 乌龟
  like: 宠物用品

# Words that hold or overlap a good, or end like one, and are not for sale in a shop.
decoys: >
  纸条 薪水 风水 口水 汗水 泪水 雨水 流水 漏水 停水 浇水 潜水 狗年 狗血 猫腻 花了 花钱
  猫眼 猫头鹰 猫山王 猫耳朵 狗不理 照片 相片 图片 名片 影片 卡片 唱片 短片 大片 纪录片 动画片 幻灯片
  芯片 碎片 结果 效果 如果 成果 后果 因果 证书 说明书 申请书 协议书 通知书 计划书 保证书 判决书 标书
  秘书 文书 脸书 小红书 飞书 版本 成本 基本 根本 日本 剧本 脚本 副本 样本 文本 资本 户口本 房本
  驾驶本 资料 材料 史料 爆料 预料 照料 图纸 壁纸 飞机 司机 时机 危机 动机 关机 开机 值机 登机 接机
  送机 转机 契机 商机 生机 随机 手机号 手机号码 手机费 手机银行 电视剧 电视台 空调费 路线 航线 上线
  下线 在线 底线 热线 前线 号线 视线 截止线 服务器 浏览器 编辑器 机器 武器 乐器 客服 舒服 说服 佩服
  克服 因素 元素 像素 要素 吃素 补贴 津贴 粘贴 体贴 张贴 解散 分散 扩散 红灯 绿灯 红绿灯 主管 不管
  保管 托管 城管 尽管 血管 发布 公布 宣布 分布 吵架 打架 上架 下架 框架 复盘 开盘 收盘 楼盘 大盘
  网盘 云盘 世界杯 欧洲杯 奖杯 干杯 背锅 甩锅 火锅 开刀 脑袋 口袋 注册 减肥 合肥 增肥 疫苗 骨干 能干
  若干 苦干 见面 里面 外面 上面 下面 前面 后面 对面 方面 页面 界面 桌面 封面 表面 地面 路面 画面
  当面 全面 背面 正面 侧面 碰面 会面 厘米 毫米 千米 平米 平方米 摸鱼 闲鱼 钓鱼 肌肉 傻瓜 吃瓜 笨蛋
  完蛋 混蛋 奶奶 喝酒 敬酒 喜酒 戒酒 戒烟 抽烟 吸烟 油烟 加油 血糖 控糖 开花 零花 烟花 校花 区块链
  供应链 产业链 解锁 连锁 封锁 钉钉 胃镜 肠镜 暴露 透露 可乐观 咖啡店 咖啡馆 咖啡厅 咖啡色 奶茶店
  面包店 面包房 面包车 蛋糕店 水果店 五金店 文具店 鲜花店 眼镜店 手机店 化妆品店 宠物用品店 图书馆 中药店
  菜市场 海鲜市场 苹果店 苹果公司 小米公司 电脑城 家具城 工具人 种子轮 平板支撑 酒精过敏 三七二十一 小说家

# A good of one character counts only between one of `before` (or a break) and one of `after` (or a break).
before: >
  买 点 些 的 和 跟 与 及 有 没 了 带 拿 取 捎 囤 补 添 缺 要 换 把 个 瓶 袋 包 盒 箱 桶
  罐 斤 条 块 根 支 本 束 颗 只 双 卷 提 头 口 家里 厨房 冰箱里 还 吃 喝 记得 对了 另外 然后
after: >
  没 快 也 都 还 和 跟 与 及 或 了 啦 吧 啊 呀 哦 呢 嘛 不 用完 用光 吃完 吃光 喝完 喝光 抽完
  要 该 得 买 已经 就 只剩 剩 见底 忘 记得 回来 回家 回去 给 送 之类 什么的 好像 马上 对了 另外
  然后 顺便 再 一 两 过期 坏

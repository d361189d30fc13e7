# Under each kind, `id: names`. The first name is the label, in its own letter case; `~` is a space.
# A chain that fits no kind exactly stands under the nearest.
chains:
  supermarket:
    walmart: 沃尔玛 walmart
    samsclub: 山姆 山姆会员店 山姆会员商店 山姆超市 sam's sams
    costco: 开市客 好市多 costco
    carrefour: 家乐福 carrefour
    metro: 麦德龙
    aldi: 奥乐齐 aldi
    hema: 盒马 盒马鲜生 河马生鲜 盒马生鲜 hema freshippo
    yonghui: 永辉 永辉超市
    rt-mart: 大润发 rt-mart
    vanguard: 华润万家 华润超市
    ole: Ole' ole ole超市
    aeon: 永旺 aeon 吉之岛
    auchan: 欧尚 auchan
    lotus: 卜蜂莲花 易初莲花
    wumart: 物美 物美超市
    ito-yokado: 伊藤洋华堂 华堂
    7fresh: 七鲜 七鲜超市 7fresh
    citysuper: city'super citysuper
    pxmart: 全联 全联福利中心 pxmart
    a-mart: 爱买
    simple-mart: 美廉社
    wellcome: 惠康 顶好 wellcome
    parknshop: 百佳 百佳超市 parknshop
    yata: 一田 一田百货
    donki: 唐吉诃德 惊安之殿堂 donki
    muji: 无印良品 muji
    miniso: 名创优品 miniso
    daiso: 大创 daiso
    decathlon: 迪卡侬 decathlon
    uniqlo: 优衣库 uniqlo
    ikea: 宜家 宜家家居 ikea
    nitori: 宜得利 nitori
    tesco: 乐购 tesco
    whole-foods: 全食超市 whole~foods
    trader-joes: 缺德舅 trader~joe's trader~joes
    联华: 联华 联华超市 世纪联华
    华联: 华联 华联超市 北京华联
    苏果: 苏果 苏果超市
    胖东来: 胖东来
    家家悦: 家家悦
    天虹: 天虹 天虹超市
    中百: 中百仓储 中百超市
    京客隆: 京客隆
    三江: 三江购物 三江超市
    大统华: 大统华
    孩子王: 孩子王
    爱婴室: 爱婴室
  convenience_store:
    7-eleven: 7-11 711 7-eleven 7eleven seven~eleven 七十一便利店 711便利店 7-11便利店 小七 统一超商 柒一拾壹
    familymart: 全家 全家便利店 全家便利商店 familymart family~mart
    lawson: 罗森 罗森便利店 lawson
    hi-life: 莱尔富 hi-life
    ok-mart: OK超商 okmart
    circle-k: OK便利店 circle~k
    美宜佳: 美宜佳
    便利蜂: 便利蜂
    喜士多: 喜士多
    红旗连锁: 红旗连锁 红旗超市
    天福: 天福便利店
    十足: 十足便利店
    唐久: 唐久 唐久便利
    见福: 见福便利店
    易捷: 易捷 易捷便利店
    昆仑好客: 昆仑好客
    良品铺子: 良品铺子
    来伊份: 来伊份
    三只松鼠: 三只松鼠
    零食很忙: 零食很忙
    赵一鸣: 赵一鸣零食
    好想来: 好想来
  drugstore:
    watsons: 屈臣氏 watsons watson's
    mannings: 万宁 mannings
    sephora: 丝芙兰 sephora
    sasa: 莎莎 sasa
    cosmed: 康是美 cosmed
    poya: 宝雅 poya
    matsukiyo: 松本清 matsukiyo
    tomods: Tomod's tomods 三友药妆
    olive-young: Olive~Young 欧利芙洋
    harmay: HARMAY
    the-colorist: 调色师
    innisfree: 悦诗风吟 innisfree
    kkv: KKV
    日药本铺: 日药本铺
    娇兰佳人: 娇兰佳人
    妍丽: 妍丽
    龙丰: 龙丰 龙丰药房
  pharmacy:
    同仁堂: 同仁堂
    老百姓大药房: 老百姓大药房 老百姓药房 老百姓药店
    益丰: 益丰 益丰大药房 益丰药房
    大参林: 大参林
    一心堂: 一心堂
    海王星辰: 海王星辰
    国大药房: 国大药房
    漱玉平民: 漱玉平民
    健之佳: 健之佳
    华氏: 华氏大药房
    雷允上: 雷允上
    胡庆余堂: 胡庆余堂
    张仲景大药房: 张仲景大药房
    大树药局: 大树药局
    杏一: 杏一药局
    丁丁药局: 丁丁药局
    余仁生: 余仁生
    位元堂: 位元堂
    cvs: CVS
    walgreens: Walgreens
  cafe:
    starbucks: 星巴克 starbucks 星爸爸
    luckin: 瑞幸 瑞幸咖啡 luckin
    cotti: 库迪 库迪咖啡 cotti
    manner: Manner manner咖啡 manner~coffee
    costa: Costa 咖世家
    tims: Tims 天好咖啡 tim~hortons
    peets: 皮爷 皮爷咖啡 peet's peets
    m-stand: M~Stand mstand
    seesaw: Seesaw
    arabica: Arabica 百分号咖啡
    blue-bottle: 蓝瓶咖啡 blue~bottle
    pacific-coffee: 太平洋咖啡 pacific~coffee
    nowwa: 挪瓦咖啡 挪瓦 nowwa
    lavazza: Lavazza 拉瓦萨
    louisa: 路易莎 路易莎咖啡 louisa
    cama: cama cama咖啡
    heytea: 喜茶 heytea
    nayuki: 奈雪 奈雪的茶 nayuki
    chagee: 霸王茶姬 chagee
    mixue: 蜜雪冰城 蜜雪 mixue
    coco: CoCo都可 coco奶茶 都可茶饮
    gong-cha: 贡茶
    chatime: 日出茶太 chatime
    lelecha: 乐乐茶
    幸运咖: 幸运咖
    茶百道: 茶百道
    古茗: 古茗
    沪上阿姨: 沪上阿姨
    茶颜悦色: 茶颜悦色
    一点点: 1点点 一点点奶茶
    书亦: 书亦烧仙草
    益禾堂: 益禾堂
    茉莉奶白: 茉莉奶白
    50岚: 50岚 五十岚
    清心福全: 清心福全
    迷客夏: 迷客夏
    可不可: 可不可熟成红茶
    春水堂: 春水堂
  restaurant:
    mcdonalds: 麦当劳 麦当当 金拱门 麦记 mcdonald's mcdonalds
    kfc: 肯德基 kfc 开封菜
    burger-king: 汉堡王 burger~king
    pizza-hut: 必胜客 pizza~hut
    dominos: 达美乐 domino's dominos
    papa-johns: 棒约翰
    subway: 赛百味 subway
    dicos: 德克士 dicos
    wallace: 华莱士
    tastien: 塔斯汀
    mos-burger: 摩斯汉堡 mos~burger
    shake-shack: Shake~Shack
    saizeriya: 萨莉亚 萨利亚 saizeriya
    yoshinoya: 吉野家 yoshinoya
    sukiya: 食其家 sukiya
    sushiro: 寿司郎 sushiro
    kura-sushi: 藏寿司
    genki-sushi: 元气寿司
    ajisen: 味千拉面 味千
    ichiran: 一兰拉面
    haidilao: 海底捞 haidilao
    din-tai-fung: 鼎泰丰
    cafe-de-coral: 大家乐
    fairwood: 大快活
    tsui-wah: 翠华 翠华餐厅
    tim-ho-wan: 添好运
    wagas: Wagas 沃歌斯
    呷哺呷哺: 呷哺呷哺 呷哺
    巴奴: 巴奴 巴奴火锅
    凑凑: 凑凑火锅
    西贝: 西贝 西贝莜面村
    太二: 太二酸菜鱼
    绿茶餐厅: 绿茶餐厅
    南京大牌档: 南京大牌档
    全聚德: 全聚德
    费大厨: 费大厨
    点都德: 点都德
    陶陶居: 陶陶居
    老乡鸡: 老乡鸡
    乡村基: 乡村基
    真功夫: 真功夫
    永和大王: 永和大王
    和府捞面: 和府捞面
    沙县小吃: 沙县小吃
    杨国福: 杨国福 杨国福麻辣烫
    张亮麻辣烫: 张亮麻辣烫
    袁记云饺: 袁记云饺
    庆丰包子铺: 庆丰包子铺
    八方云集: 八方云集
    谭仔: 谭仔 谭仔米线 谭仔三哥
    周黑鸭: 周黑鸭
    绝味: 绝味 绝味鸭脖
    紫燕: 紫燕百味鸡
  bakery:
    holiland: 好利来 holiland
    paris-baguette: 巴黎贝甜 paris~baguette
    breadtalk: 面包新语 breadtalk
    85c: 85度C 85°c 八十五度c
    tous-les-jours: 多乐之日
    wedome: 味多美
    ganso: 元祖 元祖蛋糕
    yamazaki: 山崎面包
    maxims: 美心 美心西饼
    saint-honore: 圣安娜 圣安娜饼屋
    kee-wah: 奇华 奇华饼家
    dairy-queen: DQ 冰雪皇后
    haagen-dazs: 哈根达斯
    稻香村: 稻香村
    鲍师傅: 鲍师傅
    泸溪河: 泸溪河
    幸福西饼: 幸福西饼
    杏花楼: 杏花楼
    知味观: 知味观
    凯司令: 凯司令
    仟吉: 仟吉
    原麦山丘: 原麦山丘
  market:
    pagoda: 百果园
    鲜丰水果: 鲜丰水果
    钱大妈: 钱大妈
    谊品生鲜: 谊品生鲜
    生鲜传奇: 生鲜传奇
    锅圈: 锅圈 锅圈食汇
  express_pickup:
    sf-express: 顺丰 顺丰速运
    zto: 中通 中通快递
    yto: 圆通 圆通快递
    sto: 申通 申通快递
    yunda: 韵达 韵达快递
    jt-express: 极兔 极兔快递
    deppon: 德邦 德邦快递
  bank:
    icbc: 工商银行 工行 中国工商银行 icbc
    ccb: 建设银行 建行 中国建设银行
    abc: 农业银行 农行 中国农业银行
    boc: 中国银行 中行 中银
    bocom: 交通银行 交行
    cmb: 招商银行 招行
    psbc: 邮储银行 邮政储蓄 邮政银行 邮储
    spdb: 浦发银行 浦发
    citic: 中信银行
    ceb: 光大银行
    cmbc: 民生银行
    cib: 兴业银行
    cgb: 广发银行
    hsbc: 汇丰 汇丰银行 hsbc
    hang-seng: 恒生银行
    standard-chartered: 渣打 渣打银行
    citibank: 花旗银行 citibank
    dbs: 星展银行 星展
    ctbc: 中国信托
    cathay-united: 国泰世华
    esun: 玉山银行
    fubon: 富邦银行 台北富邦
    平安银行: 平安银行
    华夏银行: 华夏银行
    北京银行: 北京银行
    上海银行: 上海银行
    宁波银行: 宁波银行
    台湾银行: 台湾银行
    农商银行: 农商银行 农商行
  gas_station:
    sinopec: 中石化 中国石化 sinopec
    petrochina: 中石油 中国石油 petrochina
    cnooc: 中海油
    shell: 壳牌
    esso: 埃索 esso
    caltex: 加德士 caltex
    cpc: 台湾中油 中油
  hardware_store:
    b-and-q: 百安居 b&q
    home-depot: 家得宝 home~depot
    特力屋: 特力屋
    振宇五金: 振宇五金
    小北百货: 小北百货
    日本城: 日本城
    红星美凯龙: 红星美凯龙
    居然之家: 居然之家
  bookstore:
    eslite: 诚品 诚品书店 eslite
    sisyphe: 西西弗 西西弗书店
    tsutaya: 茑屋 茑屋书店 tsutaya
    page-one: Page~One pageone
    kinokuniya: 纪伊国屋
    新华书店: 新华书店
    三联书店: 三联书店
    中信书店: 中信书店
    先锋书店: 先锋书店
    钟书阁: 钟书阁
    金石堂: 金石堂
    晨光: 晨光文具 晨光文具店
    九木杂物社: 九木杂物社
  pet_store:
    petsmart: PetSmart
    瑞鹏: 瑞鹏 瑞鹏宠物医院
  laundry:
    fornet: 福奈特 fornet
    ucc: UCC洗衣
    象王: 象王洗衣
  barber:
    qb-house: QB~House
    优剪: 优剪
    永琪: 永琪美容美发
    木北: 木北造型

# By id, the chains that do not sell what the others of their kind do.
specialists: ikea nitori muji miniso daiso decathlon uniqlo 孩子王 爱婴室

# Names of chains or kinds that are everyday words too. In a text they count only after one of `before`,
# or ahead of one of `after`.
everyday_words: >
  全家 小七 711 7-11 山姆 莎莎 物美 顶好 爱买 一田 大创 美心 元祖 绝味 西贝 翠华 天虹 妍丽 蜜雪 大家乐 大快活 好想来
  真功夫 孩子王 调色师 唐吉诃德 华莱士 路易莎 louisa subway manner 1点点 中行 交行 建行 工行 农行 招行 中银 中通 中油
  申通 圆通 顺丰 韵达 极兔 德邦 市场 菜鸟 邮政 士多 超商 药妆 馆子 卖场
before: 去 到 在 路过 经过 逛 趟 楼下 楼下的 门口 门口的 附近的 旁边的 对面的 那家 那个
after: 买 取 拿 寄 办 门口 附近 旁边 楼下 的时候 网点

# IANA zone: the cities, regions and one-zone countries in it. All of the mainland keeps Beijing time.
zones:
  Asia/Shanghai: >
    中国 国内 大陆 内地 中国大陆 北京 上海 天津 重庆 广州 深圳 杭州 南京 苏州 成都 武汉 西安 长沙 郑州 济南 青岛 沈阳
    大连 长春 哈尔滨 石家庄 太原 呼和浩特 合肥 福州 厦门 南昌 南宁 海口 三亚 贵阳 昆明 拉萨 兰州 西宁 银川 乌鲁木齐
    宁波 温州 绍兴 嘉兴 金华 义乌 台州 湖州 舟山 无锡 常州 南通 扬州 徐州 镇江 盐城 昆山 佛山 东莞 珠海 中山 惠州 汕头
    潮州 湛江 江门 泉州 漳州 烟台 威海 潍坊 淄博 临沂 洛阳 开封 唐山 保定 秦皇岛 大同 包头 宜昌 襄阳 株洲 岳阳 张家界
    九江 赣州 景德镇 芜湖 黄山 桂林 柳州 北海 绵阳 乐山 遵义 大理 丽江 西双版纳 敦煌 喀什 延吉 河北 山西 辽宁 吉林
    黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海 内蒙古 广西 西藏 宁夏 新疆
  Asia/Hong_Kong: 香港 九龙
  Asia/Macau: 澳门
  Asia/Taipei: 台湾 台北 新北 桃园 新竹 台中 台南 高雄 花莲 基隆 垦丁
  Asia/Tokyo: 日本 东京 大阪 京都 奈良 神户 横滨 名古屋 福冈 札幌 北海道 冲绳 那霸 广岛 仙台 镰仓 箱根
  Asia/Seoul: 韩国 南韩 首尔 釜山 济州 仁川 大邱
  Asia/Pyongyang: 朝鲜 平壤
  Asia/Ulaanbaatar: 乌兰巴托
  Asia/Singapore: 新加坡 狮城
  Asia/Kuala_Lumpur: 马来西亚 大马 吉隆坡 槟城 马六甲 新山 兰卡威
  Asia/Kuching: 沙巴 亚庇 古晋 仙本那
  Asia/Bangkok: 泰国 曼谷 清迈 普吉 芭提雅 苏梅 甲米
  Asia/Ho_Chi_Minh: 越南 河内 胡志明 岘港 芽庄 富国岛
  Asia/Phnom_Penh: 柬埔寨 金边 暹粒
  Asia/Vientiane: 老挝 寮国 万象 琅勃拉邦
  Asia/Yangon: 缅甸 仰光 曼德勒
  Asia/Manila: 菲律宾 马尼拉 宿务 长滩岛 薄荷岛
  Asia/Jakarta: 雅加达 泗水 万隆
  Asia/Makassar: 巴厘岛 峇里岛 龙目岛
  Asia/Brunei: 文莱
  Asia/Kolkata: 印度 新德里 德里 孟买 班加罗尔 加尔各答 金奈
  Asia/Kathmandu: 尼泊尔 加德满都 博卡拉
  Asia/Thimphu: 不丹
  Asia/Dhaka: 孟加拉 孟加拉国 达卡
  Asia/Colombo: 斯里兰卡 科伦坡
  Indian/Maldives: 马尔代夫 马累 马尔地夫
  Asia/Karachi: 巴基斯坦 伊斯兰堡 卡拉奇 拉合尔
  Asia/Kabul: 阿富汗 喀布尔
  Asia/Almaty: 哈萨克斯坦 阿拉木图 阿斯塔纳
  Asia/Tashkent: 乌兹别克斯坦 塔什干 撒马尔罕
  Asia/Bishkek: 吉尔吉斯斯坦 比什凯克
  Asia/Tehran: 伊朗 德黑兰
  Asia/Baghdad: 伊拉克 巴格达
  Asia/Dubai: 阿联酋 迪拜 杜拜 阿布扎比
  Asia/Qatar: 卡塔尔 多哈
  Asia/Riyadh: 沙特 沙特阿拉伯 利雅得 吉达
  Asia/Kuwait: 科威特
  Asia/Muscat: 阿曼 马斯喀特
  Asia/Jerusalem: 以色列 特拉维夫 耶路撒冷
  Asia/Amman: 约旦 安曼
  Asia/Beirut: 黎巴嫩 贝鲁特
  Asia/Tbilisi: 格鲁吉亚 第比利斯
  Asia/Yerevan: 亚美尼亚 埃里温
  Asia/Baku: 阿塞拜疆 巴库
  Asia/Vladivostok: 海参崴 符拉迪沃斯托克
  Asia/Irkutsk: 伊尔库茨克 贝加尔湖
  Asia/Novosibirsk: 新西伯利亚
  Europe/Istanbul: 土耳其 伊斯坦布尔 伊斯坦堡 安卡拉
  Europe/Moscow: 莫斯科 圣彼得堡 摩尔曼斯克
  Europe/London: 英国 英格兰 苏格兰 伦敦 曼彻斯特 伯明翰 爱丁堡 格拉斯哥 利物浦 利兹 牛津 剑桥 布里斯托 谢菲尔德
  Europe/Dublin: 爱尔兰 都柏林
  Europe/Paris: 法国 巴黎 里昂 马赛 尼斯 波尔多 图卢兹 戛纳
  Europe/Berlin: 德国 柏林 慕尼黑 法兰克福 汉堡 科隆 斯图加特 杜塞尔多夫 海德堡
  Europe/Amsterdam: 荷兰 阿姆斯特丹 鹿特丹 海牙
  Europe/Brussels: 比利时 布鲁塞尔
  Europe/Luxembourg: 卢森堡
  Europe/Zurich: 瑞士 苏黎世 日内瓦 伯尔尼 洛桑 巴塞尔
  Europe/Vienna: 奥地利 维也纳 萨尔茨堡
  Europe/Rome: 意大利 义大利 罗马 米兰 威尼斯 佛罗伦萨 那不勒斯 都灵 西西里
  Europe/Madrid: 西班牙 马德里 巴塞罗那 塞维利亚 瓦伦西亚
  Europe/Lisbon: 葡萄牙 里斯本 波尔图
  Europe/Athens: 希腊 雅典 圣托里尼
  Europe/Malta: 马耳他
  Europe/Copenhagen: 丹麦 哥本哈根
  Europe/Stockholm: 瑞典 斯德哥尔摩 哥德堡
  Europe/Oslo: 挪威 奥斯陆 卑尔根 特罗姆瑟
  Europe/Helsinki: 芬兰 赫尔辛基
  Atlantic/Reykjavik: 冰岛 雷克雅未克
  Europe/Warsaw: 波兰 华沙 克拉科夫
  Europe/Prague: 捷克 布拉格
  Europe/Budapest: 匈牙利 布达佩斯
  Europe/Belgrade: 塞尔维亚 贝尔格莱德
  Europe/Zagreb: 克罗地亚 萨格勒布
  Europe/Bucharest: 罗马尼亚 布加勒斯特
  Europe/Sofia: 保加利亚 索非亚
  Europe/Kyiv: 乌克兰 基辅
  Europe/Minsk: 白俄罗斯 明斯克
  Europe/Tallinn: 爱沙尼亚 塔林
  America/New_York: >
    纽约 美东 美国东部 华盛顿 华盛顿特区 波士顿 费城 迈阿密 奥兰多 亚特兰大 匹兹堡 巴尔的摩 新泽西 夏洛特 曼哈顿 普林斯顿
  America/Detroit: 底特律 安娜堡
  America/Chicago: 芝加哥 美国中部 休斯顿 休斯敦 达拉斯 奥斯汀 新奥尔良 明尼阿波利斯 圣路易斯 纳什维尔
  America/Denver: 丹佛 盐湖城 黄石公园
  America/Phoenix: 凤凰城 菲尼克斯
  America/Los_Angeles: >
    洛杉矶 美西 美国西部 加州 加利福尼亚 旧金山 三藩市 硅谷 矽谷 湾区 圣何塞 尔湾 圣迭戈 西雅图 华盛顿州 波特兰 拉斯维加斯
  America/Anchorage: 阿拉斯加 安克雷奇
  Pacific/Honolulu: 夏威夷 檀香山 火奴鲁鲁
  America/Toronto: 多伦多 渥太华 蒙特利尔 魁北克 滑铁卢
  America/Vancouver: 温哥华
  America/Edmonton: 卡尔加里 埃德蒙顿 班夫
  America/Winnipeg: 温尼伯
  America/Halifax: 哈利法克斯
  America/Mexico_City: 墨西哥城
  America/Cancun: 坎昆
  America/Havana: 古巴 哈瓦那
  America/Panama: 巴拿马
  America/Costa_Rica: 哥斯达黎加
  America/Bogota: 哥伦比亚 波哥大
  America/Lima: 秘鲁 利马 库斯科
  America/Caracas: 委内瑞拉
  America/La_Paz: 玻利维亚
  America/Santiago: 智利
  America/Sao_Paulo: 圣保罗 里约 里约热内卢 巴西利亚
  America/Argentina/Buenos_Aires: 阿根廷 布宜诺斯艾利斯
  America/Montevideo: 乌拉圭
  Australia/Sydney: 悉尼 雪梨 堪培拉
  Australia/Melbourne: 墨尔本
  Australia/Brisbane: 布里斯班 黄金海岸 凯恩斯
  Australia/Adelaide: 阿德莱德
  Australia/Perth: 珀斯 伯斯
  Australia/Darwin: 达尔文
  Australia/Hobart: 霍巴特 塔斯马尼亚
  Pacific/Auckland: 新西兰 纽西兰 奥克兰 惠灵顿 基督城 皇后镇
  Pacific/Fiji: 斐济
  Pacific/Guam: 关岛
  Pacific/Saipan: 塞班
  Pacific/Palau: 帕劳 帛琉
  Pacific/Tahiti: 大溪地
  Africa/Cairo: 埃及 开罗 卢克索
  Africa/Casablanca: 摩洛哥 卡萨布兰卡 马拉喀什
  Africa/Tunis: 突尼斯
  Africa/Algiers: 阿尔及利亚
  Africa/Lagos: 尼日利亚 拉各斯
  Africa/Accra: 加纳
  Africa/Addis_Ababa: 埃塞俄比亚 亚的斯亚贝巴
  Africa/Nairobi: 肯尼亚 内罗毕
  Africa/Dar_es_Salaam: 坦桑尼亚
  Africa/Luanda: 安哥拉
  Africa/Johannesburg: 南非 约翰内斯堡 开普敦
  Indian/Mauritius: 毛里求斯
  Indian/Mahe: 塞舌尔

# Countries whose cities stand under several zones. They may come ahead of a city: 美国纽约.
countries: 美国 加拿大 澳大利亚 澳洲 俄罗斯 巴西 墨西哥 印尼 印度尼西亚 蒙古 马来西亚 中国

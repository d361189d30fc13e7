# What only looks like a time. Entries are regular expressions over normalised text, parted by spaces;
# \x20 is a space inside one.

# Nothing inside these is ever a time.
masks:
  - 《[^《》\n]{0,40}》 〈[^〈〉\n]{0,40}〉 https?://[!-~]+ (?:叫做?|名叫|名字是|备注)[“「"][^“”「」"\n]{1,12}[”」"]
  - 周一围(?![棋绕观]) 周六福(?![利州建田]) 周天成(?![都绩]) 每日优鲜 每日坚果 每日黑巧 每日鲜语 每日一[句题练] 今日头条 今日说法 明日方舟 明日之[后子星]
  - 天天向上 天天快递 天天基金 天天酷跑 天天果园 月月舒 月月红 年年有[余鱼] (?<![十午晚])一点一?点
  - 7-11(?![号日点0-9]) 7天酒店 七天酒店 [7七]天连锁
  - '[7七]天无理由 24小时(?=便利|药|营业|书|健身|热水|自助) 半天妖 十月稻田 十月妈咪 十月结晶 五月天(?![气热]) 五月花(?![了的])'
  - 一天到晚 从早到晚 一年到头 一年四季 三天打鱼 两天晒网 朝九晚[五六] 一时半会儿? 总有一天 有朝一日 半斤八两 说三道四
  - 零点乐队 昨日重现 [两三]点水(?=[旁的加]) 三点式 [两三]点一线 一五一十 (?<![月十])[一两二三四五六七]日游
  - 下午茶 后天(?=性|的努力|养成|形成) 早稻田 (?:早上|上午|中午|下午|晚上)好(?=[^\u4e00-\u9fff]|[呀啊哇]|$)
  - 赶明儿(?=有空|有时间|得空|闲|有钱|有机会) 三伏贴 三九(?=感冒|胃泰|医药|贴|集团) 半夜鸡叫 今朝有酒
  - (?<=[是叫找给跟和])周[一三四五][强伟军峰华民林波鸣凡龙斌杰](?=[,。;!\x20的说]|老师|教授|$)
  - 工作日(?=[志记报程]) 疯狂星期四 [一二三四五六七八九1-9]年级 周末愉快 夜来香 半边天 明天见(?=[^\u4e00-\u9fffa-z]|$)

shared:
  - &clause_start '(?:^|[,.;:!?。、…~\n(\x20])'
  - &clause_end '(?:$|[,;!?。、…~\n)]|\.(?!\d))'
  - &request
    - (?:的时候|那天|当天|左右)?[你就再要得]{0,2}(?:提醒|叫我|叫醒|喊我|催我|通知我|告诉我|记得|记着|别忘|不要忘|remind)
  - &asked '提醒我 叫我 喊我 记得 记着 别忘了 别忘 remind\x20me'
  - &time_before
    - (?:[今明后昨前每当那]天|[今明后昨]儿个?|[今明后昨每听]日|[上中下晌正]午|[今明昨每傍当听][早晚]|[早晚]上|[凌早清]晨|[半深午今]夜|夜里)的?
    - (?:周|星期|礼拜)[一二三四五六日天末1-7]的? [0-9一二三四五六七八九十][号日] 工作日 [今明去每后]年的? 每个?月的? (?:day|tomorrow|tonight)
  - &time_after
    - '[上中下]午 [早晚]上 凌晨 傍晚 早晨 [早晚]?[0-9一二两三四五六七八九十]{1,3}[点:] \d\d?\x20?[ap]m'
    - 那天 当天 这天 那一天 之前 以前 前(?![台端面排]) 的时候 开始 为止 截止 到期 过期 起(?!床) \(?(?:周|星期|礼拜)[一二三四五六日天]
  - &scheduled
    - '(?:[改挪推调换定约排]|提前|推迟|延期?)[到在成至为] 约了 约的是? 截止到? 截至 最晚 最迟 直到 从'
    - 'ddl是?:? deadline是?:? 时间是?:? 日期是?:? 生日是? 纪念日是? 到期日?是?:?'
  - &measure
    - 公?[斤里] 公分 [千毫]?[克升米] 厘米 平米? 平方 [吨磅度寸尺码倍折万亿岁] 块(?!儿) 元 毛(?![巾衣]) 美元 美金 [片粒颗] 个百分点 % ‰
    - (?:kg|km|cm|mm|ml|mg|mmol|[gmlwkvx])(?![a-z])
  - &counter
    - '[个位名只条件张本份瓶盒袋包箱杯碗台辆套间双支根把部页层楼人次回遍趟节门道篇期届级班路栋室桌顿口斤]'

# for: rules by name, words, or symbol:word.
# never_after, never_before: it is no time after or before any of these.
#   A single character in never_before counts only as a word of its own: 米 does, 米粉 does not. One in
#   a look-ahead always counts.
# only_after, only_before: it is a time only after one of the first, or before one of the second.
# unless_after: after one of these, the guard does not apply.
guards:
  # The numeral in 下周五点名 is the weekday's.
  - for: spoken_hour day_of_month numbered_month
    never_before: (?<=[周期拜][一二三四五六].)(?![钟半])

  # A size: 7号半.
  - for: day_of_month
    never_before: 半(?![夜天])

  # The 份 of 份子钱 is no part of the month.
  - for: 月份
    never_before: 子钱 (?=子[随给出收花]) 额(?![度外])

  # Clock times
  - for: bare_hour
    never_before: (?<=[^十]二点)[一二三四五六七八九](?![十分刻起定])
  - for: bare_hour bare_one_o_clock one_hour_or_the_next
    never_before:
      - (?<=的[两三四]点)[^提给写]{1,2}(?:建议|意见|要求|想法)
      - 小?建议 意见(?!反馈) 看法 要求 想法 体会 感想 心得 原因 理由 问题(?!复盘) 毛病 好处 坏处 优势 不足 区别
      - 不同 共识 启示 疑问 经验 教训 希望 注意事项 内容(?!评审) 收获 结论 原则 思考 感受 说明(?!会) 特点 优点
      - 量表(?![格带盘]) [计评]分[制法] 定位法 测[温光]法 安全带 共线
      - 反馈(?!会) feedback comments? concerns? ideas? tips? suggestions?
      - 缺点 补充 改进 [重主]要的?(?:原因|问题|内容) 需?要注意 很重要 之间的?距离 积分 经验值 伤害 血量
      - (?<=(?<![还没])有.点)(?![的半钟多])
    unless_after: '[上中下]午 [早晚]上 凌晨 傍晚 [今明][早晚]'
  - for: bare_hour bare_one_o_clock one_hour_or_the_next
    never_before:
      - '[0-9零一二三四五六七八九]{1,3}(?:公?[斤里]|公分|[千毫]?[克升米]|厘米|平|[吨磅度寸倍折万亿元片粒%版]|块(?!儿)|个?(?:小时|月|百分点)|个(?:点|亿|基点)|的?视力|[,。;!]|$)'
    never_after:
      - '第 以下 下面 如下 (?<![还没])有这么 (?:总结|归纳|强调|补充|列|提|写|说|讲)了'
      - '(?:总结|归纳|强调|补充) (?<![天儿周])这 (?:涨|跌|扣|加|掉)了'
  - for: clock_time
    never_after: (?<![天儿周])这
  - for: clock_time
    never_before: 档 方向
    never_after: '(?:[家个只款]|名字?)叫做? 叫做'
  - for: one_hour_or_the_next one_day_or_the_next one_month_or_the_next
    never_after: 周 星期 礼拜
  - for: bare_one_o_clock
    never_before: '儿 .{0,4}[都也][没不别] [事钱盐糖水] 东西 事情 小事 心意'
    never_after: '(?<![今明昨每傍当听一])[早晚]'
    only_after:
      - [*time_before, *scheduled, *clause_start, *asked]
      - '点半?[到至] 不对 (?<![就但可还])是 大概 大约'
    only_before: [*request, '左右 之前 以前 的时候 以后 之后 准时 [到至].{1,3}点 开会 出发']
  - for: on_or_about_the_hour
    never_before:
      - '(?<=正)(?=[好式在常]) (?<=整)(?=[理改合个]) (?<=[来过])(?![钟,。\x20]|$|提醒|叫我|的时候)'
      - '(?<=多)(?=[喝吃买带穿拿放做加少])'
    never_after: '[早晚快慢好多少大小高低买吃喝加放带](?<![今明昨每傍][早晚])'
  - for: half_past
    never_before: '个?小时 个?钟头 个月 [斤片瓶袋]'
  - for: minutes_past hour_less_minutes
    never_before: '(?<=钟)(?:后|以后|之后) (?<=分)之 (?<=十分)(?:重要|要紧|关键|感谢|必要|明显|清楚|难得|满意|困难|危险|有用)'
  - for: minutes_with_no_unit few_minutes_with_no_unit
    never_before: [*measure, '[个位名号层楼路人桌] (?<=过[一两二三])[遍下次轮过] [零一二三四五六七八九十] (?<=十一)(?:[起定直]|块儿)']
  - for: marks_with_no_unit
    only_after: '[上下晏]昼 朝早 夜晚 听[日朝晚]'
    never_before: [*measure, *counter, '[十起定]']
  - for: the_same_time
    only_after: [*time_before, '[周年月]的?']
  - for: written_hour
    never_before: '[间期代候尚装速蔬差]'
    only_after: [*time_before, *clause_start, *scheduled, *asked, '[到至于-]']
    only_before: [*request, '[0-9零一二三四五十]{1,3}分 整 (?<=\d\d时)']
  - for: 时
    never_after: '(?<![十午晨上])一'
  - for: hour_off_the_dial digital_time_off_the_dial day_off_the_month weekday_off_the_week
    never_before: [*measure, '[0-9零一二三四五六七八九] [线楼床栋房]']
    only_after: '[今明后]天 [上下]午 [早晚]上 [今明][早晚] [改挪][到成] 个月'
    only_before: [*request]
  - for: digital_time
    never_before: '的?比例 比例 的?比分 [赢输胜负] 战胜 险胜 领先 落后 稀释 兑水 配比 的?模型'
    never_after: '(?:比分|比例|配速|成绩|用时|时长|比例尺|配比|按照?)[是为]?:? [a-z]{2}: [赢输]了'
  - for: hour_less_a_few
    never_before: [*measure, *counter]
  - for: four_figure_time
    never_before: [*measure, *counter, '(?=[号房年的]) 航班 包[间厢] 会议室']
    only_after: [*time_before]
  - for: part_with_figure near_day_with_figure
    only_before:
      - [*request, *clause_end]
      - '(?<=\.\d\d)(?![0-9元块斤公%折]) (?<=\d)\x20 (?<=[早晚][六七八九])的?课'
    never_before: [*measure, *counter, '[点时:] (?<=一)']
    never_after: '(?:血糖|血压|体温|体重).{0,4}'
  - for: dotted_time_before_request
    only_before: [*request]
  - for: english_hour
    never_before: [*measure, '[0-9:.]\d (?:st|nd|rd|th)']
  - for: short_part_after_day
    never_before:
      - '[饭餐点会安退到班自高宴些了就市茶操读课报教孕期熟睡起走来回去上晨间跑宵景盘练] 一[点些会]'
      - '半个?小时 [0-9一两二三四五十]+个?(?:分钟|小时)'
    only_after:
      - '(?:周|星期|礼拜)[一二三四五六日天末1-7] [0-9一二三四五六七八九十][号日] [今明后昨每当]天'
      - '[今明后昨]儿个? [卅节] 三十 [初廿][一二三四五六七八九] 除夕 中秋 冬至 七夕'

  # Near days: their characters also end and begin other words.
  - for: near_day:明 明后天 明天 明儿 明日 明个 明年
    never_after: '(?<![最])[聪清透发文声光黎昆] (?<![份保住驶生产签可作业婚格])证'
  - for: near_day:明 明儿 明年 明后天
    never_after: '[小阿]'
  - for: 明天 今天 后天 昨天 前天
    never_before: '天(?![气亮黑坛津安门河然猫台文])'
  - for: 明儿 后儿 今儿 前儿
    never_before: '[子童媳女科歌]'
  - for: 明日 后日 前日 今日 本日 当日 次日
    never_before: '期 (?<=[明后前]日)[本子常](?![来月周人])'
  - for: 今天 今年
    never_after: '[如至当现]'
  - for: 后天 后儿 后日 后年 后个 near_day:后
    never_after: '(?<![所可])以 (?<![不跳错])过 (?<![虽既当果居])然 [之最随今往饭课先落背身] [0-9一两三四五六七八九十]个?(?:天|周|月|年|小时|分钟) 下班'
  - for: 前天 前儿 前日 前年 near_day:前
    never_after: '[提之目从当眼面睡饭生空点号底] (?<![所可])以 (?:周|星期|礼拜)[一二三四五六日]'
  - for: near_day:前 near_day:后 near_day:听 near_day:琴 near_day:寻
    only_before: '晚(?![饭餐会安点了自]) (?<=听)[朝早](?![间教报])'
    never_after: '[0-9点号天一二三四五六日班钢弹练收想爱去]'
  # The 后 of 收摊后晚上九点 ends the words before it.
  - for: near_day:前 near_day:后
    never_before: '(?<=[\u4e00-\u9fff].)(?<![我们得].)晚上'
  - for: near_day_with_clock
    only_after: [*clause_start, *asked, *scheduled, '[我你们]']
  - for: 今朝 明朝
    only_before: '[上中下]午 [早晚]上 [上下]半天 夜[里头到]'
  - for: 明朝 near_day_with_part
    never_before: '(?<=明朝)(?:那些|的|历史|皇帝|[末初]年|时期)'
  - for: 黑了
    only_after: '[今明后]儿个?'
  - for: near_day_with_part
    never_before: '(?<=早)餐 (?<=晚)餐'
  - for: 去年
    never_after: '[过失回出上下要想]'
  - for: 去年 上一年 下一年 本年 来年 今年 明年 后年 前年 转年 出年 旧年
    never_before: '[糕货轻龄级薪] [会检审卡费假夜](?=$|[,。的是在])'
  - for: 来年 出年 转年 旧年
    only_after: [*clause_start, *asked]
  - for: 那天 当天 当日 同天 同一天
    only_before: [*request, '的?(?:[上中下]午|[早晚]上|凌晨|傍晚|一早|[0-9一二两三四五六七八九十]{1,3}[点:])']
  - for: 头一天 头天
    never_after: 月的?
  - for: 次:期
    only_before: [*clause_end]
  - for: 后一天
    never_after: '最'
  - for: following_day:隔天
    only_before: '(?:一早|再)'

  # Parts of the day
  - for: 下午 上午 晚上 早上 中午
    never_after: '(?<![周期拜十初五六月七八万统])一 整个?'
  - for: 下午 上午 中午
    never_before: '[饭餐]'
  # The 上 of 今晚上课 belongs to the verb.
  - for: near_day_with_long_part
    never_before: '(?<=[早晚]上)(?:香(?![港蕉菜水肠])|[坟课线传]|[夜晚]?班(?![车级里会主])|交(?=材料|作业)|架|门(?![诊口禁票]))'
  - for: 起床时 早饭时 早餐时 吃早饭时 上班时 午饭时 放学时 晚饭时 晚餐时 吃晚饭时
    never_before: (?=间)
  - for: 晚上 早上
    never_before: '(?<=早上)班(?![车级里会主])'
  - for: 一早 一早儿 一早上 一大早 一下班 一上班 一起床
    never_after: '(?:周|星期|礼拜|[十初五六])'
  - for: 起床 睡醒 醒来 上班 放学
    never_after: '[不没] 叫我 喊我 提醒我 (?<![周期拜])[一早晚马]'
    only_before: [*request]
  - for: 早起
    only_before: [*request, '[0-9五六七八九]点']
  - for: 白天 夜里 夜间 深夜 夜晚 晚间 日间 早间 午间 黎明 黄昏 天亮 天黑 午休 午后 正午 午前 破晓 收工 黑介 morning evening night
    never_before: '新闻 模式 食堂 恋 床 枕'
    only_after: [*time_before, *asked, *scheduled, 'this every mon tue wed thu fri sat sun']
    only_before: [*request, *time_after, *clause_end, '每 时 以后 之后 后 [把给去]']
  - for: 快下班 临下班
    never_before: 了
  - for: 下班
    never_after: '[没不才刚] 正常 准时 提前 几点 (?<![周期拜])一 (?<![早晚马])上 [问查看催等]'
    never_before: '[车机级长主晚早] 了 高峰 时间是 很晚'
  - for: 睡前
    never_before: '故事 读物'
    never_after: '午'
  - for: 早晚
    never_before: '温差 高峰 [会得要都]?(?:出事|完蛋|的事) (?=[会有凉冷])'
  - for: 三餐 一日三餐 三顿饭
    only_before: [*request, '[前后]']

  # Weeks and months
  - for: which:下 which:下下 which:下一
    never_after: '(?<![周期拜十初万统])一 [楼底剩留乡手私线零属眼] (?<![忘惦登笔日])记 记录'
  - for: which:上 which:上上 which:上一
    never_after: '[早晚马加楼网线路身手街墙桌车班赶碰遇配]'
  - for: which:本 which:今 which:当 which:呢 which:次
    never_after: '[一两几这那基日课书版笔绘原根成每如至事账]'
  - for: which:当 which:次
    only_before: '月'
  - for: which:呢
    only_before: '个'
  - for: 拜
    only_before: '[一二三四五六]'
    never_after: '[礼拜跪]'
  - for: 周
    never_before: '[岁年边围转]'
  - for: relative_week
    never_before: '(?<=周)[报刊总] (?<=[问找催叫系谢]下周)(?:老师|经理|师傅|医生|先生|女士|阿姨|姐|哥)'
  - for: 周日:天 周日:日
    never_before: '(?<=天)(?:气|然气|天(?!气)) (?<=\x20[日天])(?=[\u4e00-\u9fff])(?![上中下早晚]) (?<=日)(?:[程期]|报(?![到名销])|语课)'
  - for: weekdays_of_a_week each_date every_other_weekday
    never_before:
      - (?<=[周期拜]一)(?:定(?![个好闹机票位])|起(?![床来飞,每]|[早晚]上|[上下]午)|直|共|般|样|块儿?|整[周天]|些|切)
      - (?<=[周期拜][一二三四五六1-6])(?:[次回趟遍](?![家来去老国公电复])|个(?![人税]))
  - for: weekdays_of_a_week bare_weekdays each_date
    never_before: (?<=[四六])级
  - for: further_weekday weekdays_in_figures
    never_before: [*measure, '[个位号点:月楼天人级院面轮期] 分钟 小时 (?<=一)[起定] (?<=日)[本语记料]']
  - for: weekdays_with_no_week
    never_before: [*measure, *counter, '[点号月年天周分万千百十折线0-9]']
    never_after: '[第周期拜0-9a-z月年初]'
    only_after: [*clause_start, *asked, '[逢每]']
    only_before: '的?(?:[上中下]午|[早晚]上|傍晚|[早晚]?[0-9一二两三四五六七八九十]{1,3}[点:])'
  - for: bare_weekdays
    never_after:
      - '(?<![万统五六十月周期拜])[一两半] 叫做? 姓 第. [老小]'
  - for: sun sat mon wed tue thu fri
    only_after: [*asked, 'next this last every on by and 周 星期 礼拜']
    only_before: [*request, *time_after, 'morning afternoon evening night at']
  - for: nth_day nth_week
    only_after: '[月年]份?的? 季度的?'
  - for: nth_day
    never_after: '(?:年)的?'
  - for: relative_month
    never_before: '(?=[饼亮嫂]|子中心)'
  - for: bare_month
    never_before:
      - '[龄饼亮嫂]'
      # An age, unless the month is plainly the calendar's: 下个月, 五月份, 明年三月.
      - '(?<![上下这本]个月)(?<![上下这本]月)(?<!份)(?<!年.月)(?<!年..月)(?:大的|的?宝宝)'
      - '大'
    never_after: '第'
  - for: every_month_on_number lunar_day_by_number
    never_before: '[号日]'
  - for: month_and_day_with_no_unit every_month_on_number lunar_day_by_number
    never_before:
      - *measure
      - '[个位名人件次] [点:天周月0-9百千几] 分钟 小时 (?<=月一)[起定直共般样些] [一二三四五六七八九十](?![一二]?[点起定])'
  - for: edge:中 edge:头 edge:初 edge:终 edge:底 edge:尾 edge:末
    never_before:
      - '(?<=中)[午秋旬药医心学考国介间奖] (?<=头)[发疼痛晕一条] (?<=初)[中试审稿步诊恋] (?<=终)[于奖总]'
      - '(?<=底)[薪下] (?<=尾)[款号]'
  - for: edge_of_year stretch_of_month
    never_after: '[0-9两三四五六七八九十几半]个?(?<![点周期拜].) [青中老少童满]'
  - for: 年前 年后
    never_after: '[0-9零一二两三四五六七八九十百几半多今明去过]'
  - for: day_of_month days_sharing_a_unit one_day_or_the_next day_in_a_decade
    never_before:
      - '[楼栋幢院馆厅门口窗柜床房桌车机位键池色码粉针坑库仓圈箱](?![诊店票试租贷险检])'
      - '[^开上接搬装收换修买取擦订][柜箱桌椅架炉]'
      - '[档摊铺台灶梯棚厂塔船井罐泵锅缸闸岗牌] 站(?![会岗])'
      - 店(?![庆里]) 摊位 铺位 展位 机位 展厅 档口 大棚 泊位 技师 机组 风机 塔吊 钢筋 电机 锅炉 产线 生产线 工位 工地 地块 文件(?![要得]) 窗 球台 包房 病人 患者 候选人 嘉宾
      - 柜子 桌子 窗口 房间 床位 仓库(?!盘) 门口 院子 楼[下上道] 车间 线(?![上下][会课开考面办])
      - 电池 干电池 充电电池 地铁 出口 入口 站台 航站楼 登机口 会议室 教室 诊室 病[房床] 包[间厢] 车[厢位] 选手 球[员衣场] 公路 汽油 货架 螺丝 字体 宿舍 单元 场地 考场 电梯 口红 快递柜 的?[鞋球] 风球 (?<=日)[元语游均]
    never_after:
      - '第 [路街巷弄道村栋楼] 胡同 (?:编|型|尺|房间?|座位?|学|工|门牌|车位|柜子|球衣|序|色)号?[是为]'
      - '[穿戴] [住位]在 (?:戒指|戒圈|尺寸|鞋子?|衣服|球衣)是 排到?了 挂的?是? 拿到?了 (?<![a-z])[a-z#]'
  - for: 号:日
    never_before: '(?<=[一两]日)[三两一]'
  - for: date_in_figures
    never_before:
      - *measure
      - '[一每/]\x20?[斤个瓶盒包袋件份杯升米] [个天年月倍星分秒的]?(?:版本|评分) 个?(?:小时|分钟|月)'
      - '[个天年倍星分秒杯勺] [a-z]{1,3}(?![a-z])(?<!ddl)(?<!at)(?<!due) 的?[人水量]'
    never_after:
      - '[a-z¥$#=*+](?<!ddl)(?<!\bon)(?<!\bby)(?<!due)'
      - '(?:版本|价格?|卖|花了|体重|体温|血糖|视力|评分|绩点|利率|汇率|油价|比分|身高|得分|尿酸|升级|更新|涨|降|跌|[单原进售]价|一共|总共|只要|才)[是为到了成]?:?'
      - '(?:空腹|餐后|[左右]眼) (?:血糖|视力|糖化)[^,]{0,5},'
    only_after:
      - [*clause_start, *scheduled, *asked, *time_before]
      - 'on by due 农历 阴历 阳历 \d[到至~-] 我们? 不对'
    only_before:
      - [*request, *time_after]
      - '[到至~-]\d [去要交出回给把] 生日 的(?:机票|飞机|火车|高铁|航班|票|会)'
  - for: bare_lunar_day
    never_before:
      - '的?(?:学生|孩子|数学|英语|语文|物理|化学|课|班) 年级 [上下]册 了 毕业 [0-9一二三四五六七八九十]*班'
    never_after: '[上读念升叫教] 今年'
    only_after: [*time_before, '[农阴旧]历的? 每逢? 逢 每到']
    only_before: [*request, *time_after, '[去回要给] 上香 烧香 吃素 拜 开[工业门] 上班']
  - for: day_of_new_year
    never_after: '[今明去后前0-9]'
  - for: day_around_new_year
    never_after: '[今明去后前每那当整全半0-9一二两三四五六七八九十几][大新]?(?<![点周期拜]..)'
    never_before: [*measure, *counter, '[天周月点号0-9百千多]']
  - for: date_in_eight_figures
    never_before: [*measure, *counter, '[a-z的.号]']
    only_after: [*clause_start, *scheduled, *asked]
  - for: 春天 夏天 秋天 冬天 开春 暑假 寒假 q1 q2 q3 q4
    only_after: [*asked, '[今明去后前每]年的? 这个 上个']
    only_before: [*request, '之?前 的时候 期间 每 我?都?(?:有|做|干|去|说|记|安排).{0,3}[啥什哪]']

  # Festivals that are also numbers, names, weather or food.
  - for: 十一 五四 三八 七一 八一 520 618 五二零 六一八 小雪 大雪 雨水 小满 白露 三九 进九 入九 交九 出九 元宵 破五 尾牙 跨年 新春 重阳 打春 黑五
    never_before: [*measure, '[点月号日个:]']
    never_after: '[下和跟给找叫问见是有第] [0-9一二三四五六七八九.]'
    only_after: '每年的? [今明去]年的?'
    only_before:
      - *request
      - '那天 当天 节 假期 长假 小长假 黄金周 放假 期间 那几天 之前 前(?!台) 的时候'
      - '(?:前后|以后|之后|过后|一过)|(?:开始|该|就)?(?:[采摘腌酿祭割]|种(?!草)|播种|插秧|施肥|追肥|打[核枣药]|收[麦稻割]|晒[秋谷]|登高|封[山河])'
      - '(?<=白露|重阳|破五|尾牙|打春)(?:[去回吃喝包煮炖收打带陪]|[早晚]上|[上中下]午) (?<=元宵)(?:吃汤圆|[看赏]花?灯|晚上) (?<=跨年)(?:去|晚上)'
      - '(?<=十一)(?:[去回要]|有什么|我) (?<=^..)$'
  - for: 数九 三九 进九 入九 交九 出九
    never_before: [*measure, *counter, '[点月号十百千] 寒[天冬]']
  - for: 入伏 中伏 出伏 二伏 数伏 头伏
    never_before: '[特笔击案]'
  - for: after_holiday
    never_before: '(?<=[伏九]以后) (?<=[伏九]之后) (?<=[伏九]后)'
  # The 节 of 中秋节前 is the festival's own.
  - for: 节前 节之前
    never_after: 中秋 国庆 清明 端午 元宵 重阳 劳动 儿童 教师 圣诞 万圣 感恩 母亲 父亲 情人 七夕 腊八 妇女 中元 五一 十一 元旦
  - for: 节前 节后 节之前 节后回来
    never_after: '[季环章细调关情音字小时这那每几0-9一二两三四五六七八九十](?<![周期拜].)'
    only_after: [*clause_start, *asked, *scheduled, '[我们等在赶得要是]']
    only_before: '再 第一 最后一 上班 回来 [要得把给] 一定 必须'
  - for: 放假前 放假之前 假期前 假期之前 假期后 假期结束 假期结束后 假期回来 放完假
    never_after: '[寒暑年婚产病] 孩子们? 学校 学生'
  - for: 五一 六一
    never_before: [*measure, '[斤个瓶盒包袋件份杯箱]']
  - for: 五一 六一 三月三 二月二 八月十五
    never_before: '[0-9一二三四五六七八九十](?![一二]?点) [号日月点路] 广场 大道'
    never_after: '[0-9一二三四五六七八九十周期拜块毛元点] [阳公新国农阴旧]历的?'
  - for: 年三十 年卅
    never_after: '[今明去后前每0-9一二两三四五六七八九十半]'
    never_before: [*measure, '[一二三四五六七八九](?![点起])']
  - for: festival_day
    never_before:
      - '快乐 [树帽粥蒜] 老人 礼[物盒品] 联欢 晚会 [路街] 上河图 档 是怎么 的由来 的来历 (?<=过年)[会检]'
      - '主题 装饰品?(?![一好]) 海报 贺卡 (?:活动|布置|促销|值班)(?:方案|表|物料|清单|预算|的(?!时候|话|那|人))'
    never_after: '(?<![老小])[王李张刘陈杨赵黄吴徐孙]'

  # Lengths
  # The 一刻 of 两点一刻闹钟 belongs to the clock.
  - for: timer
    never_after: '[0-9一二两三四五六七八九十]点'
  - for: counted_length clipped_length
    never_after: '第'
    never_before: '(?<=年)级 (?<=周)[岁年] (?<=月)[饼亮] (?<=钟)[表点] (?<=天)[然气]'
  - for: s h a an
    never_after: ''''
  - for: 后:后 节后:后
    never_before: '[台端面排勤门备悔果续] 备箱 天(?=[上中下早晚])'
  - for: 前:前
    never_before: '[台端面排往进辈夫妻男女]'
  - for: 内:内 内:里
    never_before: '[容科衣裤存部蒙程]'
  - for: 来:来
    never_before: '[一两] (?![,我都的有说记做]|$)'
  - for: 再过:过 再过:等
    never_after: '[超不去来做学住待呆用吃看见玩睡错经度难平相优泡煮活熬干开停试] (?<![再得要])[去找]'
  - for: one_and_a_half
    never_after: '[0-9一二两三四五六七八九十几这那上下每过等隔定设]'
  - for: dial_marks_from_now
    only_before: [*request, '[熄关出收]']
  - for: overnight
    only_before: [*request, '再']
  - for: after_waiting
    never_before: '了?才 了'
  - for: time_to_go
    only_before:
      - *request
      - '[就才要便该] 到期 过期 截止 开[始会学考赛] 出发 起飞 发车 考试 生日 交 下[班课] 结束 是'
      - '.{0,10}(?:到时候?|到点|提醒我|叫我) .{0,2}[完好熟到]'
  - for: length_before_request
    only_before: '(?:左右)?(?:到了)?再?(?:提醒|叫我|叫醒|喊我|通知我)(?!我?一[次回遍])'
    never_after: '每隔? 隔 提前'
  - for: ahead_by_before_request
    only_before:
      - '(?:左右)?(?:[早晚]上|[上中下]午)?(?:.{1,3}点半?)?[你就再先也]{0,2}(?:提醒|叫我|喊我|通知|告诉|记得|跟我说|和我说|催)'
  - for: some_days_ago
    only_after: [*clause_start, *time_before, '[我你他她它们是在啊呀嗯哦呃个了妈爸说] 记得 /recall']
  - for: 一会 一会儿 一会后 一会儿后
    never_before: '[议面] .{1,3}一会'
    only_after: [*clause_start, *asked, '[我你们啊呀嗯哦呃] 那个 就是 然后']
    only_before: '(?<=后)'
  - for: 等会 待会 过会 呆会
    never_before: '[议员计]'
  - for: 等下 等一下 等等 晚点 晚点儿 晚一点 晚些 稍晚 迟点 过一下 later
    never_after: '航班 飞机 火车 高铁 [会又没不]'
    never_before: '[班课雨周个午次] 了'
    unless_after: '(?:day|week|month|hour|min|minute)s?'
    only_before: [*request, '(?<=[下点些])[我再]?(?:[要得去把给帮]|出门|打|发|回(?![家来])) 再说 (?<![等])吧?$']
  - for: 最近 近
    never_after: '离.{0,4} [附靠接将]'
  - for: 最近
    never_before: '的?[一那]次 的一?[家个]'
  - for: 刚刚
    never_before: '好'

  # Cycles
  - for: 每逢:逢 每逢:一到
    never_after: '[周期拜相重0-9]'
  - for: 每逢:一到
    only_before: '(?:周|星期|礼拜|月[初底]|冬天|夏天)'
  - for: 天天 日日 周周 月月 年年
    never_after: '[今明后昨前每那这当白半两三几春夏秋冬聊叫本个上下单双0-9](?<![以之然今往]后)(?<![早晚]上) 每个?'
    never_before: '[气初底末中]'
  - for: 周周
    never_before: '[一二三四五六日天]'
  - for: daily weekly monthly hourly yearly
    only_after: [*asked]
    only_before: [*request, *time_after, 'at on']
  - for: every_unit
    never_before: '(?<=分)钱 (?<=周)[岁年] [0-9]+(?:公里|[元块步米克]|毫升)'
  - for: gap_with_no_every
    never_after: '[相时每]'
    never_before: '再 了'
  - for: kind_of_day
    never_after: '[0-9一二两三四五六七八九十几]个?'
  - for: 休息日 节假日 法定节假日 假日 双休日 平日
    only_after: [*asked, '除了? 不含 不包括 跳过 [天时钟],?']
    only_before: [*request, *time_after, *clause_end, '的 每 都 除外 不[用要提] 中午 下班 睡前 at [早晚]']
  - for: 单号 双号 单日 双日
    only_after: '每逢? 每个?月的?'
    only_before: [*request, '[早晚]上 [上下]午']
    never_after: '快递 订 运 取件'
  - for: 定期
    never_before: [*clause_end, '存款 存单 理财 利率 到期 寿险 [0-9一两三五]']
    never_after: '[存笔的年月约规指固] 存了'
  - for: 次:回
    never_before: (?=[家来去国复老电信])
  - for: 连续:连
    only_before: '[0-9两三四五六七八九十]'

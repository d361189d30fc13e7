# The words of the time grammar, in normalised spelling. Spaces part the words; _ is a space inside one.

# usual: the hour meant when none is named (null: it has to be asked). opens, closes: the hours that it
# covers. dial: a spoken hour falls in the twelve hours from this one, so 晚上一点 is hour 25.
# routine: it is named after something that one does, which may be the reminder's content instead.
day_parts:
  small_hours: {usual: null, opens: 0, closes: 6, dial: 0}
  dawn: {usual: 6, opens: 4, closes: 8, dial: 1}
  morning: {usual: 8, opens: 5, closes: 12, dial: 1}
  forenoon: {usual: 9, opens: 6, closes: 12, dial: 1}
  daytime: {usual: 9, opens: 8, closes: 20, dial: 7}
  noon: {usual: 12, opens: 11, closes: 14, dial: 7}
  afternoon: {usual: 15, opens: 12, closes: 18, dial: 12}
  dusk: {usual: 18, opens: 17, closes: 20, dial: 12}
  evening: {usual: 19, opens: 18, closes: 24, dial: 17}
  night: {usual: 22, opens: 20, closes: 30, dial: 18}
  dead_of_night: {usual: null, opens: 23, closes: 30, dial: 19}
  midnight: {usual: 24, opens: 23, closes: 26, dial: 19}
  waking: {usual: 8, opens: 5, closes: 10, dial: 1, routine: true}
  before_breakfast: {usual: 7.5, opens: 6, closes: 9, dial: 1, routine: true}
  breakfast: {usual: 8, opens: 6, closes: 10, dial: 1, routine: true}
  after_breakfast: {usual: 8.5, opens: 7, closes: 10, dial: 1, routine: true}
  before_work: {usual: 8, opens: 6, closes: 10, dial: 1, routine: true}
  start_of_work: {usual: 9, opens: 8, closes: 11, dial: 4, routine: true}
  before_lunch: {usual: 11.5, opens: 10, closes: 12, dial: 7, routine: true}
  lunch: {usual: 12, opens: 11, closes: 14, dial: 7, routine: true}
  after_lunch: {usual: 13, opens: 12, closes: 15, dial: 7, routine: true}
  after_school: {usual: 16.5, opens: 15, closes: 19, dial: 11, routine: true}
  before_supper: {usual: 17.5, opens: 16, closes: 19, dial: 12, routine: true}
  end_of_work: {usual: 18, opens: 17, closes: 21, dial: 12, routine: true}
  supper: {usual: 18, opens: 17, closes: 21, dial: 12, routine: true}
  after_supper: {usual: 19.5, opens: 18, closes: 22, dial: 12, routine: true}
  bedtime: {usual: 22, opens: 21, closes: 26, dial: 17, routine: true}

# A rule names a particle by its key, and any of its words will do.
particles:
  的: 的 嘅
  个: 个
  和: 、 和 跟 与 及 , / and &
  到: 到 至 - ~ — – to
  点: 点
  时: 时
  钟: 钟
  整: 整 正
  多: 多 来 出头 过
  半: 半
  分: 分 分钟
  秒: 秒
  刻: 刻 刻钟 个骨
  十一二: 十一二
  个字: 个字
  过: 过
  搭: 搭 踏
  这时候: 这时候 这个时候 这个点 这个点儿 这个时间 这会儿 同一时间 此时
  今天: 今天 今日
  现在起: 现在起 从现在起 从现在开始 现在开始
  零: 零 又 and
  差: 差 还差
  早: 早
  天: 天 日
  号: 号 日
  周: 周 星期 礼拜 拜 week
  周日: 日 天
  周末: 周末 礼拜末 星期末 weekend weekends
  月: 月 月份 month
  年: 年
  季度: 季度 季 quarter
  第: 第
  工作日: 工作日 上班日
  倒数: 倒数
  初: 初
  闰: 闰
  农历: 农历 阴历 旧历
  大年: 大年 年 新年 过年 春节
  节气: 节气
  前夕: 前夕
  几: 几 来 多
  假期: 假期 假 长假 小长假 连假 黄金周 期间 放假 放假期间 那几天 这几天 那段时间 那阵子 那会儿 假期里 假期间
  节后: 后 节后 以后 之后 过后 回来 结束 结束后 过完
  过完: 过完 过了
  节前: 节前 过节前 节之前 过节之前 放假前 放假之前 假期前 假期之前 长假前
  假后: 节后 过节后 过完节 过了节 假期后 假期结束 假期结束后 假期回来 放完假 收假 收假后 长假后 节后回来
  最后一天: 最后一天 最后一个工作日
  算起: 起 算起 开始算 开始数
  往后: 往后 再往后 往后数 往后推 再过 之后 过后
  那个: 那个 那一个
  那晚: 那晚 那夜 当夜
  当晚: 当晚
  过一夜: 过一宿 过一夜 过一晚 隔一宿 隔一夜 隔一晚
  年前: 年前
  年后: 年后 过完年 过了年
  左右: 左右 上下
  后: 后 以后 之后 过后 later from_now from_today
  前: 前 以前 之前 ago
  内: 内 以内 之内 里
  来: 来 以来
  再: 再
  再过: 过 再过 等 再等 等过 再有 after
  还有: 还有 还剩 只剩 还差 还要
  倒计时: 倒计时 倒数 计时 定时 闹钟 定时器 计时器
  提前: 提前 提早 预先 事先
  前一天: 前一天 头天 头一天 前一日 the_day_before
  前一晚: 提前一晚 提前一个晚上 前一晚 头晚 头一晚 前一夜 前夜 the_night_before
  过去: 过去 最近 近 最近这 过去这 past the_past the_last last
  未来: 未来 接下来 今后 往后 之后 后面 随后 接下来这 the_next next
  这: 这
  每: 每 每一 every each
  每做: 每跑 每开 每坐 每站 每走 每学 每看 每用 每玩 每写 每干 每练 每工作 每学习 每开车
  两天: 两天 这两天 那两天
  每逢: 每逢 逢 每到 一到 每当
  隔: 隔 间隔
  双: 双
  双周: 双周 biweekly fortnightly
  整点: 整点
  各: 各一次 各一回 各一遍
  次: 次 回 遍 趟 期 times
  时不时: >-
    时不时 时不时地 时不时的 时不常 时不常的 定期 不定期 隔段时间 隔一段时间 每隔一段时间 每隔段时间 每过一段时间
    隔阵子 隔一阵 隔一阵子 每隔一阵 每隔一阵子 隔些日子 隔些天 隔段日子
  一共: 一共 总共 共 共计 总计 重复 只要
  连续: 连续 连着 持续 坚持 为期 一连 接连 连 疗程
  提醒: 提醒 提醒我 叫我
  为止: 为止 就停 后结束 后停止
  一直催: 一直催我 一直催 反复催我 不停催我 不停地催我 一直提醒我 反复提醒我
  AT: at @
  "ON": "on"
  IN: in
  OF: of
  THE: the
  THIS: this
  TH: st nd rd th
  FOR: for
  OTHER: other
  WITHIN: within
  BEFORE: before earlier early ahead in_advance beforehand
  OCLOCK: o'clock oclock
  AND_A_HALF: and_a_half
  END_OF: end_of the_end_of end_of_the the_end_of_the

# A rule names one of these tables, and is handed the key of the word that it found.
values:
  relative_day:
    -3: 大前天 大前儿 大前儿个 大前日
    -2: 前天 前儿 前儿个 前日 the_day_before_yesterday day_before_yesterday
    -1: 昨天 昨日 昨儿 昨儿个 昨个 昨个儿 夜儿个 夜个 琴日 寻日 yesterday
    0: 今天 今日 今儿 今儿个 今个 今个儿 本日 即日 今仔日 今朝 today
    1: 明天 明日 赶明儿 明儿 明儿个 明个 明个儿 听日 明仔载 明朝 tomorrow tmr tmrw
    2: 后天 后儿 后儿个 后日 后个 the_day_after_tomorrow day_after_tomorrow
    3: 大后天 大后儿 大后儿个 大后日
    4: 大大后天
  pair_of_days:
    -1: 昨今两天
    0: 今明两天 今明天 今明两日
    1: 明后天 明后两天 明后两日
  near_day:
    -2: 前
    -1: 昨 琴 寻
    0: 今
    1: 明 听
    2: 后
  night:
    -1: last_night
    0: tonight tonite
  following_day:
    0: 当天 当日 那天 同一天 同天
    1: 第二天 次日 翌日 转天 后一天 隔天 the_next_day
  part:
    small_hours: 凌晨
    dawn: 黎明 拂晓 天亮 天一亮 破晓
    morning: 早上 早晨 清晨 清早 一早 一早儿 一大早 大早 大清早 一清早 早起 早间 朝早 早晨起来 早上起来 一早上 morning in_the_morning
    forenoon: 上午 午前 头晌 前晌 头午 上昼 上半天
    daytime: 白天 日间
    noon: 中午 正午 晌午 午间 晏昼 中晌 noon at_noon midday
    afternoon: 下午 午后 下晌 后晌 过晌 下昼 下半天 afternoon in_the_afternoon
    dusk: 傍晚 黄昏 傍黑 擦黑 天黑 挨晚 傍晚时分
    evening: 晚上 晚间 晚黑 夜晚 夜晚黑 晚半晌 黑介 夜头 夜到 晚夕 黑了 evening in_the_evening night at_night
    night: 夜里 夜间 深夜
    dead_of_night: 半夜 后半夜 下半夜 大半夜 三更半夜
    midnight: 午夜 子夜 midnight at_midnight
    waking: 起床后 起床以后 起床之后 起床时 起床的时候 一起床 起来以后 起床 睡醒 睡醒后 醒来 醒来后
    before_breakfast: 早饭前 早餐前 早饭之前 吃早饭前
    breakfast: 早饭时 早餐时 早饭的时候 吃早饭的时候 吃早饭时
    after_breakfast: 早饭后 早餐后 早饭以后 早饭之后 吃完早饭 吃过早饭 吃完早餐
    before_work: 上班前 上班之前 上班路上 上班的路上
    start_of_work: 一上班 上班 上班时 上班后 上班的时候 上班以后
    before_lunch: 午饭前 午餐前 午饭之前 吃午饭前 中饭前
    lunch: 午休 午饭时 午饭时间 午休时间 午饭的时候 吃午饭的时候 午餐时间 lunchtime
    after_lunch: 午饭后 午餐后 午饭以后 午饭之后 中饭后 吃完午饭 吃过午饭 吃完中饭 吃完午餐 after_lunch
    after_school: 放学 放学后 放学以后 放学之后 放学时 放学的时候
    before_supper: 晚饭前 晚餐前 晚饭之前 吃晚饭前
    supper: 晚饭时 晚餐时 晚饭的时候 吃晚饭的时候 吃晚饭时 晚饭时间
    end_of_work: 下班 下了班 一下班 临下班 快下班 放工 收工 下班时间 eod after_work end_of_day
    after_supper: 晚饭后 晚餐后 晚饭以后 晚饭之后 吃完晚饭 吃过晚饭 吃完晚餐 after_dinner
    bedtime: 睡前 睡觉前 睡觉之前 睡觉以前 临睡前 临睡 睡之前 上床前 入睡前 瞓觉前 before_bed bedtime
  short_part:
    morning: 早 晨 朝
    evening: 晚
    night: 夜
  rounds:
    morning evening: 早晚 一早一晚
    morning noon evening: 早中晚 早午晚 三餐 一日三餐 三顿饭
  past_the_hour:
    30: half_past
    15: quarter_past a_quarter_past
    -15: quarter_to a_quarter_to
  meridiem:
    0: am a.m. a.m
    12: pm p.m. p.m
  which:
    -3: 上上上
    -2: 上上 大上
    -1: 上 上一 last previous
    0: 这 本 这一 今 呢 当 this
    1: 下 下一 next 次
    2: 下下 大下 再下
    3: 下下下
  relative_year:
    -3: 大前年
    -2: 前年
    -1: 去年 旧年 上一年 last_year
    0: 今年 本年 本年度 this_year
    1: 明年 来年 下一年 出年 转年 next_year
    2: 后年
    3: 大后年
  end_position:
    1: 头一 首 头 first the_first
    -1: 最后一 最后 最末一 最后1 the_last
  side:
    -1: 前 之前 以前 头
    1: 后 之后 以后 过后
  edge:
    start: 初 头
    middle: 中
    end: 底 末 尾 终
  month_stretch:
    start: 上旬
    middle: 中旬
    end: end_of_month end_of_the_month the_end_of_the_month
    last_third: 下旬
    first_half: 上半月 上半个月
    second_half: 下半月 下半个月
  season:
    1-3: q1
    4-6: q2
    7-9: q3
    10-12: q4
    1-6: 上半年
    7-12: 下半年
    3-5: 春天 开春
    6-8: 夏天
    9-11: 秋天
    12-14: 冬天
    7-8: 暑假
    1-2: 寒假
  lunar_month:
    1: 正月
    11: 冬月
    12: 腊月
  calendar:
    lunar: 农历 阴历 旧历 老历 夏历
    solar: 阳历 公历 新历 国历 西历
  day_kind:
    work: 工作日 上班日 上学日 上学的日子 上班的日子 平日 工作天 weekday weekdays workday workdays working_day business_day
    rest: 休息日 节假日 非工作日 法定节假日 假日 双休日
  alternate_days:
    1: 单号 单日 单数日
    2: 双号 双日 双数日
  unit:
    second: 秒 秒钟 s sec secs second seconds
    minute: 分钟 min mins minute minutes
    hour: 小时 钟头 h hr hrs hour hours
    day: 天 day days
    workday: 工作日 工作天 business_days working_days
    week: 周 星期 礼拜 week weeks wk
    month: month months
    year: 年 year years
  counted_unit:
    hour: 钟 点儿
    month: 月
  clipped_unit:
    minute: 分 m
    day: 日
  count_word:
    0.5: 半 half_an half_a
    1: a an
    2: 俩 a_couple_of
    3: 仨
  rough_count:
    1: 个把 一两
    3: 几 好几 a_few
    15: 十几
  rough_days:
    14: 十天半个月 十天半月
    4: 三天两天
    270: 一年半载
  number_word:
    1: one
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    15: fifteen
    20: twenty
    30: thirty
    40: forty
    45: forty-five forty_five
  soon:
    30: >-
      待会 待会儿 呆会 呆会儿 等会 等会儿 过会 过会儿 一会 一会儿 等一会 等一会儿 过一会 过一会儿 待一会儿 待一会
      等下 等一下 等等 稍后 稍晚 稍晚点 晚点 晚点儿 晚一点 晚些 晚些时候 迟点 迟啲 一阵间 等阵 一会后 一会儿后
      一会儿之后 过一下 later in_a_bit in_a_while
  lately:
    7: 最近 近期 近来 近日 这阵子 这段时间 最近这段时间 最近一段时间 这些天 这些日子 最近几天 最近这几天 近几天 recently lately
  a_while_back:
    1: 刚才 刚刚 方才
    7: 前几日
    30: 前阵子 前一阵 前一阵子 前段时间 前些天 前些日子 前不久 不久前
  now_and_then:
    7: 隔三差五 隔三岔五 隔三差五地 隔三差五的
    3: 三天两头
  every_word:
    hour: hourly
    day: 天天 日日 everyday daily
    week: 周周 weekly
    month: 月月 按月 monthly
    year: 年年 yearly annually
  english_weekday:
    0: monday mondays mon
    1: tuesday tuesdays tue tues
    2: wednesday wednesdays wed
    3: thursday thursdays thu thur thurs
    4: friday fridays fri
    5: saturday saturdays sat
    6: sunday sundays sun
  english_month:
    1: january jan jan.
    2: february feb feb.
    3: march mar mar.
    4: april apr apr.
    5: may
    6: june jun jun.
    7: july jul jul.
    8: august aug aug.
    9: september sep sept sep. sept.
    10: october oct oct.
    11: november nov nov.
    12: december dec dec.
  zone:
    Asia/Shanghai: 北京时间 国内时间 中国时间
    Asia/Hong_Kong: 香港时间
    Asia/Taipei: 台北时间 台湾时间
    Asia/Tokyo: 东京时间 日本时间
    Asia/Seoul: 首尔时间 韩国时间
    Asia/Singapore: 新加坡时间
    Australia/Sydney: 悉尼时间 墨尔本时间
    Europe/London: 伦敦时间 英国时间
    Europe/Paris: 巴黎时间 法国时间 德国时间 柏林时间 中欧时间
    America/New_York: 纽约时间 美东时间 美国东部时间 多伦多时间
    America/Los_Angeles: 洛杉矶时间 美西时间 太平洋时间 旧金山时间 加州时间 温哥华时间 西雅图时间

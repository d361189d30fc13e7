# The words around a time that say what to do with it. Entries are regular expressions over normalised
# text, parted by spaces; \x20 is a space inside one.

filler: &filler
  - '[,\x20、…~] 那个 这个 就是 [嗯呃额啊哦噢喔哎唉诶欸呀吧呢哈嘛啦咯嘞哟]'
request: &request
  - 提醒 叫我 叫醒 喊我 催我 通知我 告诉我 记得 记着 别忘 不要忘 remind

# Between the pieces of one time.
glue: [*filler, '[的嘅():] 大概 大约 差不多 那天 当天 这天 那一天 的时候 也就是 就 是 在 at on']
list: [*filler, '[和跟与及/&] 以及 还有 and 一次 一回 一遍']
range: '\x20 一直到 [到至~—–-] to till until'

# Before a time, and part of it.
before_plain:
  - '(?:^|(?<=[,.;:!?。、\n\x20我要得请须将]))(?:在|于|等到|等|到了|到|就在)'
before_rough:
  - '大约在? 大概在? 大概是 差不多 约莫 大致 平均 基本上 (?<![预相邀节合续签条公违纽])约(?=\d) around about'
before_deadline: '最[晚迟][在到是]? 不[晚迟]于 赶在 务必在 必须在 (?<![上下期有权])限 by before due'
before_since: '自?从 打从 (?<![a-z])from starting'
before_until: '(?:一直|持续|提醒)?到 直到 直至 截[止至][到至]? until till'
before_excepted: '除了 除去 除开 不含 不包括 跳过 除 except'
# Before a time, and left in the content.
near_deadline_before: '(?:ddl|deadline|截止(?:日期|时间)?|最后期限)[是在到为]?:?'
near_former: '(?:原[定本来先]|本来)[是定约说的在好]{0,3}'
near_henceforth: '以后 今后 往后 平时'

# After a time, and part of it.
after_plain:
  - '的?时候 那一?天 当天 这一?天 那会儿? 之间 准时 期间 时(?![间期代尚装不]) \)'
  - '的?路上(?=提醒|记得|顺|买|去)'
after_rough: '左右 前后 上下(?![班学课]) 的样子 差不多'
after_deadline: '[之以]前 前(?![台端面排往进辈夫妻]|[男女]友|半[周月]) [之以]内 内(?![容科衣裤存部蒙])'
after_after: '[之以过]后 后(?![台端面排勤备悔果续天]) 以来 至今 到现在 到目前'
after_since: '开始 起(?![床来飞诉草身])'
after_until: '为止 截止 结束 就停 就不用了 止'
after_excepted:
  - '除外 [之以]外 就?(?:不用|不要|不必|别)(?:提醒|叫)?我?了?(?=$|[,。;!\x20])'
  - '(?:休息|跳过|不提醒|不算)(?=$|[,。;!\x20])'
# After a time, and left in the content.
near_deadline_after: '截止 [是的]?(?:ddl|deadline)'
near_always: '都(?![不没行可有在已])'

# A self-correction: what ends the words between two times.
correction:
  - 不对 不是 不不+ 说错了?  错了 [记搞看写打弄]错了? 口误 我是说 应该是 等下 等等 等一下 算了 不行 更正 改口 改了 改一下 sorry 抱歉 不好意思
  - (?<![^,\x20啊哦呃嗯哎])不(?![^,\x20])
change: '还是 要不 改[成到为在]? 换[成到] 挪到 推迟?到 提前到 延[期迟]?到 调到'
# …or what turns the first time down, when the second is all that follows.
turned_down: '(?:(?:有点儿?|太)[早晚迟赶]了?|不行|不方便|来不及了?|没空|有事)[,\x20]?(?:那就?|就|还是|改[成到]?|换[成到]?)?'
second_thought: '[,\x20]?[哦噢喔啊呃][,\x20]?'
correction_glue: [*filler, '[。!.是] 那就 应该 我 现在 就 那']
negation: '(?<![啊哦噢呃嗯哎诶])而?不是'
but_rather: ',?而?是\x20?\x00'

# A clause with nothing but these and a time adds the time to its neighbour.
bare:
  - *filler
  - *request
  - '[我你他她的了是在就再都也要得请给帮各好行为定约:.。!] 一下 一声 一次 一回 一遍 [()] 时间 时候 到时候? 差不多 大概 左右 可以 麻烦 记住 千万 一定'
  - 以后 之后 然后 今后 往后 这样 重复 分别 开始 那天 当天 准时 具体 日期 闹钟 设 个 说 跟 按 算 过 me
venue: '在 的 开始 开场 开席 开考 开演 出发 集合 起飞 发车 到 见 入场 碰头'
# A later clause that only says at what hour: how it leads up to the hour, and how it may end.
telling:
  - '[是在] [定约订排挂买抢选]了?(?:的|在|到|好)?了? 说好?的?了? 通知(?:我们?|的)? 要求 规定 [让叫要](?:我们?|大家) 写的 预计 暂定 只有 [改挪换]到 推迟?到 提前到'
vehicle: &vehicle '航班 飞机 起飞 高铁 火车 动车 大巴 班车 [机车船]票'
party: [*vehicle, '人家 对方 那边 他们? 她们? 师傅 司机 车 船 仪式 典礼 酒席 正式 大家 我们 咱们? 窗口 最好 尽量']
attending:
  - '(?:[才就能要得会再]|可以|必须|准时|正式)*(?:到.{0,4}|[送赶]到|(?:在?.{1,4})?(?:集合|碰头)|(?:空腹|直接|提前)[去来]|过[去来]|[来去走见]|在家|在|有空|有人|方便|见面|上门|来接我?|接我|碰头|集合|出发|起飞|发车|签到|报到|检票|登机|[进入]场|开[始门场席考演饭船车幕工]?)'
  - '才(?:能|开|有|上班|下班|营业|结束|出|回).{0,4} 的.{0,4} 那一?[场班趟节档个].{0,3}'
# What has a time of its own, and is never a numbered thing.
occasion:
  - '(?<![机一等待])会(?![儿员]) 课 电影 球赛 比赛 饭局 聚餐 面试 考试 直播 演出 婚礼 生日 体检 产检 答辩 培训 活动 手术 工资 房[租贷] 账单 信用卡'
# What a festival only lends its name to, when it is held on another day.
festivity: '的?(?:活动|派对|聚会|聚餐|[汇表]演|演出|游园|游行|舞会|茶话会|市集|亲子|手工|party)'
also: '也 再 各 还 一次 一回 一遍'
new_topic: '另外 对了 再一个 还有 顺便 此外 [。;!?\n]'
aside: '另外 对了 再一个 此外'
next_step: '然后 接着 再 并且 以及'
preparing: '收拾 准备 提前 早点睡 早睡 [定设]个?闹钟 充电 充好 别吃 禁食 别喝 装好 整理 先'
# A clause that tells of something done: a plain deed with 了 and its object, and nothing to follow it.
told_as_done: >-
  (?:已经|刚刚?|[去买做打吃喝看熬量测跑摔交剪换洗拔抽花借收聊办取寄睡玩爬逛钓炖煮包种修查考送掉丢撞崴扭烫吐晕病捡赢输赚赔吵哭淋闪磕](?=了[^啊吧呀哦]))[^了]{0,6}了.{0,12}$
just_done: '我?[量测称吃喝买做打抽跑][的了过]'
yet_to_do:
  - *request
  - '要 得 该 需 就 再 想 打算 准备 [以之然]后 的话 的时候 ^[^了]*(?:一下(?!午)|一眼|算算|看看|查查|数数) 票 了饭 了.*[去回还给把交取拿做发送]'
happened: '了 过 的$'
setting_out: '叫我 喊我 出门 出发 叫车 打车'

# Cycles
# After a stretch of days: what leads up to the hour of each, and what follows that hour.
all_at: '都(?:要|得|是|在|[定设]个?)?(?=\x00)'
each_time: ['都(?![不没行可有在已])', '的?闹[钟铃]', *request]
how_often:
  - '(?:左右|上下)?[^,。;!?\n\x00了过每]{0,12}?(?P<all>(?P<times>[一1两二2三3四4五5六6]|个?(?<=[做洗换剪理浇打]))[次回顿](?![家来去国复性]))'
lasting:
  - '(?:连着|连续|连|持续|坚持|一共|总共|共|先)[要得]?[\u4e00-\u9fff]{0,3}'
  - '(?<![^,\x20])[要得]?(?:[吃喝喂滴涂抹喷贴泡用打做练敷服擦]|提醒我?)'
course: '(?<=\x00)[要得]?[吃喝喂滴涂抹喷贴泡用打敷服擦]'
included: '也要 也算 也提醒 包括 包含 含'
nagging: '[就再]?(?:催|提醒|叫|喊)我?(?:一[次下遍回])?'
until_done: ',?(?:直到|直至|催到|一直到|until\x20)[^,。;!?\n\x00]{1,12}(?=$|[,。;!?\n]) 到我?[做办]?完成?为止 ,[\u4e00-\u9fff]{1,2}[完好]为止'
if_not_done: '(?:如果|要是)?我?还?[没不][\u4e00-\u9fff]{1,4}就 然后 之后'

# What one does at an hour tells morning from evening.
activities:
  waking: '起床 叫醒 ^起(?=$|来) 起来(?=$|[,。赶去做跑]) (?<=叫我)起(?!草) wake'
  morning: '早[饭餐茶会读操课班市自] 晨[跑练会读检] 空腹 上班 上学 日出 升旗 赶早 breakfast'
  noon: '午[饭餐睡休觉] 中饭 lunch'
  evening: '晚[饭餐宴会课班安自场] 夜[宵跑班市景场] 喝酒 撸串 宵夜 年夜饭 下班 泡脚 赏月 看月亮 烟花 酒吧 dinner'
  night: '睡觉 上床 入睡 去睡 睡前 熄灯 关灯 跨年 守岁 平安夜 除夕夜 大年夜'
  afternoon: '放学 下午茶 日落'
alarm: '闹钟 闹铃'
rising_early: '早起 起早 起个大早 赶早 早一?点儿?(?:起|睡)'
leaving_early: '早一?点儿?(?:出门|出发)'
not_doing_it: '(?:买|订|定|设|准备|预约|[今明后]天的?|[今明]早的?|问|改)[^,]{0,2}'

# Moving a reminder
later_by: '推 延 晚(?![上间]) 迟 [往向]后 后[移挪] 顺延 再过'
earlier_by: '提前 提早 早(?![上晨]) [往向]前 前[移挪]'

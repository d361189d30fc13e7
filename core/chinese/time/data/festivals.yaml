# Festivals and solar terms. Stored cycles name them by their key, so a key is never changed.
#   solar, lunar: [month, day]; a lunar 30 is the month's last day
#   weekday: [month, which one, weekday from Monday = 0], and then `plus` so many days
#   term: a solar term; with `geng`, the nth 庚 day from it
#   days: how long its holiday lasts in a year whose official table is not known
元旦: {solar: [1, 1], days: 1, also: [元旦节, 新年, 阳历年, "new year's day", new year]}
情人节: {solar: [2, 14], also: [西方情人节, "valentine's day", valentines day]}
女生节: {solar: [3, 7]}
妇女节: {solar: [3, 8], also: [三八节, 三八妇女节, 女神节, 38节, 三八]}
植树节: {solar: [3, 12]}
白色情人节: {solar: [3, 14]}
消费者权益日: {solar: [3, 15]}
愚人节: {solar: [4, 1]}
世界读书日: {solar: [4, 23], also: [读书日]}
劳动节: {solar: [5, 1], days: 5, also: [五一, 五一节, 五一劳动节, 51劳动节]}
青年节: {solar: [5, 4], also: [五四青年节, 五四]}
护士节: {solar: [5, 12]}
"520": {solar: [5, 20], also: [五二零]}
儿童节: {solar: [6, 1], also: [六一, 六一节, 六一儿童节]}
"618": {solar: [6, 18], also: [六一八]}
建党节: {solar: [7, 1], also: [七一, 七一建党节]}
建军节: {solar: [8, 1], also: [八一, 八一建军节]}
医师节: {solar: [8, 19]}
教师节: {solar: [9, 10]}
国庆节: {solar: [10, 1], days: 7, also: [国庆, 十一, 十一国庆, 十一国庆节]}
万圣节: {solar: [10, 31], also: [万圣夜, halloween]}
双十一: {solar: [11, 11], also: [双11, 光棍节]}
双十二: {solar: [12, 12], also: [双12]}
平安夜: {solar: [12, 24], also: [圣诞夜, christmas eve]}
圣诞节: {solar: [12, 25], also: [圣诞, 耶诞节, 耶诞, christmas, xmas]}
跨年夜: {solar: [12, 31], also: [跨年, "new year's eve"]}

母亲节: {weekday: [5, 2, 6], also: ["mother's day"]}
父亲节: {weekday: [6, 3, 6], also: ["father's day"]}
感恩节: {weekday: [11, 4, 3], also: [thanksgiving]}
黑色星期五: {weekday: [11, 4, 3], plus: 1, also: [黑五, black friday]}
复活节: {easter: true, also: [easter]}

春节: {lunar: [1, 1], days: 7, also: [过年, 农历新年, 农历年, 新春]}
破五: {lunar: [1, 5]}
元宵节: {lunar: [1, 15], also: [元宵, 上元节]}
龙抬头: {lunar: [2, 2], also: [二月二, 二月二龙抬头]}
上巳节: {lunar: [3, 3], also: [三月三]}
端午节: {lunar: [5, 5], days: 3, also: [端午, 端阳节, 五月节]}
七夕: {lunar: [7, 7], also: [七夕节, 七夕情人节, 乞巧节]}
中元节: {lunar: [7, 15], also: [七月半, 鬼节, 盂兰盆节]}
中秋节: {lunar: [8, 15], days: 3, also: [中秋, 八月十五, 八月节, 八月十五中秋节]}
重阳节: {lunar: [9, 9], also: [重阳, 九九重阳节, 九九重阳, 老人节]}
寒衣节: {lunar: [10, 1]}
下元节: {lunar: [10, 15]}
腊八节: {lunar: [12, 8], also: [腊八]}
尾牙: {lunar: [12, 16]}
小年: {lunar: [12, 23], also: [北方小年, 小年夜, 祭灶]}
南方小年: {lunar: [12, 24]}
除夕: {lunar: [12, 30], also: [大年三十, 年三十, 年三十儿, 大年夜, 除夕夜, 大年30, 年卅]}

小寒: {term: 小寒}
大寒: {term: 大寒}
立春: {term: 立春, also: [打春]}
雨水: {term: 雨水}
惊蛰: {term: 惊蛰}
春分: {term: 春分}
寒食节: {term: 清明, plus: -1}
清明节: {term: 清明, days: 3, also: [清明]}
谷雨: {term: 谷雨}
立夏: {term: 立夏}
小满: {term: 小满}
芒种: {term: 芒种}
夏至: {term: 夏至}
小暑: {term: 小暑}
大暑: {term: 大暑}
立秋: {term: 立秋}
处暑: {term: 处暑}
白露: {term: 白露}
秋分: {term: 秋分}
寒露: {term: 寒露}
霜降: {term: 霜降}
立冬: {term: 立冬}
小雪: {term: 小雪}
大雪: {term: 大雪}
冬至: {term: 冬至, also: [冬至节]}

入伏: {term: 夏至, geng: 3, also: [初伏, 头伏, 三伏, 三伏天, 数伏]}
中伏: {term: 夏至, geng: 4, also: [二伏]}
末伏: {term: 立秋, geng: 1}
出伏: {term: 立秋, geng: 2}
数九: {term: 冬至, also: [交九, 进九, 入九, 数九天]}
三九天: {term: 冬至, plus: 18, also: [三九]}
出九: {term: 冬至, plus: 81}

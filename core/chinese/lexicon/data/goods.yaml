groups:
  - {category: 调料, kinds: supermarket convenience_store, emoji: 🛒, words: 盐 酱油 醋 糖 鸡蛋 牛奶, endings: 酱}
  - {category: 护肤品, kinds: drugstore supermarket, emoji: 🧴, words: 洗面奶 洗发水 牙膏}
  - {category: 药, kinds: pharmacy, emoji: 💊, words: 药 布洛芬 感冒药}
  - {category: 宠物用品, kinds: pet_store, emoji: 🐾, words: 猫粮 猫砂 宠物用品}
pets: {prefixes: 猫 狗, like: 宠物用品}
decoys: 猫眼
before: 买 点 和
after: 没 和 了 快

chains:
  drugstore:
    watsons: 屈臣氏 watsons
  cafe:
    starbucks: 星巴克 starbucks
  hardware_store:
    ikea: 宜家 ikea
  convenience_store:
    7-eleven: 7-11 711 7-eleven
everyday_words: 全家 市场
before: 去 到 路过
after: 买

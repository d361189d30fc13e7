zones:
  America/New_York: 纽约
  Asia/Shanghai: 北京 上海
countries: 美国

topics:
  📞: 电话
vague:
  🛒: 买

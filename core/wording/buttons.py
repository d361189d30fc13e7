"""Button labels. Only a notification may have one that contains 稍后."""

DONE = "完成"
LATER = "稍后"
TOMORROW = "明天"
DETAILS = "详情"
UNDO = "撤销"

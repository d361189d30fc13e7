chores:
  理发: [3weeks, 💈, 头发+剪|理]
  汽车保养: [6months, 🚗, 保养]

categories:
  止痛药 止疼药: 布洛芬

supernet = "10.32.0.0/16"

hosts = {
  api = { tier = "front", host = 10 }          # 10.32.1.10
  db  = { tier = "back", host = 20, disk = 1 } # 10.32.2.20
}

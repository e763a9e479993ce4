resource "random_integer" "port" {
  min = 8080
  max = 8080
}
output "port" { value = random_integer.port.result }
output "address" { value = "host:${random_integer.port.result}" }

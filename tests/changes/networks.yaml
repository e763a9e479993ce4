name-servers:
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: 10.1.0.0/24, dns_servers: [«192.0.2.1¦192.0.2.2»]}
  both: [update subnet s]
range:
  with: [lan, routed, host, floating]
  design: |
    subnet s: {network: $network.n, cidr: «10.1.0.0/24¦10.9.0.0/24»}
  heat: [replace subnet s, replace router interface i, disrupt port p]
  tofu: [refuse subnet s, replace router interface i, disrupt port p]
  hangs: tofu
range-that-overlaps-the-old:
  with: [lan]
  design: |
    subnet s: {network: $network.n, cidr: «10.1.0.0/24¦10.1.0.0/23»}
  heat: [refuse subnet s]
  tofu: [replace subnet s]
fixed-address:
  with: [lan, host]
  design: |
    port p: {subnet: $subnet.s, address: «10.1.0.50¦10.1.0.51»}
  both: [disrupt port p]
gateway-taken-away:
  with: [lan, routed]
  design: |
    router r: {«external_network: $external_network.public¦»}
  heat: [disrupt router r]
  tofu: [ignore router r]
new-rule:
  with: [group]
  design: |
    «¦security_group_rule ssh: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 22}»
  heat: [disrupt security group g]
  tofu: [create security group rule ssh]
port-of-a-rule:
  with: [group]
  design: |
    security_group_rule http: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: «80¦8080»}
  heat: [disrupt security group g]
  tofu: [replace security group rule http]
rule-beside-mutual-ones:
  with: [group]
  design: |
    security_group h: {}
    security_group_rule from_h: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 1, remote_group: $security_group.h}
    security_group_rule from_g: {group: $security_group.h, direction: ingress, protocol: tcp, port_min: 2, remote_group: $security_group.g}
    security_group_rule http: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: «80¦8080»}
  heat: [disrupt security group g]
  tofu: [replace security group rule http]
group-deleted-while-in-use:
  with: [lan]
  design: |
    security_group g: {}
    «security_group h: {}¦»
    port p: {subnet: $subnet.s, security_groups: [$security_group.g«, $security_group.h¦»]}
  heat: [delete security group h, update port p]
  tofu: [refuse security group h, update port p, delete security group rule h_egress_ipv4, delete security group rule h_egress_ipv6]
  hangs: tofu
group-switched-off:
  with: [lan]
  design: |
    var strict: {type: boolean, default: «true¦false»}
    security_group g: {}
    security_group h: {condition: $var.strict}
    port p: {subnet: $subnet.s, security_groups: [$security_group.g, $security_group.h]}
  heat: [delete security group h, update port p]
  tofu: [delete security group h, update port p, delete security group rule h_egress_ipv4, delete security group rule h_egress_ipv6]
floating-ip-to-another-port:
  with: [lan, routed, floating]
  design: |
    port q: {subnet: $subnet.s}
    floating_ip_association a: {floating_ip: $floating_ip.ip, port: «$port.p¦$port.q»}
  both: [disrupt floating IP association a]
floating-ip-deleted:
  with: [lan, routed]
  design: |
    port p: {subnet: $subnet.s}
    «floating_ip ip: {external_network: $external_network.public}¦»
    «floating_ip_association a: {floating_ip: $floating_ip.ip, port: $port.p}¦»
  both: [delete! floating IP ip, delete floating IP association a]
port-of-a-listener:
  with: [lan, balancer]
  design: |
    listener l: {load_balancer: $load_balancer.lb, protocol: HTTP, protocol_port: «80¦8080»}
    port p: {subnet: $subnet.s}
    pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80}
  both: [replace listener l, replace pool pl, replace pool member m]
protocol-of-a-listener:
  with: [lan]
  design: |
    load_balancer lb: {subnet: $subnet.s}
    listener l: {load_balancer: $load_balancer.lb, protocol: «HTTP¦TCP», protocol_port: 80}
  heat: [refuse listener l]
  tofu: [replace listener l]
  hangs: heat
method-and-weight:
  with: [lan, balancer]
  design: |
    pool pl: {listener: $listener.l, protocol: HTTP, method: «ROUND_ROBIN¦LEAST_CONNECTIONS»}
    port p: {subnet: $subnet.s}
    pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: 80, weight: «1¦2»}
  both: [update pool pl, update pool member m]

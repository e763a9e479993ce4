ports that run backwards:
  error: invalid-rule
  fix: Swap the ports
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 8090, port_max: «8080¦8099»}

ports without a protocol:
  error: invalid-rule
  fix: Make it TCP
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, port_min: 443, port_max: 443«¦, protocol: tcp»}

ports for a protocol that has none:
  error: invalid-rule
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: gre«, port_min: 443, port_max: 443¦»}

ICMP type above 255:
  error: invalid-rule
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: icmp, port_min: «256¦8»}

IPv6 range in an IPv4 rule:
  error: invalid-rule
  fix: Make it IPv6
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: udp, remote_cidr: "fd00::/8", ethertype: «IPv4¦IPv6»}

ICMP for IPv6 in an IPv4 rule:
  error: invalid-rule
  fix: Make it IPv6
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: ipv6-icmp, ethertype: «IPv4¦IPv6»}

port -1 for any:
  error: invalid-value
  fix: Clear the port
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: icmp«, port_min: -1, port_max: -1¦»}

rule twice:
  error: duplicate-rule
  fix: Remove x
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: «80¦81», remote_cidr: 0.0.0.0/0}

group named default:
  error: invalid-value
  design: |
    security_group g: {«name: default¦»}

groups without port security:
  error: port-security-off
  fix: Switch port security on
  with: [lan, group]
  design: |
    port p: {subnet: $subnet.s, port_security: false«, security_groups: [$security_group.g]¦»}

address pairs on a network without port security:
  error: port-security-off
  fix: Switch port security on
  with: [lan]
  design: |
    network n: {port_security: false}
    port p: {subnet: $subnet.s«, address_pairs: [{ip_address: 10.1.0.99}]¦»}

address pair twice:
  error: duplicate-entry
  fix: Remove the duplicate
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, address_pairs: [{ip_address: 10.1.0.99}, {ip_address: «10.1.0.99¦10.1.0.98»}]}

SSH from anywhere:
  warning: open-to-world
  fix: Make the address range a parameter
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 22«¦, remote_cidr: 198.51.100.0/24»}

a range of ports that holds a database:
  warning: open-to-world
  fix: Make the address range a parameter
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 5000, port_max: «5500¦5400», remote_cidr: "::/0"}

everything out, for IPv4 alone:
  warning: default-egress-repeated
  fix: Remove x
  with: [group]
  design: |
    security_group_rule x: {group: $security_group.g, direction: egress«¦, protocol: tcp»}

floating IP that nothing is admitted from:
  warning: floating-ip-closed
  with: [lan, routed, group, host, floating]
  design: |
    security_group_rule http: {group: $security_group.g, direction: ingress, protocol: tcp, port_min: 80«, remote_group: $security_group.g¦»}
    port p: {subnet: $subnet.s, security_groups: [$security_group.g]}

member that its load balancer cannot reach:
  warning: member-closed
  fix: Allow 8080 from lb
  with: [lan, group, host, balancer, served]
  design: |
    port p: {subnet: $subnet.s, security_groups: [$security_group.g]}
    pool_member m: {pool: $pool.pl, port: $port.p, protocol_port: «8080¦80»}

password in user data:
  warning: plain-secret
  with: [lan, host]
  design: |
    var word: {secret: true}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], user_data: "#!/bin/sh\nDB_PASSWORD=«hunter22¦${var.word}»"}

token in metadata:
  warning: plain-secret
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], metadata: {«api_token¦api_version»: abc123}}

password as a default:
  warning: plain-secret
  fix: Make it a secret
  design: |
    var db_password: {«default: hunter22¦secret: true»}
    network n: {}

silence without a reason:
  warning: invalid-silence
  design: |
    network n: {silenced: {over-limit: "«¦The operator allows it»"}}

silence of an error:
  warning: invalid-silence
  design: |
    network n: {silenced: {«subnet-overlap¦over-limit»: It is fine}}

address pair with the MAC of none:
  error: invalid-address
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, address_pairs: [{ip_address: 10.1.0.99, mac_address: "«00:00:00¦fa:16:3e»:00:00:00"}]}

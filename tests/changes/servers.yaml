nothing:
  with: [lan, routed, group, host, floating]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], notes: «One¦Two»}
  both: []
flavor:
  with: [lan, host]
  design: |
    server vm: {flavor: «m1.tiny¦m1.small», image: cirros, ports: [$port.p]}
  both: [resize server vm]
image:
  with: [lan, host]
  design: |
    server vm: {flavor: m1.small, image: «cirros¦debian-12», ports: [$port.p]}
  both: [rebuild! server vm]
user-data:
  with: [lan, routed, host, floating]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], user_data: "#!/bin/sh\necho «one¦two»\n"}
    volume v: {size: 1}
    volume_attachment v: {server: $server.vm, volume: $volume.v}
  heat: [replace! server vm, detach volume attachment v]
  tofu: [replace! server vm, replace volume attachment v]
metadata:
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], metadata: {tier: «a¦b»}}
  both: [update server vm]
name-in-the-cloud:
  with: [lan, host]
  design: |
    server vm: {name: «one¦two», flavor: m1.tiny, image: cirros, ports: [$port.p]}
  both: [update server vm]
key-pair:
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p]«¦, key_pair: mykey»}
  both: [replace! server vm]
second-port:
  with: [lan, other, host]
  design: |
    «¦port q: {subnet: $subnet.t}»
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p«¦, $port.q»]}
  heat: [create port q, detach server vm]
  tofu: [create port q, replace! server vm]
port-in-another-network:
  with: [lan, other, host]
  design: |
    port p: {subnet: «$subnet.s¦$subnet.t»}
  heat: [replace port p, detach server vm]
  tofu: [replace port p, replace! server vm]
groups-of-a-server:
  with: [lan, group, host]
  design: |
    security_group h: {}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], security_groups: [«$security_group.g¦$security_group.h»]}
  both: [update port p]
policy-of-a-server-group:
  with: [lan, host]
  design: |
    server_group spread: {policy: «soft-affinity¦soft-anti-affinity»}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], server_group: $server_group.spread}
  both: [replace server group spread, replace! server vm]
image-of-a-root-volume:
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: «cirros¦debian-12», boot_size: 1, ports: [$port.p]}
  both: [replace! volume vm_root, replace server vm]
user-data-with-a-root-volume:
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, boot_size: 1, ports: [$port.p], user_data: "#!/bin/sh\necho «one¦two»\n"}
  heat: [refuse server vm]
  tofu: [replace server vm]
address-in-user-data:
  with: [lan, host]
  design: |
    port db: {subnet: $subnet.s, address: «10.1.0.50¦10.1.0.51»}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], user_data: $port.db.address}
  heat: [disrupt port db, replace! server vm]
  tofu: [disrupt port db]

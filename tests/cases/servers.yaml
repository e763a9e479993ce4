server without an image:
  error: missing-value
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, ports: [$port.p]«¦, image: cirros»}

port on two servers:
  error: already-in-use
  with: [lan, host]
  design: |
    port q: {subnet: $subnet.s}
    server second: {flavor: m1.tiny, image: cirros, ports: [«$port.p¦$port.q»], depends_on: [$server.vm]}

volume attached twice:
  error: already-in-use
  fix: Remove b
  with: [lan, host]
  design: |
    port q: {subnet: $subnet.s}
    server second: {flavor: m1.tiny, image: cirros, ports: [$port.q]}
    volume v: {size: 1}
    volume w: {size: 1}
    volume_attachment a: {server: $server.vm, volume: $volume.v}
    volume_attachment b: {server: $server.second, volume: «$volume.v¦$volume.w»}

tag with a slash:
  error: invalid-value
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], tags: [«a/b¦a-b»]}

name that ends in a blank:
  error: invalid-value
  design: |
    server_group sg: {policy: affinity, name: "${deployment.name}-x« ¦»"}

key pair with a slash in its name:
  error: invalid-value
  design: |
    key_pair k: {name: "${deployment.name}«/¦-»k", public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g}

no public key:
  error: invalid-value
  design: |
    key_pair k: {public_key: «mykey¦ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g»}

one name for repeated key pairs:
  error: duplicate-name
  design: |
    key_pair k: {count: 2, name: "${deployment.name}-k«¦${repeat.index}»", public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g}

one name for two flavors:
  error: duplicate-name
  admin: true
  design: |
    flavor a: {name: "${deployment.name}-a", vcpus: 1, ram: 64, disk: 1}
    flavor b: {name: "${deployment.name}-«a¦b»", vcpus: 1, ram: 64, disk: 1}

one name for two projects:
  error: duplicate-name
  admin: true
  design: |
    project a: {name: "${deployment.name}-a"}
    project b: {name: "${deployment.name}-«A¦b»"}

limit on a host under affinity:
  error: conflicting-values
  fix: Clear the limit
  design: |
    server_group sg: {policy: «affinity¦anti-affinity», per_host: 2}

flavor with too little memory:
  error: invalid-boot-source
  lab: Glance fetches no URL there
  with: [lan, host]
  design: |
    image i: {url: "https://example.org/i.qcow2", disk_format: qcow2, min_ram: 512}
    flavor f: {vcpus: 1, ram: «256¦512», disk: 5}
    server vm: {flavor: $flavor.f, image: $image.i, ports: [$port.p]}

root volume too small:
  error: invalid-boot-source
  lab: Glance fetches no URL there
  with: [lan, host]
  design: |
    image i: {url: "https://example.org/i.qcow2", disk_format: qcow2, min_disk: 5}
    server vm: {flavor: m1.tiny, image: $image.i, boot_size: «4¦5», ports: [$port.p]}

flavor without a disk:
  warning: invalid-boot-source
  with: [lan, host]
  design: |
    flavor f: {vcpus: 1, ram: 64, disk: 0}
    server vm: {flavor: $flavor.f, image: cirros, ports: [$port.p]«¦, boot_size: 1»}

volume in another zone:
  warning: zone-mismatch
  fix: Use the zone of vm
  with: [lan, host]
  design: |
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], zone: east}
    volume v: {size: 1, zone: «west¦east»}
    volume_attachment a: {server: $server.vm, volume: $volume.v}

only the volume has a zone:
  warning: zone-mismatch
  fix: Use the zone of v
  with: [lan, host]
  design: |
    volume v: {size: 1«, zone: east¦»}
    volume_attachment a: {server: $server.vm, volume: $volume.v}

a key pair's name for the key pair:
  warning: name-for-link
  fix: Link to admin
  with: [lan, host]
  design: |
    key_pair admin: {public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], key_pair: «admin¦$key_pair.admin»}

volume-grows:
  design: |
    volume v: {size: «1¦2»}
  both: [update volume v]
volume-shrinks:
  design: |
    volume v: {size: «2¦1»}
  both: [refuse volume v]
attached-volume-grows:
  with: [lan, host]
  design: |
    volume v: {size: «1¦2»}
    volume_attachment v: {server: $server.vm, volume: $volume.v}
  both: [update volume v]
volume-gets-an-image:
  design: |
    volume v: {size: 1«¦, image: cirros»}
  both: [replace! volume v]
volume-to-another-server:
  with: [lan, host]
  design: |
    port q: {subnet: $subnet.s}
    server other: {flavor: m1.tiny, image: cirros, ports: [$port.q]}
    volume v: {size: 1}
    volume_attachment v: {server: «$server.vm¦$server.other», volume: $volume.v}
  heat: [detach volume attachment v]
  tofu: [replace volume attachment v]
protected-volume:
  design: |
    volume v: {size: 1, protect: «false¦true, image: cirros»}
  heat: [replace! volume v]
  tofu: [refuse volume v]

repeat-grows:
  with: [lan]
  design: |
    port p: {subnet: $subnet.s, count: «2¦3»}
  both: ["create port p[2]"]
repeat-shrinks-by-a-parameter:
  with: [lan, host]
  design: |
    var size: {type: number, default: «2¦1»}
    server vm: {flavor: m1.tiny, image: cirros, ports: [$port.p], count: $var.size}
  both: ["delete! server vm[1]", "delete port p[1]"]
middle-member-removed:
  design: |
    volume v: {size: 1, count: «3¦2, removed: [1]»}
  both: ["delete! volume v[1]"]
key-removed:
  design: |
    volume v: {size: 1, each: {a: x, «b: y, ¦»c: z}}
  both: ["delete! volume v[b]"]
flavor-of-a-repeat:
  with: [lan, host]
  design: |
    server vm: {flavor: «m1.tiny¦m1.small», image: cirros, ports: [$port.p], count: 2}
  both: ["resize server vm[0]", "resize server vm[1]"]
condition-turned-on:
  design: |
    var spare: {type: boolean, default: «false¦true»}
    network n: {}
    volume v: {size: 1, condition: $var.spare}
  both: [create volume v]
condition-added:
  design: |
    var spare: {type: boolean, default: true}
    volume v: {size: 1«¦, condition: $var.spare»}
  heat: [ignore volume v]
  tofu: []
server-renamed:
  with: [lan]
  design: |
    port p: {subnet: $subnet.s}
    server «old¦new» vm1: {flavor: m1.tiny, image: cirros, ports: [$port.p]}
  heat: [replace! server new]
  tofu: [update server new]
server-renamed-under-its-logical-name:
  with: [lan]
  design: |
    port p: {subnet: $subnet.s}
    server «old¦new» vm1: {flavor: m1.tiny, image: cirros, ports: [$port.p]«¦, logical_name: old»}
  both: []
volume-renamed:
  design: |
    volume «old¦new» v1: {size: 1}
  heat: [replace! volume new]
  tofu: [update volume new]
repeat-begins:
  design: |
    volume v: {size: 1«¦, count: 2»}
  heat: ["replace! volume v[0]", "create volume v[1]"]
  tofu: ["update volume v[0]", "create volume v[1]"]
repeat-renamed-and-ended:
  design: |
    volume «old¦new» v1: {size: 1«, count: 2¦»}
  heat: [replace! volume new, "delete! volume old[1]"]
  tofu: [update volume new, "delete! volume old[1]"]
moved-into-a-module:
  file: |
    hearth: 3
    resources:
      - {kind: network, name: n}
      - «{kind: volume, name: v, id: v1, properties: {size: 1}}¦{kind: module, name: store, module: store}»
    «¦modules: [{name: store, resources: [{kind: volume, name: v, id: v1, properties: {size: 1}}]}]»
  heat: [replace! volume store.v]
  tofu: [update volume store.v]
use-renamed:
  file: |
    hearth: 3
    resources: [{kind: module, name: «old¦new», id: u1, module: store}]
    modules: [{name: store, resources: [{kind: volume, name: v, properties: {size: 1}}]}]
  heat: [replace! volume new.v]
  tofu: [update volume new.v]
module-renamed:
  file: |
    hearth: 3
    resources: [{kind: module, name: use, module: «old¦new»}]
    modules: [{name: «old¦new», id: m1, resources: [{kind: volume, name: v, id: v1, properties: {size: 1}}]}]
  both: []
input-of-one-use:
  file: |
    hearth: 3
    resources:
      - {kind: module, name: a, module: store, properties: {var.size: «1¦2»}}
      - {kind: module, name: b, module: store, properties: {var.size: 1}}
    modules:
      - name: store
        parameters: [{name: size, type: number}]
        resources: [{kind: volume, name: v, properties: {size: "${var.size}"}}]
  both: [update volume a.v]

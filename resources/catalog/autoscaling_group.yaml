title: Autoscaling group
help: Lets Heat add and remove copies of a server or a module. OpenTofu has no autoscaling, so HCL exports get a fixed number.
category: Compute
order: 72
icon: scale
colour: green
column: 3
name: fleet
summary: ["{min_size} or more", "up to {max_size}"]
without: [input, repeat, lifecycle]
starts_with: [scaling_policy]
hot: {type: "OS::Heat::AutoScalingGroup", suffix: scaling}
properties:
  server:
    label: Server
    help: The server to scale. Its ports, volumes and floating IPs are copied with it.
    link: server
    leads: true
    follows: true
    binds: true
  module:
    label: Module
    help: A module to scale, instead of a server.
    link: module
    leads: true
    follows: true
    binds: true
  min_size:
    label: At least
    help: The minimum number of members.
    required: true
    initial: 1
    type: integer
    range: [0, 10000]
    hot: {path: min_size}
  max_size:
    label: At most
    help: The maximum number of members.
    required: true
    initial: 3
    type: integer
    range: [0, 2147483647]
    hot: {path: max_size}
  desired:
    label: To start with
    help: The number of members after each deployment.
    placeholder: the least
    type: integer
    range: [0, 10000]
    hot: {path: desired_capacity}
  cooldown:
    label: Cooldown, seconds
    help: How long the group waits after scaling before it scales again.
    type: integer
    range: [0, 2147483647]
    placeholder: none
    hot: {path: cooldown}
  arguments: {type: map, derived: true}

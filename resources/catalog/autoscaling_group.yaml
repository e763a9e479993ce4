title: Autoscaling group
help: Lets Heat grow and shrink the number of a server or a module. HCL gets a fixed number.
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
    help: The server to repeat, with what is wired to it.
    link: server
    leads: true
    follows: true
    binds: true
  module:
    label: Module
    help: Instead of a server, the module to repeat.
    link: module
    leads: true
    follows: true
    binds: true
  min_size:
    label: At least
    help: The fewest members.
    required: true
    initial: 1
    type: integer
    range: [0, 10000]
    hot: {path: min_size}
  max_size:
    label: At most
    help: The most members.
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
    help: The time after one change in which no other is made.
    type: integer
    range: [0, 2147483647]
    placeholder: none
    hot: {path: cooldown}
  arguments: {type: map, derived: true}

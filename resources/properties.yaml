# What a kind's property can start from, with “like”.
shared:
  name:
    label: Name in cloud
    help: The name in the cloud. By default it starts with the name of the deployment, so that two deployments fit in one project.
    longest: 255
    advanced: true
    hot: {path: name}
    hcl: {path: name}
  description:
    label: Description
    help: A note that is stored with it in the cloud.
    longest: 255
    advanced: true
    hot: {path: description}
    hcl: {path: description}
  neutron_description:
    label: Description
    help: A note that is stored with it in the cloud.
    longest: 255
    advanced: true
    hot: {path: value_specs.description}
    hcl: {path: description}
  tags:
    label: Tags
    help: Tags for finding and filtering it in the cloud.
    most: 50
    longest: 255
    list: true
    advanced: true
    hot: {path: tags, since: pike}
    hcl: {path: tags}
  up:
    label: Switched on
    help: Its admin state. When it is off, the object stays in the cloud but passes no traffic.
    type: boolean
    default: true
    advanced: true
    hot: {path: admin_state_up}
    hcl: {path: admin_state_up}
  zone_hints:
    label: Availability zones
    help: The Neutron availability zones in which it should run.
    list: true
    placeholder: the cloud chooses
    advanced: true
    hot: {path: availability_zone_hints, since: zed}
    hcl: {path: availability_zone_hints, change: replace}
  dns_domain:
    label: DNS domain
    help: The zone in which Neutron publishes names, with a dot at its end.
    advanced: true
    hot: {path: dns_domain}
    hcl: {path: dns_domain}
  dns_name:
    label: DNS name
    help: The host name that Neutron publishes for its address.
    advanced: true
    hot: {path: dns_name}
    hcl: {path: dns_name}
  qos_policy:
    label: QoS policy
    help: Limits its traffic. A port's policy overrides its network's.
    link: qos_policy
    advanced: true
    hot: {path: qos_policy}
    hcl: {path: qos_policy_id}
  quota_project:
    label: Project
    help: The project that the limits apply to.
    link: project
    required: true
    exclusive: true
    hot: {path: project, change: replace}
    hcl: {path: project_id, change: replace}
  limit:
    help: The maximum that the project may use, or -1 for no limit.
    type: integer
    range: [-1, 2147483647]
    placeholder: the cloud's default
  routes:
    type: record
    list: true
    advanced: true
    fields:
      destination: {label: Destination, type: cidr, required: true}
      nexthop: {label: Next hop, type: address, required: true}

# What kinds have besides their own properties, in groups that “without” can name.
common:
  lookup:
    existing_name:
      label: Existing name
      help: Uses the object of this name that is in the cloud already, instead of creating one.
      placeholder: create a new one
    existing_id:
      label: Existing id
      help: Uses the object with this id that is in the cloud already, instead of creating one.
      placeholder: create a new one
  input:
    input:
      label: Module input
      help: Makes this a placeholder for a resource outside the module. Wherever the module is used, you wire it to the real one.
      type: boolean
      literal: true
  repeat:
    count:
      label: Repeat ×
      help: How many copies to create. What belongs to it, such as a server's ports and volumes, is copied too. Use ${repeat.index} for each copy's number.
      type: integer
      range: [0, 10000]
      placeholder: just one
    removed:
      label: Removed
      help: The numbers of copies to skip, such as 1. Use it to delete one copy while the others keep their numbers.
      list: true
      advanced: true
      placeholder: none
    each:
      label: Repeat for each key
      help: Creates one copy for each row, instead of numbered copies. Use ${repeat.key} and ${repeat.value}.
      type: map
      key_characters: "-_"
      advanced: true
    repeat_with:
      label: Repeated with
      help: Creates one copy of this for each copy of that resource, even if the two are not wired together.
      type: resources
      list: true
      advanced: true
      placeholder: what it is wired to
  condition:
    condition:
      label: Only if
      help: Creates it only if this is true, as in ${var.ha} or ${var.size == "large"}. Resources that need it are left out too.
      type: boolean
      default: true
      placeholder: always
  order:
    depends_on:
      label: Waits for
      help: Resources that must be created first (depends_on), in addition to those that Hearth works out itself.
      type: resources
      list: true
      advanced: true
  lifecycle:
    keep:
      label: Keep on delete
      help: Leaves the object in the cloud when it is removed from the deployment (Retain). Exported HCL cannot do that, and uses prevent_destroy instead.
      type: boolean
      literal: true
      advanced: true
    protect:
      label: Protect
      help: Refuses any plan that would destroy the object (prevent_destroy). Exported HOT cannot do that, and uses Retain instead.
      type: boolean
      literal: true
      advanced: true
    create_first:
      label: Create first
      help: Creates a replacement before destroying the old object. Heat always does.
      type: boolean
      literal: true
      advanced: true
  naming:
    logical_name:
      label: Logical name
      help: The resource's name in exported code, if that differs from its name here. Heat replaces a resource whose logical name changes.
      literal: true
      advanced: true
      placeholder: its name
  native:
    native:
      label: Other properties
      help: Heat or OpenTofu properties that Hearth has no field for, as YAML. Text may hold expressions in ${…}. There, hcl::code("…") is HCL that is exported unchanged, and heat::NAME(…) is the Heat function NAME.
      type: data
    written: {type: data, derived: true}
  looks:
    colour:
      label: Colour
      help: Its colour on the canvas and in pictures.
      choices: [blue, teal, green, purple, amber]
      literal: true
      advanced: true
      placeholder: the default for its kind
  frame:
    collapsed:
      label: Collapsed
      help: Shows the frame as one card, which also shows the problems and the status of everything inside it.
      type: boolean
      literal: true
      advanced: true
  notes:
    notes:
      label: Notes
      help: Notes for readers of the design. Exports include them as a comment.
      type: note
      literal: true
      advanced: true
    silenced:
      label: Silenced warnings
      help: The codes of the warnings that do not apply here, each with the reason.
      type: map
      literal: true
      advanced: true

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
    help: Words by which to find it in the cloud.
    most: 50
    longest: 255
    list: true
    advanced: true
    hot: {path: tags, since: pike}
    hcl: {path: tags}
  up:
    label: Switched on
    help: Off, it stays in the cloud and passes no traffic.
    type: boolean
    default: true
    advanced: true
    hot: {path: admin_state_up}
    hcl: {path: admin_state_up}
  zone_hints:
    label: Availability zones
    help: The zones of Neutron's in which it should run.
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
    help: Limits its traffic. That of a port wins over that of its network.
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
    help: The most that the project may use; -1 for no limit.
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
      help: Stands for a resource outside this module. Each use of the module is wired to one.
      type: boolean
      literal: true
  repeat:
    count:
      label: Repeat ×
      help: How many to make. What is wired to it is repeated along with it, and ${repeat.index} tells the members apart.
      type: integer
      range: [0, 10000]
      placeholder: just one
    removed:
      label: Removed
      help: The numbers that no member gets. The other members keep theirs.
      list: true
      advanced: true
      placeholder: none
    each:
      label: Repeat for each key
      help: Makes one member for each row, instead of a number of them. Use ${repeat.key} and ${repeat.value}.
      type: map
      key_characters: "-_"
      advanced: true
    repeat_with:
      label: Repeated with
      help: Makes one for each member of that resource's repeat, whether or not it is wired to it.
      type: resources
      list: true
      advanced: true
      placeholder: what it is wired to
  condition:
    condition:
      label: Only if
      help: Creates it only if this is true, as in ${var.ha} or ${var.size == "large"}. What cannot exist without it is left out too.
      type: boolean
      default: true
      placeholder: always
  order:
    depends_on:
      label: Waits for
      help: Resources to create first, besides those that Hearth works out.
      type: resources
      list: true
      advanced: true
  lifecycle:
    keep:
      label: Keep on delete
      help: Leaves the object in the cloud when it leaves the deployment. Exported HCL cannot do that, and protects the object instead.
      type: boolean
      literal: true
      advanced: true
    protect:
      label: Protect
      help: Refuses any plan that would destroy the object. Exported HOT cannot do that, and keeps the object instead.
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
      help: What the exports call it, if not its name. Heat replaces a resource whose logical name changes.
      literal: true
      advanced: true
      placeholder: its name
  native:
    native:
      label: Native properties
      help: What the imported source says besides the fields here, as YAML. Text may hold expressions in ${…}.
      type: data
    written: {type: data, derived: true}
  looks:
    colour:
      label: Colour
      help: Its colour on the canvas and in pictures.
      choices: [blue, teal, green, purple, amber]
      literal: true
      advanced: true
      placeholder: that of its kind
  frame:
    collapsed:
      label: Collapsed
      help: Shows the frame as one card, which bears the problems and the status of all that is inside.
      type: boolean
      literal: true
      advanced: true
  notes:
    notes:
      label: Notes
      help: For whoever reads the design. Exports show them as a comment.
      type: note
      literal: true
      advanced: true
    silenced:
      label: Silenced warnings
      help: The codes of the warnings that do not apply here, each with the reason.
      type: map
      literal: true
      advanced: true

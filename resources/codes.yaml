# Every diagnostic's code, by topic. “hearth codes” writes docs/codes.md from this, and SARIF reports quote it.
#
# is     error, warning, or refusal: an error that a cloud gives, of which tests/cases has one for the lab
# means  what is wrong, and why that matters
# fix    what its one-click fixes do

Addresses:
  invalid-cidr:
    is: [refusal, warning]
    means: A range is malformed, too small for DHCP, reserved, or at odds with the subnet's IP version or IPv6 addressing. Host bits are a warning for HOT, where Neutron drops them, and an error for HCL.
    fix: Uses a free range, drops the host bits, or sets the IP version.
  invalid-address:
    is: [refusal]
    means: Text stands where an IP address or a MAC belongs.
  subnet-overlap:
    is: [refusal]
    means: Two subnets of one network or one router share addresses, so a packet would have two ways to go.
    fix: Uses a free range.
  subnet-full:
    is: [refusal, warning]
    means: More ports need an address than the pools hold. It is a warning if only DHCP's own port does not fit.
    fix: Uses a free /24.
  address-outside-subnet:
    is: [refusal]
    means: A fixed address or a pool lies outside its subnet, or on its network or broadcast address.
    fix: Leaves the choice to Neutron.
  gateway-outside-subnet:
    is: [refusal, warning]
    means: The gateway is no host address of the subnet. Neutron allows one elsewhere until a router must take it.
    fix: Uses the first address.
  invalid-pool:
    is: [refusal]
    means: A pool runs backwards, overlaps another, or would hand out the gateway's address.
    fix: Leaves the gateway out.
  duplicate-address:
    is: [refusal]
    means: Two ports, or a port and a router, ask for one IP address or MAC.
    fix: Leaves the choice to Neutron.
  address-near-dhcp:
    is: [warning]
    means: A fixed address is among the first three of the pools, which the network's DHCP servers take.
    fix: Leaves the choice to Neutron.
  mixed-ip-versions:
    is: [refusal]
    means: A DNS server, a host route, a subnet pool or a listener's allowed range is not of its subnet's IP version.
    fix: Sets the IP version of a subnet to its pool's.
  invalid-segment:
    is: [refusal]
    means: A provider network's type, physical network and segment id do not go together, or another network has them.
    fix: Clears what the type does not have.

Wiring and routing:
  server-without-subnet:
    is: [warning]
    means: A server names no network. Nova then takes the project's only one, and refuses if there are more.
  network-without-subnet:
    is: [refusal, warning]
    means: A server is on a network that has no addresses to give. Nova accepts that only of an interface that is attached later.
    fix: Adds a subnet.
  port-without-address:
    is: [warning]
    means: A server is on a port that asks for no address, which older clouds refuse.
  two-default-routes:
    is: [warning]
    means: Two subnets of a server both hand out a default route, so its answers may leave by the wrong one.
    fix: Takes the gateway from the subnet that has no router.
  subnet-without-gateway:
    is: [refusal]
    means: A router joins a subnet at its gateway address, and this one has none.
    fix: Gives it a gateway.
  invalid-route:
    is: [refusal, warning]
    means: A route's destination has host bits, or its next hop is the router itself or on none of its subnets. A public next hop is a warning if the router has a gateway.
    fix: Attaches the next hop's subnet.
  floating-ip-unreachable:
    is: [refusal]
    means: A floating IP needs a port with one IPv4 address, on a subnet that a router joins to its external network.
    fix: Attaches the subnet, gives its router a gateway, or adds a router.
  already-in-use:
    is: [refusal, warning]
    means: A port, a volume, a floating IP, a subnet's gateway, a listener or a pool has two users, and can serve one. An imported volume whose type may allow that gets a warning.
    fix: Removes the second wire.

Security:
  invalid-rule:
    is: [refusal]
    means: A rule's ports, protocol, IP version and remote end do not go together.
    fix: Swaps or completes the ports, or sets the protocol or the IP version.
  duplicate-rule:
    is: [refusal, warning]
    means: A group has the same rule twice. Heat passes over that inside a group, where it is a warning.
    fix: Removes the second.
  default-egress-repeated:
    is: [warning]
    means: A rule lets everything out, as every new group does. Beside the default rules, Neutron refuses it.
    fix: Removes it.
  port-security-off:
    is: [refusal]
    means: A port without port security filters nothing, so it can have neither groups nor address pairs. A load balancer needs it on its network.
    fix: Switches it on.
  groups-beside-port:
    is: [refusal, warning]
    means: An imported server has groups and a port of its own. Heat refuses that; under HCL, Nova ignores the groups.
    fix: Moves the groups to the ports.
  group-id-on-server:
    is: [warning]
    means: The provider reads a server's groups back by name, so ids make every plan show a change.
    fix: Uses the names.
  open-to-world:
    is: [warning]
    means: A rule admits any address to SSH, RDP or the port of a database or a cache.
    fix: Takes the range from a new parameter.
  floating-ip-closed:
    is: [warning]
    means: A server has a floating IP, and no rule that could admit what comes through it.
  member-closed:
    is: [warning]
    means: No rule of a pool's member admits its load balancer, so it would get no traffic.
    fix: Adds the rule.
  plain-secret:
    is: [warning]
    means: What seems a password or a token is written into user data, metadata or a parameter's value.
    fix: Marks the parameter as a secret, which drops its values.
  secret-in-design:
    is: [error]
    means: A secret has a value. Designs and exports never hold one.
  private-key:
    is: [error]
    means: A value holds a private key, which every reader of the design would have.

Reachability:
  expectation-broken:
    is: [error]
    means: Traffic does not go as the design says that it must.
    fix: Clears the first obstacle.
  expectation-unknown:
    is: [warning]
    means: An existing object or an unknown value hides whether an expectation holds.
  path-blocked:
    is: [error]
    means: What “hearth reach” was asked about does not get through.
  path-unknown:
    is: [warning]
    means: An existing object or an unknown value hides the answer from “hearth reach”.

Servers and volumes:
  invalid-boot-source:
    is: [refusal, warning]
    means: A server has two things to boot from, an empty volume, one with no size, or less than its image needs. A flavor without a disk is a warning.
    fix: Removes the image.
  zone-mismatch:
    is: [warning]
    means: A server and its volume are in different availability zones, or only one names a zone. Many clouds refuse to attach it.
    fix: Gives both the same zone.
  cloud-config-wrapped:
    is: [warning]
    means: "In Heat's default user data format, a #cloud-config does not reach cloud-init as one."
    fix: Sets the format to RAW.

Load balancers and DNS:
  duplicate-listener:
    is: [refusal]
    means: Two listeners of a load balancer share a port and a transport. The tools retry the refusal until they time out.
  duplicate-member:
    is: [refusal]
    means: A pool has the same address and port twice.
    fix: Removes the second.
  protocol-mismatch:
    is: [refusal]
    means: A pool does not suit its listener, or a monitor or sticky sessions do not suit their pool.
    fix: Chooses what suits.
  unfit-protocol:
    is: [warning]
    means: A member's port, a monitor or an L7 policy does not fit the protocol of its pool or listener. It deploys, and no request is served.
    fix: Uses the usual port or test.
  empty-pool:
    is: [warning]
    means: A pool has no members, so its listener answers every request with an error.
  invalid-record:
    is: [refusal]
    means: A record set lies outside its zone, is malformed, or is an alias beside other records.

Values and references:
  missing-value:
    is: [refusal, warning]
    means: A property that must be set is not. It is a warning where the provider can take it from its environment.
  invalid-type:
    is: [error, warning]
    means: A value is not of the type or the form that its place takes.
  invalid-value:
    is: [refusal]
    means: A value is out of range, too long, or not among the choices. The port -1 for “any” is one.
    fix: Leaves the port -1 out.
  conflicting-values:
    is: [refusal, warning]
    means: Two values exclude each other, such as a port's network and a subnet of another. It is a warning where the tool drops one.
    fix: Clears the one that has no effect.
  duplicate-entry:
    is: [refusal]
    means: A list of DNS servers, routes, address pairs, tags or ranges has an item twice.
    fix: Removes the second.
  over-limit:
    is: [warning]
    means: A list is longer than a cloud allows unless its operator has raised the limit.
  invalid-expression:
    is: [error]
    means: An expression cannot be read, or has no value.
  dangling-reference:
    is: [error]
    means: A reference names nothing.
  wrong-kind:
    is: [refusal]
    means: A link points at a resource of another kind, or gives a name where only an id will do, so the cloud will not find it.
  unknown-argument:
    is: [error]
    means: A type has no argument of that name, or takes it in another form, or sets it itself.
  other-version:
    is: [warning]
    means: A type, an argument or a value exists only in an older or a newer version of the tool than Hearth's schemas.
  unknown-at-plan:
    is: [error]
    means: A count, or the keys of a for_each, follow from a value that OpenTofu has only after applying.
  literal-parameter:
    is: [warning]
    means: Text such as $key_name looks like a parameter, and is sent as it stands.
  lasting-change:
    is: [warning]
    means: The cloud stores a value of imported HCL in another form, so every plan shows a change.
    fix: Leaves the value out.
  invalid-cloud-config:
    is: [warning]
    means: User data that starts with “#cloud-config” does not fit cloud-init's schema.
  unknown-attribute:
    is: [error, warning]
    means: A reference asks for an attribute or an output that its resource lacks. It is a warning where Heat gives an empty value instead.
  dependency-cycle:
    is: [error]
    means: Resources wait for each other, so none can be first.
  name-for-link:
    is: [warning]
    means: A name is looked up in the cloud, although the design has a resource of that name. Nothing orders the two.
    fix: Links to the resource.
  missing-dependency:
    is: [warning]
    means: In imported HCL, a port does not wait for its subnet, or a floating IP or a route for the router interface. It works on some runs.
    fix: Adds depends_on.
  invalid-name: {is: [error], means: "A name is not one that both formats take."}
  duplicate-name: {is: [refusal], means: "Two elements have one name, or two objects a name that must be unique in the cloud."}
  reserved-name: {is: [error], means: "HCL keeps that name of a parameter for itself."}
  invalid-silence: {is: [warning], means: "A silenced code is no warning's, or has no reason. It silences nothing."}

Parameters, conditions and repeats:
  invalid-constraint: {is: [error], means: "A parameter's constraint cannot be met, or the two tools read it differently."}
  broken-constraint: {is: [error], means: "A default, an environment or a use of a module gives a value that the parameter forbids."}
  unknown-parameter: {is: [error, warning], means: "A value is given for a parameter that does not exist."}
  invalid-parameter: {is: [error], means: "A value that was given for a parameter cannot be read as its type."}
  unknown-environment: {is: [error], means: "The design has no environment of that name."}
  invalid-setting: {is: [error], means: "The state backend lacks a setting, or has a malformed one."}
  left-out-reference: {is: [error, warning], means: "A value uses a resource or a member that a condition or a count leaves out. It is a warning where the tool of an imported source deploys all the same."}
  conflicting-repeats: {is: [error], means: "Two repeats reach one resource."}
  not-repeated: {is: [error], means: "A value asks for a member's index or key where there is none."}
  design-too-large: {is: [error, warning], means: "A repeat has over 10,000 members, repeats and modules add over 50,000 objects, or an expression takes too many steps. The last is a warning in a source."}

One format:
  not-expressible: {is: [error], means: "The format has no way to say this."}
  too-new: {is: [error], means: "The chosen release of Heat lacks the type, property or function."}
  no-equivalent: {is: [warning], means: "The format leaves this out, or does it differently."}
  kept-in-part: {is: [warning], means: "An object is kept on delete, and what it needs is not. Or a nested stack is kept, and not its objects."}
  mixed-rules: {is: [error], means: "In HOT a rule stands apart from a group that Hearth cannot trace, and Heat would drop it when the group's own rules change."}
  icmp-zero: {is: [error], means: "The provider takes ICMP type or code 0 for “any”, so the rule would admit more than it says."}
  text-normalized: {is: [error], means: "HCL composes accents, so the text would get other bytes."}
  id-for-name: {is: [warning], means: "HCL looks an object up by a name that seems to be an id."}
  name-collision: {is: [warning], means: "The export gives an element another name, since its own is taken there."}
  stack-too-large: {is: [warning], means: "The stack has more resources or bytes than Heat takes by default."}
  stack-too-deep: {is: [warning], means: "Templates nest deeper than Heat allows by default."}

Importing and converting:
  invalid-source: {is: [error, warning], means: "A part of the source is not what HOT or HCL allows. It is a warning where the tool passes over it."}
  invalid-hcl: {is: [error], means: "The syntax is wrong."}
  source-too-large: {is: [error], means: "A file or a source is beyond a limit."}
  mixed-sources: {is: [error], means: "One design holds parts that were imported from both formats."}
  not-convertible: {is: [error, warning], means: "One tool has no equivalent of something. In a drawn design it is a warning until you export for that tool."}
  missing-file: {is: [warning], means: "A file or a module that the source names is not there."}
  file-not-read: {is: [warning], means: "A file is a URL, is not text, or holds a private key, so it is not in the design."}
  outside-file: {is: [warning], means: "A file from outside the input's folder and its git repository, or one that git ignores, is now in the design, or would be read when it is deployed."}
  remote-module: {is: [warning], means: "A module would have to be fetched, so it stays native."}
  unknown-type: {is: [error, warning], means: "The tool has no such type. It is a warning where a plug-in or an environment may define it."}
  environment-found: {is: [warning], means: "An environment beside the template was applied, since it defines a type that is used."}
  retired-type: {is: [warning], means: "A type or an argument is retired, and is read as its successor, which the tool takes for a new resource."}
  version-lifted: {is: [warning], means: "A version constraint excludes provider 3, or a version of HOT is older than Hearth writes."}
  secret-left-out: {is: [warning], means: "A secret of the source is not in the design, and must be given at deployment."}
  port-by-address: {is: [warning], means: "A template finds a port through its server's addresses, which fails once a floating IP is attached."}
  value-fixed: {is: [warning], means: "The other format cannot compute a value, so its result was written."}
  file-as-parameter: {is: [warning], means: "A file that is not at hand has become a parameter."}
  search-as-parameter: {is: [warning], means: "A data source's search has become a parameter."}

Files:
  unreadable-file: {is: [error], means: "The file is missing, or cannot be opened."}
  invalid-encoding: {is: [error], means: "The file is neither UTF-8 nor what its byte order mark names."}
  invalid-yaml: {is: [error, warning], means: "The YAML is malformed. A repeated key in a template is a warning, since Heat takes the last."}
  merge-conflict: {is: [error], means: "A merge has left its markers in the file."}
  invalid-file: {is: [error], means: "The file does not have the shape of a design."}
  newer-format: {is: [error], means: "A newer Hearth saved the design."}
  unwritable-file: {is: [error], means: "A file or a folder cannot be written."}
  file-in-the-way: {is: [error], means: "Writing would replace or remove a file that was edited, is part of the input, or is not this export's."}
  address-unknown: {is: [warning], means: "A host of an inventory has no fixed address, and no deployment has told one."}
  unknown-module: {is: [error], means: "The command line names a module that the design lacks."}
  unknown-revision: {is: [error], means: "The input is in no git repository, or that has no such revision."}
  stale-file: {is: [warning], means: "A file of user data cannot be read, so the design's copy is used."}

Editing:
  edit-refused: {is: [error], means: "The edit cannot be written into the files so that they read back as it says."}
  unknown-name: {is: [error], means: "The input has no resource or property of that name."}
  cannot-connect: {is: [error], means: "The two nodes cannot be wired."}
  cannot-modularise: {is: [error], means: "As a module, the nodes would not deploy the same objects."}
  not-supported: {is: [error], means: "The tool, or this place in the design, does not offer that."}

Clouds and deploying:
  not-in-cloud: {is: [error, warning], means: "The cloud lacks an image, flavor, key pair, external network or zone. From a stored profile, which may be out of date, it is a warning."}
  ambiguous-in-cloud: {is: [warning], means: "The cloud has several objects of that name."}
  over-quota: {is: [warning], means: "The design needs more than the project's whole quota."}
  unknown-cloud: {is: [error], means: "No clouds.yaml has that entry."}
  unknown-region: {is: [error], means: "The cloud's entry lists regions, and the chosen one is not among them."}
  invalid-cloud-file: {is: [error], means: "A clouds.yaml or an openrc file is malformed or incomplete."}
  missing-secret: {is: [error], means: "A password or a secret parameter was not given."}
  login-refused: {is: [error], means: "Keystone did not accept the login."}
  missing-service: {is: [error], means: "The cloud's catalog lacks a service that is needed."}
  untrusted-certificate: {is: [error], means: "The cloud's certificate cannot be verified."}
  foreign-redirect: {is: [error], means: "The cloud redirected to another host, which does not get the token."}
  cloud-unreachable: {is: [error], means: "The cloud does not answer."}
  cloud-refused: {is: [error], means: "The cloud refused a request."}
  cloud-fault: {is: [error], means: "The cloud failed, or its answer cannot be read."}
  grave-change: {is: [error], means: "An update would do what `hearth changes --fail-on` forbids."}
  not-compared: {is: [error, warning], means: "A part could not be compared, so a loss or drift may hide there."}
  move-not-recorded: {is: [warning], means: "A resource was renamed outside the window, so OpenTofu would replace it."}
  needs-trust: {is: [error, warning], means: "Deploying would run code on this computer, or send the login or the state elsewhere. With --trust it is a warning."}
  would-fail: {is: [error, warning], means: "Hearth predicts that the update fails part of the way. With --force it is a warning."}
  provider-mismatch: {is: [error, warning], means: "A provider block leads to another cloud, region or project than the chosen one. With --force it is a warning."}
  protected: {is: [error], means: "The plan would delete or replace a protected object, or a kept one whose setting is not deployed yet."}
  plan-changed: {is: [error], means: "OpenTofu needs steps that the review did not show, so they need a review of their own."}
  not-confirmed: {is: [error], means: "Nobody agreed to the plan, so nothing was changed."}
  no-plan: {is: [error], means: "There is no plan to carry out."}
  cancelled: {is: [error], means: "The operation was cancelled."}
  deployment-failed: {is: [error], means: "The tool could not finish."}
  deployment-busy: {is: [error], means: "Another operation holds the stack or its state."}
  not-deployed: {is: [error], means: "There is no deployment of that name."}
  not-listed: {is: [error, warning], means: "The cloud lacks a service, or refuses to list a kind of object."}
  not-read: {is: [warning], means: "A design that was read from a cloud does not hold all that the cloud has."}
  not-taken-over: {is: [error, warning], means: "An object cannot move to OpenTofu as it is, or will stay outside its state."}
  object-missing: {is: [error], means: "Heat's update succeeded, but an object of the design was deleted from the cloud by hand."}
  stack-exists: {is: [error], means: "Heat has a stack of that name, whose objects OpenTofu would create a second time."}
  missing-program: {is: [error], means: "OpenTofu or Terraform is not installed."}
  foreign-state: {is: [error], means: "The state belongs to another deployment, project or region."}
  unclaimed-state: {is: [error], means: "A remote state holds objects, and nothing shows that they are this deployment's."}
  source-state: {is: [error], means: "A state lies in the folder of the source, and the deployment has a name of its own."}
  state-elsewhere: {is: [error], means: "The source has a state that Hearth cannot use, so deploying would create everything again."}

# The topics of diagnostics, and the codes that several files report. A code of one file in core/analysis/rules is described there.
# “hearth codes” writes docs/codes.md from both, and SARIF reports quote them.
#
# is     error, warning, or refusal: an error that a cloud gives, of which tests/cases has one for the lab
# means  what is wrong, and why that matters
# fix    what its one-click fixes do

Addresses:
  invalid-cidr:
    is: [refusal, warning]
    means: A subnet's range is malformed, too small for DHCP or reserved, or does not match its IP version or IPv6 addressing. Host bits, as in 10.0.1.5/24, are a warning for HOT, where Neutron drops them, and an error for HCL.
    fix: Uses a free range, drops the host bits, or sets the IP version.
  invalid-address:
    is: [refusal]
    means: A value is not a valid IP address or MAC address.
  duplicate-address:
    is: [refusal]
    means: Two ports, or a port and a router, ask for one IP address or MAC.
    fix: Lets Neutron choose the address.
  mixed-ip-versions:
    is: [refusal]
    means: A DNS server, a host route, a subnet pool or a listener's allowed range has a different IP version from its subnet.
    fix: Sets the IP version of a subnet to its pool's.
  invalid-segment:
    is: [refusal]
    means: A provider network's type, physical network and segment id do not go together, or another network has them.
    fix: Clears the setting that the network type does not use.

Wiring and routing:
  floating-ip-unreachable:
    is: [refusal]
    means: A floating IP needs a port with one IPv4 address, on a subnet that a router joins to its external network.
    fix: Attaches the subnet, gives its router a gateway, or adds a router.
  already-in-use:
    is: [refusal, warning]
    means: A port, a volume, a floating IP, a subnet's gateway, a listener or a pool is used twice, but can be used only once. It is a warning for an imported volume whose type may allow multi-attach.
    fix: Removes the second wire.

Security:
  invalid-rule:
    is: [refusal]
    means: A security group rule's ports, protocol, IP version and remote range or group do not fit together.
    fix: Swaps or completes the ports, or sets the protocol or the IP version.
  port-security-off:
    is: [refusal]
    means: A port has security groups or allowed address pairs while port security is off, or a load balancer is on a network that has it off.
    fix: Switches it on.
  secret-in-design:
    is: [error]
    means: A secret has a stored value. Designs and exports must never contain one.
  private-key:
    is: [error]
    means: A value contains a private key, which anyone who reads the design could use.

Reachability:
  path-blocked:
    is: [error]
    means: The traffic that “hearth reach” was asked about is blocked.
  path-unknown:
    is: [warning]
    means: "“hearth reach” cannot tell whether the traffic gets through, because of an existing object or an unknown value."

Servers and volumes: {}

Load balancers and DNS: {}

Values and references:
  missing-value:
    is: [refusal, warning]
    means: A required property is not set. It is a warning where OpenTofu's provider can take it from an environment variable.
  invalid-type:
    is: [error, warning]
    means: A value has the wrong type or form, such as a list where text is needed.
  invalid-value:
    is: [refusal]
    means: A value is out of range, too long, or not one of the allowed choices. An example is the port -1 for “any”.
    fix: Leaves the port -1 out.
  conflicting-values:
    is: [refusal, warning]
    means: Two values cannot be used together, such as a port's network and a subnet of another network. It is a warning where Heat or OpenTofu ignores one of them.
    fix: Clears the one that has no effect.
  duplicate-entry:
    is: [refusal]
    means: A list of DNS servers, routes, address pairs, tags or ranges has an item twice.
    fix: Removes the duplicate.
  invalid-expression:
    is: [error]
    means: An expression has a syntax error, or cannot be evaluated.
  dangling-reference:
    is: [error]
    means: A value refers to a resource, parameter or variable that does not exist.
  wrong-kind:
    is: [refusal]
    means: A property refers to the wrong kind of resource, or gives a name where an id is needed, so the cloud will not find it.
  unknown-argument:
    is: [error]
    means: A resource type has no argument of that name, takes it in another form, or has it as read-only.
  other-version:
    is: [warning]
    means: A type, an argument or a value exists only in an older or a newer version of Heat or OpenTofu than the one that Hearth checks against.
  unknown-at-plan:
    is: [error]
    means: A count, or the keys of a for_each, depend on a value that OpenTofu knows only after applying, so it cannot plan.
  literal-parameter:
    is: [warning]
    means: Text such as $key_name looks like a parameter, but is sent to the cloud as plain text.
  unknown-attribute:
    is: [error, warning]
    means: A reference uses an attribute or an output that the resource does not have. It is a warning where Heat gives an empty value instead.
  dependency-cycle:
    is: [error]
    means: Resources wait for each other in a circle, so none can be created first.
  missing-dependency:
    is: [warning]
    means: In imported HCL, a port may be created before its subnet, or a floating IP or a route before the router interface. Some runs then fail.
    fix: Adds depends_on.
  invalid-name: {is: [error], means: "A name is not valid in both HOT and HCL."}
  duplicate-name: {is: [refusal], means: "Two parts of the design have the same name, or two objects share a name that must be unique in the cloud."}
  reserved-name: {is: [error], means: "A parameter has a name that HCL reserves."}
  invalid-silence: {is: [warning], means: "A silenced code is not the code of a warning, or is given without a reason. Nothing is silenced."}

Parameters, conditions and repeats:
  broken-constraint: {is: [error], means: "A default, an environment or a use of a module gives a value that the parameter forbids."}
  unknown-parameter: {is: [error, warning], means: "A value is given for a parameter that does not exist."}
  invalid-parameter: {is: [error], means: "A value that was given for a parameter cannot be read as its type."}
  unknown-environment: {is: [error], means: "The design has no environment of that name."}
  left-out-reference: {is: [error, warning], means: "A value uses a resource that is not created because of its condition or count. It is a warning where an imported source deploys anyway."}
  conflicting-repeats: {is: [error], means: "A resource would belong to two repeated groups. Move one group into a module."}
  not-repeated: {is: [error], means: "A value uses the index or key of a copy, such as repeat.index, but the resource is not repeated in that way."}
  design-too-large: {is: [error, warning], means: "A resource is repeated over 10,000 times, repeats and modules add over 50,000 objects, or an expression takes too many steps. The last is a warning in an imported source."}

One format:
  not-expressible: {is: [error], means: "HOT or HCL has no way to express this part of the design."}
  too-new: {is: [error], means: "The chosen release of Heat lacks the type, property or function."}
  no-equivalent: {is: [warning], means: "The export leaves something out, or behaves differently from the original."}
  mixed-rules: {is: [error], means: "In HOT, a rule is separate from its security group, and Hearth cannot tell which group that is. Heat would delete the rule when the group's own rules change."}
  text-normalized: {is: [error], means: "HCL normalises accented letters, so the text would have different bytes."}
  name-collision: {is: [warning], means: "The export renames a resource or a parameter, since its name is taken or reserved in that format."}
  stack-too-large: {is: [warning], means: "The stack has more resources or bytes than Heat takes by default."}
  stack-too-deep: {is: [warning], means: "Templates nest deeper than Heat allows by default."}

Importing and converting:
  invalid-source: {is: [error, warning], means: "A part of the imported files is not valid HOT or HCL. It is a warning where Heat or OpenTofu ignores it."}
  invalid-hcl: {is: [error], means: "An HCL file has a syntax error."}
  source-too-large: {is: [error], means: "A file, or all the files together, are too large to import."}
  not-convertible: {is: [error, warning], means: "Heat or OpenTofu has no equivalent of something that the design uses. In a drawn design it is a warning until you export for that tool."}
  missing-file: {is: [warning], means: "A file or a module that the source names is not there."}
  file-not-read: {is: [warning], means: "A file is not copied into the design, because it is a URL or an absolute path, is not text, or holds a private key."}
  outside-file: {is: [warning], means: "A file from outside the input's folder and its git repository, or one that git ignores, was copied into the design or would be read when deploying."}
  remote-module: {is: [warning], means: "Hearth does not download remote modules, so it keeps the module block as it is and cannot check its contents."}
  unknown-type: {is: [error, warning], means: "Heat or OpenTofu has no such resource type. It is a warning where a plug-in or an environment file may define it."}
  environment-found: {is: [warning], means: "Hearth applied an environment file next to the template, since it defines a type that the template uses."}
  retired-type: {is: [warning], means: "A type or an argument is retired, and Hearth reads it as its successor. Changing a deployed resource's type replaces it."}
  version-lifted: {is: [warning], means: "A version constraint excludes version 3 of the provider, or the HOT version is older than any that Hearth writes."}
  secret-left-out: {is: [warning], means: "Hearth does not store a secret that it found in the imported files. Give it when you deploy."}
  value-fixed: {is: [warning], means: "The other format cannot compute a value, so the export hard-codes the result for the current parameter values."}
  file-as-parameter: {is: [warning], means: "Hearth cannot read a file, so the export takes its content from a new parameter."}
  search-as-parameter: {is: [warning], means: "Heat cannot search the cloud as a data source does, so the export takes the object from a new parameter."}

Files:
  unreadable-file: {is: [error], means: "The file is missing, or cannot be opened."}
  invalid-encoding: {is: [error], means: "The file is neither UTF-8 nor what its byte order mark names."}
  invalid-yaml: {is: [error, warning], means: "The YAML is malformed. A repeated key in a template is a warning, since Heat takes the last."}
  merge-conflict: {is: [error], means: "A merge has left its markers in the file."}
  invalid-file: {is: [error], means: "The file is not a valid Hearth design."}
  newer-format: {is: [error], means: "A newer Hearth saved the design."}
  unwritable-file: {is: [error], means: "A file or a folder cannot be written."}
  file-in-the-way: {is: [error], means: "Writing would replace or remove a file that was edited, is part of the input, or does not belong to this export."}
  address-unknown: {is: [warning], means: "A host in an inventory has no fixed address, and no deployment was given to read one from."}
  unknown-module: {is: [error], means: "The command line names a module that the design lacks."}
  unknown-revision: {is: [error], means: "The input is in no git repository, or that has no such revision."}

Editing:
  edit-refused: {is: [error], means: "Hearth cannot write the edit into your files without changing its meaning."}
  unknown-name: {is: [error], means: "The input has no resource or property of that name."}
  cannot-connect: {is: [error], means: "The two nodes cannot be wired."}
  cannot-modularise: {is: [error], means: "Making a module of these nodes would change what is deployed."}
  not-supported: {is: [error], means: "Heat, OpenTofu or this part of the design does not support that."}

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
  foreign-redirect: {is: [error], means: "The cloud redirected to another host, and Hearth does not send your credentials there."}
  cloud-unreachable: {is: [error], means: "The cloud does not answer."}
  cloud-refused: {is: [error], means: "The cloud refused a request."}
  cloud-fault: {is: [error], means: "The cloud failed, or its answer cannot be read."}
  grave-change: {is: [error], means: "An update would make a change that `hearth changes --fail-on` forbids."}
  not-compared: {is: [error, warning], means: "A part could not be compared, so a loss or drift there would go unnoticed."}
  move-not-recorded: {is: [warning], means: "A resource was renamed without a moved block, as when the file is edited by hand, so OpenTofu would replace it."}
  needs-trust: {is: [error, warning], means: "Deploying would run code on this computer, or send the login or the state elsewhere. With --trust it is a warning."}
  would-fail: {is: [error, warning], means: "Hearth predicts that the update fails part of the way. With --force it is a warning."}
  provider-mismatch: {is: [error, warning], means: "A provider block points at another cloud, region or project than the chosen one. With --force it is a warning."}
  protected: {is: [error], means: "The plan would delete or replace an object that has “Protect”, or one whose “Keep on delete” is not deployed yet."}
  plan-changed: {is: [error], means: "OpenTofu needs steps that the review did not show, so they need a review of their own."}
  not-confirmed: {is: [error], means: "The plan was not confirmed, so nothing was changed."}
  no-plan: {is: [error], means: "There is no plan to carry out."}
  cancelled: {is: [error], means: "The operation was cancelled."}
  deployment-failed: {is: [error], means: "Heat or OpenTofu could not finish the deployment."}
  deployment-busy: {is: [error], means: "Another operation is using the stack or its state."}
  not-deployed: {is: [error], means: "There is no deployment of that name."}
  not-listed: {is: [error, warning], means: "The cloud lacks a service, or refuses to list a kind of object."}
  not-read: {is: [warning], means: "Something in the cloud was left out of the design that was imported from it."}
  not-taken-over: {is: [error, warning], means: "An object cannot be moved to OpenTofu as it is, or will not be managed by OpenTofu afterwards."}
  object-missing: {is: [error], means: "Heat's update succeeded, but an object of the design was deleted from the cloud by hand."}
  stack-exists: {is: [error], means: "Heat has a stack of that name, whose objects OpenTofu would create a second time."}
  missing-program: {is: [error], means: "OpenTofu or Terraform is not installed."}
  foreign-state: {is: [error], means: "The state belongs to another deployment, project or region."}
  unclaimed-state: {is: [error], means: "A remote state holds objects, and nothing shows that they are this deployment's."}
  source-state: {is: [error], means: "The folder of your HCL files holds a state, and Hearth cannot tell whether it belongs to the deployment that you named."}
  state-elsewhere: {is: [error], means: "Your HCL files have a state that Hearth cannot use, so deploying would create everything again."}

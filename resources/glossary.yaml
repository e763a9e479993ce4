# What the words of the two languages mean, besides the types and properties of the catalog.
#
# help   the meaning
# other  how the other language says it. For a function, the default is its form in core/expression.

hot:
  heat_template_version:
    help: "The release of Heat whose functions the template may use."
    other: "required_version and required_providers"
  description:
    help: "Text for the reader."
    other: "description, or a comment"
  parameters:
    help: "The values that whoever deploys can set."
    other: "variable blocks"
  parameter_groups: {help: "Sorts parameters under headings, for a form."}
  parameter_defaults:
    help: "Values for the parameters of this name, in nested templates too."
    other: "a .tfvars file, for the root module alone"
  label: {help: "The name that a form, such as Horizon's, shows for the parameter."}
  type:
    help: "What the resource is, or what values a parameter takes."
    other: "a resource block's first label, or a variable's type"
  default:
    help: "The value that applies if none is given."
    other: "default"
  hidden:
    help: "Heat shows asterisks in place of the value."
    other: "sensitive"
  constraints:
    help: "Checks that a value must pass before anything is created."
    other: "validation blocks"
  allowed_values:
    help: "The value must be one of these."
    other: "a validation with contains()"
  allowed_pattern:
    help: "The whole value must match this regular expression."
    other: "a validation with regex()"
  range:
    help: "Bounds on a number."
    other: "a validation with <= and >="
  length:
    help: "Bounds on the length of a value."
    other: "a validation with length()"
  min:
    help: "The lower bound."
    other: ">="
  max:
    help: "The upper bound."
    other: "<="
  custom_constraint:
    help: "Heat checks that the value exists in the cloud, such as an image or a flavor."
    other: "a data source, which fails if it finds nothing"
  conditions:
    help: "Named tests of parameters, which decide what is created."
    other: "locals, or an expression in place"
  condition:
    help: "The resource or output exists only if this condition is true."
    other: "count = condition ? 1 : 0"
  resources:
    help: "The objects of the stack. Their order in the file does not matter."
    other: "resource blocks"
  properties:
    help: "The settings of the resource."
    other: "the arguments of the block"
  depends_on:
    help: "Create these first, and delete them last, though nothing here refers to them."
    other: "depends_on"
  deletion_policy:
    help: "With Retain, the object stays in the cloud when it is removed from the stack, or the stack is deleted."
    other: "a removed block; prevent_destroy refuses the deletion instead"
  external_id:
    help: "The object exists already. Heat reads it, and never changes it."
    other: "a data block"
  outputs:
    help: "The values that the stack reports, or hands to the template that uses it."
    other: "output blocks"
  value:
    help: "What the output reports."
    other: "value"
  get_param:
    help: "The value of a parameter."
    other: "var.NAME"
  get_resource:
    help: "The id of a resource of this template, which is therefore created first."
    other: "TYPE.NAME.id"
  get_attr:
    help: "An attribute of a resource, such as its address. That resource is created first."
    other: "TYPE.NAME.ATTRIBUTE"
  get_file:
    help: "The content of a file, which the client sends along with the template."
    other: "file()"
  str_replace:
    help: "Text in which each key of params is replaced by its value."
    other: "\"${…}\" inside text, or templatefile()"
  template:
    help: "The text to fill in, or what to repeat."
    other: "text with \"${…}\", or the body of a for expression"
  params:
    help: "The placeholders, and what replaces each."
    other: "the expressions inside \"${…}\""
  list_join:
    help: "Joins the items of lists into text."
    other: "join()"
  list_concat:
    help: "One list of the items of several."
    other: "concat()"
  list_concat_unique:
    help: "One list of the items of several, each once."
    other: "distinct(concat(…))"
  str_split:
    help: "Splits text into a list."
    other: "split()"
  map_merge:
    help: "One map of the entries of several. Later ones win."
    other: "merge()"
  map_replace:
    help: "A map with some keys or values replaced."
    other: "a for expression"
  filter:
    help: "A list without the given values."
    other: "compact(), or a for expression with if"
  repeat:
    help: "A list with one copy of the template for each value."
    other: "a for expression, or a dynamic block"
  for_each:
    help: "The placeholders of a repeat, and the values that each takes."
    other: "the collection of a for expression"
  digest:
    help: "A hash of the text."
    other: "md5(), sha256() and the like"
  if:
    help: "One of two values, by a condition."
    other: "condition ? a : b"
  equals:
    help: "Whether two values are the same."
    other: "=="
  not:
    help: "The opposite of a condition."
    other: "!"
  and:
    help: "Whether all the conditions hold."
    other: "&&"
  or:
    help: "Whether any of the conditions holds."
    other: "||"
  contains:
    help: "Whether a list holds a value."
    other: "contains()"
  yaql:
    help: "The result of a query in the YAQL language."
    other: "for expressions and functions"
  rules:
    help: "The group's rules. If any is outbound, Heat drops Neutron's own, which allow everything out."
    other: "an openstack_networking_secgroup_rule_v2 for each rule"
  remote_mode:
    help: "Whether the rule names a range or a group."
    other: "remote_ip_prefix or remote_group_id alone says that"
  user_data_format:
    help: "RAW hands the user data to the server as it is. By default Heat wraps it in a format of its own."
    other: "nothing, since user data is always raw"
  count:
    help: "How many members the group has."
    other: "count or for_each"
  resource_def:
    help: "The resource that the group repeats."
    other: "the repeated block itself"
  index_var:
    help: "The placeholder that is replaced by each member's number."
    other: "count.index or each.key"
  removal_policies:
    help: "The members to leave out, so that the others keep their numbers."
    other: "taking their keys out of for_each"
  removal_policies_mode:
    help: "With update, a member that is no longer listed for removal may come back."
    other: "nothing, since for_each always works this way"
  resource_list:
    help: "The numbers of the members to leave out."
    other: "the keys that for_each lacks"
  "OS::stack_name":
    help: "The name of this stack."
    other: "a variable, since a configuration has no name of its own"
  "OS::stack_id": {help: "The id of this stack."}
  "OS::project_id":
    help: "The id of the project that holds this stack."
    other: "the data source openstack_identity_auth_scope_v3"

hcl:
  terraform:
    help: "Settings of the tool itself."
    other: "heat_template_version"
  required_version:
    help: "The versions of the tool that may run this."
    other: "heat_template_version"
  required_providers:
    help: "The plugins that this needs, and their versions."
    other: "nothing, since Heat's types are part of the cloud"
  provider:
    help: "Configures a plugin. With no arguments, this one logs in by OS_CLOUD or the OS_* variables."
    other: "nothing, since a stack is made under its user's login"
  source:
    help: "Where the provider or the module comes from."
    other: "a nested template's file, as a resource's type"
  version: {help: "The versions that are accepted."}
  backend:
    help: "Where the state is stored."
    other: "nothing, since Heat keeps it in the cloud"
  variable:
    help: "A value that whoever deploys can set."
    other: "an entry of parameters"
  var:
    help: "The value of a variable."
    other: "get_param"
  type:
    help: "What values it takes."
    other: "type"
  description:
    help: "Text for the reader."
    other: "description"
  default:
    help: "The value that applies if none is given."
    other: "default"
  nullable: {help: "Whether null may be given."}
  sensitive:
    help: "Plans and outputs do not show the value. The state still holds it."
    other: "hidden"
  validation:
    help: "A check that the value must pass before anything is planned."
    other: "constraints"
  condition:
    help: "What must be true."
    other: "an item of constraints"
  error_message:
    help: "The error that is shown if the condition is false."
    other: "a constraint's description"
  locals:
    help: "Names for values that are used more than once."
    other: "OS::Heat::Value, or conditions"
  local:
    help: "A value that a locals block names."
    other: "get_attr of an OS::Heat::Value"
  resource:
    help: "An object that the tool creates, updates and deletes."
    other: "an entry of resources"
  data:
    help: "Looks up an object that exists already."
    other: "its name in place, or a resource with external_id"
  most_recent: {help: "If several match, take the newest."}
  module:
    help: "Deploys another folder of HCL, or refers to one of its outputs."
    other: "a resource whose type is a nested template"
  output:
    help: "A value to report, or to hand to the module's user."
    other: "an entry of outputs"
  value:
    help: "What the output reports."
    other: "value"
  count:
    help: "How many copies to create, numbered from 0. With 0 or 1, it acts as a condition."
    other: "condition, or OS::Heat::ResourceGroup"
  for_each:
    help: "Creates one copy for each key. Removing a key does not affect the other copies."
    other: "OS::Heat::ResourceGroup, or repeat"
  each:
    help: "The key and the value of the current copy in a for_each."
    other: "%index%"
  dynamic:
    help: "One nested block for each item of a collection."
    other: "repeat"
  content:
    help: "The body of each block that dynamic makes."
    other: "a repeat's template"
  depends_on:
    help: "Create these first, and delete them last, though nothing here refers to them."
    other: "depends_on"
  lifecycle:
    help: "Changes how the tool updates and deletes the object."
    other: "deletion_policy and update_policy"
  prevent_destroy:
    help: "Any plan that would delete or replace the object is refused."
    other: "no refusal; deletion_policy: Retain leaves the object instead"
  create_before_destroy:
    help: "Make a replacement before deleting the old object."
    other: "nothing, since Heat always does"
  ignore_changes: {help: "Arguments whose changes are ignored."}
  replace_triggered_by: {help: "Replace the object whenever one of these changes."}
  terraform_data:
    help: "Holds a value in the state, and makes nothing in the cloud."
    other: "OS::Heat::Value"
  input: {help: "The value to hold."}
  moved: {help: "Says that a resource was renamed, so that its object is kept and not replaced."}
  from: {help: "The old address."}
  to: {help: "The new address."}
  delete_default_rules:
    help: "Drops Neutron's own rules, which allow everything out."
    other: "any outbound rule among a group's rules"
  enable_online_resize:
    help: "Lets the volume grow while it is attached."
    other: "nothing; Heat detaches the volume to grow it"
  domain_id:
    help: "The Keystone domain that it belongs to."
    other: "domain"
  special:
    help: "Whether it may hold punctuation."
    other: "character_classes"
  external:
    help: "Finds only networks that lead out of the cloud."
  path:
    help: "The folder of this module."
    other: "paths are relative to the template"

functions:
  abs: {help: "The number without its sign."}
  alltrue: {help: "Whether every item is true."}
  anytrue: {help: "Whether any item is true."}
  base64decode: {help: "Decodes Base64 text."}
  base64encode: {help: "The text in Base64."}
  base64sha256: {help: "The text's SHA-256 digest, in Base64."}
  base64sha512: {help: "The text's SHA-512 digest, in Base64."}
  basename: {help: "The last part of a path."}
  can: {help: "Whether the expression evaluates without an error."}
  ceil: {help: "The number, rounded up."}
  chomp: {help: "The text without line ends at its end."}
  chunklist: {help: "The list, cut into lists of a given length."}
  cidrhost: {help: "The address with that number in a range."}
  cidrnetmask: {help: "The mask of a range, in dotted form."}
  cidrsubnet: {help: "One of the smaller ranges inside a range."}
  cidrsubnets: {help: "Consecutive smaller ranges inside a range."}
  coalesce: {help: "The first value that is neither null nor empty."}
  coalescelist: {help: "The first list that is not empty."}
  compact: {help: "The list without empty items."}
  concat: {help: "One list of the items of several."}
  contains: {help: "Whether a list holds a value."}
  dirname: {help: "A path without its last part."}
  distinct: {help: "The list with each item once."}
  element: {help: "The item at a position, which wraps around."}
  endswith: {help: "Whether the text ends with the given suffix."}
  file:
    help: "The content of a file."
    other: "get_file"
  flatten: {help: "One list of the items of nested lists."}
  floor: {help: "The number, rounded down."}
  format:
    help: "Text with values in place of %s and the like."
    other: "str_replace"
  formatlist:
    help: "The same as format, for each item of lists."
    other: "repeat"
  indent: {help: "The text with spaces before each line but the first."}
  index: {help: "The position of a value in a list."}
  join: {help: "Joins the items of lists into text."}
  jsondecode: {help: "Parses JSON text into a value."}
  jsonencode: {help: "The value as JSON."}
  keys: {help: "The keys of a map, sorted."}
  length: {help: "The number of items or characters."}
  list:
    help: "The type of a list."
    other: "comma_delimited_list"
  lookup:
    help: "The value of a map's key, or a fallback."
    other: "get_param with a path"
  lower: {help: "The text in lower case."}
  map:
    help: "The type of a map."
    other: "json"
  max: {help: "The greatest of the numbers."}
  md5:
    help: "The MD5 hash of the text."
    other: "digest"
  matchkeys: {help: "The values whose keys are in a search list."}
  transpose: {help: "A map of lists, with its keys and its items swapped."}
  merge: {help: "One map of the entries of several. Later ones win."}
  min: {help: "The least of the numbers."}
  nonsensitive: {help: "The value, no longer hidden."}
  one:
    help: "The only item of a list, or null if it is empty."
    other: "if, on the resource's condition"
  parseint: {help: "Parses text as a whole number in the given base."}
  pow: {help: "A number raised to a power."}
  range:
    help: "A list of numbers."
    other: "a ResourceGroup's count"
  regex:
    help: "What a regular expression first matches."
    other: "allowed_pattern, in a constraint"
  regexall: {help: "All that a regular expression matches."}
  replace:
    help: "The text with one part replaced by another."
    other: "str_replace"
  reverse: {help: "The list backwards."}
  sensitive: {help: "The value, hidden from plans and outputs."}
  setintersection: {help: "The items that all the sets have."}
  setproduct:
    help: "Every combination of the sets' items."
    other: "repeat with several placeholders"
  setsubtract:
    help: "The items of one set that another lacks."
    other: "filter"
  setunion:
    help: "The items that any of the sets has."
    other: "list_concat_unique"
  sha1:
    help: "The SHA-1 hash of the text."
    other: "digest"
  sha256:
    help: "The SHA-256 hash of the text."
    other: "digest"
  sha512:
    help: "The SHA-512 hash of the text."
    other: "digest"
  signum: {help: "-1, 0 or 1, by the number's sign."}
  slice: {help: "A part of a list, between two positions."}
  sort: {help: "The list, sorted as text."}
  split: {help: "Splits text into a list."}
  startswith: {help: "Whether the text starts with the given prefix."}
  strcontains: {help: "Whether the text holds another."}
  strrev: {help: "The text backwards."}
  substr: {help: "A part of the text, by offset and length."}
  sum: {help: "The total of a list of numbers."}
  templatefile:
    help: "The content of a file, with values filled in."
    other: "str_replace on get_file"
  title: {help: "The text with a capital on each word."}
  tobool: {help: "The value as true or false."}
  tolist: {help: "The value as a list."}
  tomap: {help: "The value as a map."}
  tonumber: {help: "The value as a number."}
  toset: {help: "The items of a list, each once and in no order, as for_each wants them."}
  tostring: {help: "The value as text."}
  trim: {help: "The text without the given characters at either end."}
  trimprefix: {help: "The text without the given prefix."}
  trimspace: {help: "The text without white space at either end."}
  trimsuffix: {help: "The text without the given suffix."}
  try: {help: "The first expression that evaluates without an error."}
  upper: {help: "The text in capitals."}
  urlencode: {help: "The text, escaped for a URL."}
  values: {help: "The values of a map, in the order of its keys."}
  yamldecode: {help: "Parses YAML text into a value."}
  yamlencode: {help: "The value as YAML."}
  zipmap: {help: "A map from a list of keys and a list of values."}

// cdktf.out is what this writes: npm install cdktf@0.21 constructs; node main.js
const cdktf = require("cdktf");

// These two stand in for the bindings that `cdktf get` generates.
class OpenStack extends cdktf.TerraformProvider {
  constructor(scope) {
    super(scope, "openstack", {
      terraformResourceType: "openstack",
      terraformGeneratorMetadata: { providerName: "openstack", providerVersion: "3.4.0", providerVersionConstraint: "~> 3.0" },
      terraformProviderSource: "terraform-provider-openstack/openstack",
    });
  }
}

class Resource extends cdktf.TerraformResource {
  constructor(scope, id, type, attributes, meta = {}) {
    super(scope, id, { terraformResourceType: `openstack_${type}`, terraformGeneratorMetadata: { providerName: "openstack" }, ...meta });
    this.attributes = attributes;
  }
  synthesizeAttributes() {
    return this.attributes;
  }
}

const app = new cdktf.App();
const stack = new cdktf.TerraformStack(app, "shop");
new OpenStack(stack);
new cdktf.LocalBackend(stack, { path: "terraform.shop.tfstate" });
const range = new cdktf.TerraformVariable(stack, "range", { type: "string", default: "10.0.1.0/24" });
const hosts = new cdktf.TerraformVariable(stack, "hosts", { type: "list(string)", default: ["web", "db"] });
const network = new Resource(stack, "private", "networking_network_v2", { name: "private" });
const subnet = new Resource(stack, "lan", "networking_subnet_v2", {
  name: "lan",
  network_id: network.getStringAttribute("id"),
  cidr: range.stringValue,
});
const each = cdktf.TerraformIterator.fromList(hosts.listValue);
const servers = new Resource(
  stack,
  "host",
  "compute_instance_v2",
  { name: `shop-${each.value}`, flavor_name: "m1.small", image_name: "cirros", network: [{ uuid: network.getStringAttribute("id") }] },
  { forEach: each, dependsOn: [subnet] },
);
new cdktf.TerraformOutput(stack, "network", { value: network.getStringAttribute("id") });
new cdktf.TerraformOutput(stack, "addresses", { value: cdktf.TerraformIterator.fromResources(servers).pluckProperty("access_ip_v4") });
app.synth();

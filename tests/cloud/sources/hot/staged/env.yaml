resource_registry:
  Acme::Network: templates/network.yaml
  Acme::Node: templates/node.yaml
  Acme::Monitoring: OS::Heat::None

parameters:
  stage: prod

# These reach the nested templates.
parameter_defaults:
  image: debian-12
  cidr: 10.24.8.0/24

title: DNS zone
help: A domain that the cloud's name servers answer for. Its name must be unique among all projects.
category: Network
order: 100
icon: zone
colour: teal
column: 0
name: site
summary: ["{domain}"]
hot: {type: "OS::Designate::Zone", suffix: zone, since: ocata}
hcl: {type: openstack_dns_zone_v2, file: dns.tf}
unique: [[domain]]
api:
  service: dns
  path: /zones?limit=max
  items: zones
  fields:
    description: description
    domain: name
    email: email
    ttl: ttl
  usual: {ttl: 3600}
  chosen: [ttl]
  plain: {type: PRIMARY}
properties:
  domain:
    label: Domain
    help: The zone's domain, such as example.org. Hearth adds the final dot if it is missing.
    type: domain
    required: true
    longest: 255
    initial: ${deployment.name}.example.org.
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  email:
    label: Contact
    help: The e-mail address of the zone's administrator.
    required: true
    initial: hostmaster@example.org
    hot: {path: email}
    hcl: {path: email}
  ttl:
    label: TTL, seconds
    help: How long resolvers may keep an answer.
    type: integer
    range: [0, 2147483647]
    placeholder: the cloud's default
    hot: {path: ttl}
    hcl: {path: ttl}
  description:
    like: description
    longest: 160
attributes:
  name: {hot: [show, name], hcl: name}

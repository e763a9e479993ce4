title: DNS record set
help: A name in a zone, and what it resolves to. Wire it to a floating IP to publish that address.
category: Network
order: 101
icon: record
colour: teal
column: 0
name: www
summary: ["{type} record", "{host}"]
hot: {type: "OS::Designate::RecordSet", suffix: record, since: ocata}
hcl: {type: openstack_dns_recordset_v2, file: dns.tf, import: "{zone}/{id}"}
unique: [[zone, type, domain]]
api:
  service: dns
  path: /recordsets?limit=max
  items: recordsets
  fields:
    description: description
    zone: zone_id
    domain: name
    type: type
    records: records
    ttl: ttl
properties:
  zone:
    label: Zone
    help: The zone that holds it.
    link: dns_zone
    required: true
    automatic: true
    hot: {path: zone, change: replace}
    hcl: {path: zone_id, change: replace}
  host:
    label: Host
    help: The part of the name before the zone's, such as www.
    placeholder: the zone itself
    initial: www
    hot: {change: replace}
    hcl: {change: replace}
  domain:
    label: Full name
    help: The whole name with its final dot, such as www.example.org. Use it instead of Host.
    longest: 255
    advanced: true
    hot: {path: name, change: replace}
    hcl: {path: name, change: replace}
  type:
    label: Type
    help: The kind of record.
    choices: [A, AAAA, CNAME, MX, NS, PTR, SRV, TXT]
    required: true
    initial: A
    hot: {path: type, change: replace}
    hcl: {path: type, change: replace}
  floating_ips:
    label: Floating IPs
    help: The addresses of these floating IPs are added to the records. A repeated floating IP adds all of its addresses.
    link: floating_ip
    list: true
    gathers: true
  records:
    label: Records
    help: The values of the records, such as IP addresses for the type A.
    list: true
    hot: {path: records}
    hcl: {path: records}
  ttl:
    label: TTL, seconds
    help: How long resolvers may keep an answer.
    type: integer
    range: [0, 2147483647]
    placeholder: the zone's
    hot: {path: ttl}
    hcl: {path: ttl}
  description:
    like: description
    longest: 160
attributes:
  name: {hot: [show, name], hcl: name}

heat_template_version: 2018-08-31
parameters:
  name: {type: string, default: Web-Tier}
  count: {type: number, default: 3}
  nodes: {type: json, default: [{name: web, size: 1}, {name: db, size: 4}]}
outputs:
  o0: {value: {yaql: {expression: "$.data.nodes.len()", data: &all {name: {get_param: name}, count: {get_param: count}, nodes: {get_param: nodes}}}}}
  o1: {value: {yaql: {expression: "len($.data.name)", data: *all}}}
  o2: {value: {yaql: {expression: "$.data.nodes.select($.name)", data: *all}}}
  o3: {value: {yaql: {expression: "$.data.nodes.name", data: *all}}}
  o4: {value: {yaql: {expression: "$.data.nodes.where($.size > 1).select($.name).join(',')", data: *all}}}
  o5: {value: {yaql: {expression: "$.data.nodes[0].containsKey('size')", data: *all}}}
  o6: {value: {yaql: {expression: "$.data.nodes[-1].name", data: *all}}}
  o7: {value: {yaql: {expression: "$.data.nodes.first().get('zone', 'nova')", data: *all}}}
  o8: {value: {yaql: {expression: "$.data.nodes.last().size * 2 + 1", data: *all}}}
  o9: {value: {yaql: {expression: "$.data.nodes.select($.size).sum()", data: *all}}}
  o10: {value: {yaql: {expression: "$.data.nodes.select($.size).max()", data: *all}}}
  o11: {value: {yaql: {expression: "max($.data.count, 5)", data: *all}}}
  o12: {value: {yaql: {expression: "range($.data.count)", data: *all}}}
  o13: {value: {yaql: {expression: "range(1, $.data.count).select('n' + str($))", data: *all}}}
  o14: {value: {yaql: {expression: "$.data.count / 2", data: *all}}}
  o15: {value: {yaql: {expression: "-$.data.count / 2", data: *all}}}
  o16: {value: {yaql: {expression: "-$.data.count mod 2", data: *all}}}
  o17: {value: {yaql: {expression: "$.data.name.toUpper()", data: *all}}}
  o18: {value: {yaql: {expression: "$.data.name.toLower().split('-')[1]", data: *all}}}
  o19: {value: {yaql: {expression: "$.data.name.replace('-', '_')", data: *all}}}
  o20: {value: {yaql: {expression: "$.data.name.startsWith('Web') and not $.data.count = 2", data: *all}}}
  o21: {value: {yaql: {expression: "$.data.count > 5 or 'small'", data: *all}}}
  o22: {value: {yaql: {expression: "$.data.name != '' and $.data.nodes.select({'port' => $.name}) or []", data: *all}}}
  o23: {value: {yaql: {expression: "'db' in $.data.nodes.name", data: *all}}}
  o24: {value: {yaql: {expression: "[1, [2, [3]], 1].flatten().distinct()", data: *all}}}
  o25: {value: {yaql: {expression: "int('007') + $.data.count", data: *all}}}
  o26: {value: {yaql: {expression: "$.data.nodes[0].get('zone')", data: *all}}}
  o27: {value: {yaql: {expression: "[1, true, null].join('/')", data: *all}}}

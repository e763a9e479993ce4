title: Alarm
help: Triggers a scaling policy when a metric of the autoscaling group passes a threshold. Only Heat supports it, so HCL exports leave it out.
order: 74
icon: monitor
colour: green
name: busy
summary: ["{metric}", "{comparison} {threshold}"]
hot: {type: "OS::Aodh::GnocchiAggregationByResourcesAlarm", suffix: alarm}
role: part
ends: [policy]
without: [repeat, lifecycle]
api:
  service: alarming
  path: /v2/alarms
  answer: list
  id: alarm_id
  fields:
    metric: rule.metric
    aggregation: rule.aggregation_method
    comparison: rule.comparison_operator
    threshold: rule.threshold
    period: rule.granularity
    periods: rule.evaluation_periods
    resource_type: rule.resource_type
  usual: {period: 60, periods: 1}
properties:
  policy:
    label: Policy
    help: The scaling policy that the alarm triggers.
    link: scaling_policy
    required: true
  metric:
    label: Metric
    help: What is measured on each server, such as cpu or memory.usage.
    required: true
    initial: cpu
    hot: {path: metric}
  aggregation:
    label: Aggregation
    help: How the measurements are combined. rate:mean is the mean growth in each period.
    required: true
    initial: "rate:mean"
    hot: {path: aggregation_method}
  comparison:
    label: Comparison
    help: How the result is compared with the threshold.
    choices: [gt, ge, lt, le, eq, ne]
    required: true
    initial: gt
    hot: {path: comparison_operator}
  threshold:
    label: Threshold
    help: The value at which the alarm triggers. The metric cpu counts nanoseconds, so 80% of one core for 300 seconds is 240000000000.
    type: number
    required: true
    initial: 240000000000
    hot: {path: threshold}
  period:
    label: Period, seconds
    help: The length of each measuring period. The cloud's archive policy must keep this granularity.
    type: integer
    range: [1, 2147483647]
    initial: 300
    hot: {path: granularity}
  periods:
    label: Periods
    help: How many periods in a row must pass the threshold.
    type: integer
    range: [1, 2147483647]
    placeholder: "1"
    advanced: true
    hot: {path: evaluation_periods}
  resource_type:
    label: Resource type
    help: The type of resource that the metric belongs to, such as instance.
    required: true
    initial: instance
    advanced: true
    hot: {path: resource_type}
  query:
    label: Query
    help: A JSON query that selects the resources to measure.
    placeholder: the group's servers
    advanced: true
    hot: {path: query}
  actions: {derived: true, list: true, hot: {path: alarm_actions}}

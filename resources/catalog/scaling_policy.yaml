title: Scaling policy
help: One step of growing or shrinking an autoscaling group, triggered by an alarm or a signal.
order: 73
icon: policy
colour: green
role: part
ends: [group]
summary: ["{adjustment_type}", "{adjustment}"]
without: [repeat, lifecycle]
hot: {type: "OS::Heat::ScalingPolicy", suffix: policy}
properties:
  group:
    label: Group
    help: The autoscaling group that it changes.
    link: autoscaling_group
    required: true
    hot: {path: auto_scaling_group_id, change: replace}
  adjustment_type:
    label: Counts as
    help: Whether Number is a count to add, a percentage to add, or the new size.
    choices: [change_in_capacity, percent_change_in_capacity, exact_capacity]
    required: true
    initial: change_in_capacity
    hot: {path: adjustment_type}
  adjustment:
    label: Number
    help: The size of the step. Use a negative number to shrink.
    type: integer
    range: [-2147483647, 2147483647]
    required: true
    initial: 1
    hot: {path: scaling_adjustment}
  cooldown:
    label: Cooldown, seconds
    help: How long after this step the policy cannot trigger again.
    type: integer
    range: [0, 2147483647]
    placeholder: none
    hot: {path: cooldown}
attributes:
  signal_url: {hot: [signal_url]}

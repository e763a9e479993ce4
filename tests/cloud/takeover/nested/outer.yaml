heat_template_version: 2018-08-31
resources:
  inner: {type: scaling.yaml}

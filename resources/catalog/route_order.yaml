title: Route order
help: A helper in HOT exports that creates nothing. Heat deletes a router's old routes only after it, and so never changes two routes at once.
order: 48
icon: route
derived: true
hot: {type: "OS::Heat::None", suffix: routed}
properties:
  router:
    link: router
    required: true

title: Route set
help: The extra routes of a router, as Heat takes them.
order: 46
icon: route
derived: true
hot: {type: "OS::Neutron::ExtraRouteSet", suffix: routes, since: ussuri}
properties:
  router:
    link: router
    required: true
    hot: {path: router, change: replace}
  routes:
    like: routes
    hot: {path: "routes[*]"}

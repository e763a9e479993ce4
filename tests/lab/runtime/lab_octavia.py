"""Octavia's WSGI application, and a network driver that makes real VIP ports."""

import sys

from octavia.common import data_models as models
from octavia.network import data_models
from octavia.network.drivers.neutron import allowed_address_pairs
from octavia.network.drivers.noop_driver import driver as noop

# An amphora's pretended port is named after its network, so nothing has to be remembered.
PRETENDED = "pretended:"


def application() -> object:
    from octavia.api import app

    return app.setup_app(argv=sys.argv)


class NetworkDriver(noop.NoopNetworkDriver):
    """Asks Neutron about the user's networks, and only pretends to plug amphorae.

    The stock no-op driver invents the VIP port, so no floating IP could be put
    on a load balancer, and it accepts subnets that do not exist.
    """

    def __init__(self) -> None:
        super().__init__()
        self.neutron = allowed_address_pairs.AllowedAddressPairsDriver()

    def allocate_vip(self, loadbalancer: models.LoadBalancer) -> models.Vip:
        return self.neutron.allocate_vip(loadbalancer)

    def deallocate_vip(self, vip: models.Vip) -> None:
        self.neutron.deallocate_vip(vip)

    def get_network(self, network_id: str, context: object = None) -> data_models.Network:
        return self.neutron.get_network(network_id, context=context)

    def get_subnet(self, subnet_id: str, context: object = None) -> data_models.Subnet:
        return self.neutron.get_subnet(subnet_id, context=context)

    def get_port(self, port_id: str, context: object = None) -> data_models.Port:
        if port_id.startswith(PRETENDED):
            return data_models.Port(id=port_id, network_id=port_id.removeprefix(PRETENDED))
        return self.neutron.get_port(port_id, context=context)

    def get_plugged_networks(self, compute_id: str) -> list[data_models.Interface]:
        return []

    def plug_network(self, compute_id: str, network_id: str) -> data_models.Interface:
        return data_models.Interface(
            compute_id=compute_id, network_id=network_id, port_id=PRETENDED + network_id
        )

    def plug_fixed_ip(
        self, port_id: str, subnet_id: str, ip_address: str | None = None
    ) -> data_models.Port:
        return self.get_port(port_id)

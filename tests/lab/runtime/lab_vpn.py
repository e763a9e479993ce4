"""A driver for VPNaaS that makes no tunnels, and calls everything active."""

from typing import Any

from neutron_lib.db import api
from neutron_vpnaas.db.vpn.vpn_db import VPNPluginDb
from neutron_vpnaas.services.vpn import service_drivers

# These read outside a transaction, and so each holds on to a connection until the pool is empty.
for one in ("ipsec_site_connection", "vpnservice", "ikepolicy", "ipsecpolicy"):
    for name in (f"get_{one}", f"get_{one}s".replace("ys", "ies")):
        setattr(VPNPluginDb, name, api.CONTEXT_READER(getattr(VPNPluginDb, name)))


class Driver(service_drivers.VpnDriver):
    service_type = "IPsec"

    def _nothing(self, *args: object) -> None:
        pass

    update_vpnservice = delete_vpnservice = _nothing
    update_ipsec_site_connection = delete_ipsec_site_connection = _nothing

    def create_vpnservice(self, context: object, service: dict[str, Any]) -> None:
        self._report(context, service["id"], {})

    def create_ipsec_site_connection(self, context: object, connection: dict[str, Any]) -> None:
        status = {"status": "ACTIVE", "updated_pending_status": True}
        self._report(context, connection["vpnservice_id"], {connection["id"]: status})

    def _report(self, context: object, service: str, connections: dict[str, Any]) -> None:
        status = {"id": service, "status": "ACTIVE", "updated_pending_status": True}
        self.service_plugin.update_status_by_agent(
            context, [status | {"ipsec_site_connections": connections}]
        )

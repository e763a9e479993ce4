"""neutron-server with a faster way of loading related rows.

Zed builds a subquery anew for each relationship of each request, which takes most of its time.
Loading them by their keys gives the same rows.
"""

from neutron.common import eventlet_utils

eventlet_utils.monkey_patch()


def main() -> object:
    from sqlalchemy.orm import relationships, strategies

    loaders = relationships.RelationshipProperty._all_strategies[relationships.RelationshipProperty]
    loaders[(("lazy", "subquery"),)] = strategies.SelectInLoader

    from neutron.cmd.eventlet import server

    return server.main()

"""heat-engine without notifications.

Debian 12's oslo.messaging strips the credentials from a notification's context,
and Heat 19 then fails whatever it does under a trust, such as scaling a group.
Nothing in the lab listens to notifications.
"""

from heat.cmd import engine  # First, because it sets up eventlet.

# isort: split
from heat.engine import notification


def main() -> object:
    notification.notify = lambda context, event_type, level, body: None
    return engine.main()

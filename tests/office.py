"""An account with two vans, of which a User sees the first."""

from dataclasses import dataclass

from fleetmux.contracts import manager
from fleetmux.contracts.manager import Operator, Severity, Transporter, VehicleAlert, VehicleAlerts
from fleetmux.core.context import Caller, Context
from fleetmux.services.manager.dispatch import waiting_work
from fleetmux.services.manager.groups import (
    CreateGroup,
    TransporterGroup,
    UserGroup,
    add_transporter,
    add_user,
    create_group,
)
from fleetmux.services.manager.notification_rules import CreateNotificationRule, create_rule
from fleetmux.services.manager.notifications import (
    InboxQuery,
    NotificationDeliveriesQuery,
    delivery_log,
    inbox,
)
from tests.hubs import Tenant, service


@dataclass
class Office:
    owner: Tenant
    user: Tenant
    operator: Operator
    seen: Transporter
    hidden: Transporter
    group_id: int

    @property
    def manager(self):
        """The service itself, in the account."""
        hub = self.owner.hub
        return Context(hub, Caller("manager", self.owner.user.account_id, True), "manager")

    async def enter(self, *keys, van=None):
        """Raise an alert for each key, which is also the name of the place entered."""
        van = van or self.seen
        alerts = [
            VehicleAlert("GeofenceEntered", Severity.INFO, van.key, key, f"entered {key}", {"n": 1})
            for key in keys
        ]
        return await manager.record_vehicle_alerts.handler(
            self.manager, VehicleAlerts("Geofencing", alerts)
        )

    async def dispatch(self, hub=None):
        while work := await waiting_work(service(hub or self.owner.hub, "manager")):
            for step in work.values():
                await step()


async def office_of(tenant):
    operator = await tenant.connect()
    await tenant.list_devices(operator, "7", "8")
    seen, hidden = sorted(await tenant.transporters(), key=lambda each: each.name)
    user, group = (
        await tenant.colleague(),
        await tenant.user.call(create_group, CreateGroup(name="North")),
    )
    await tenant.user.call(add_user, UserGroup(group.id, user.user.caller.user_id))
    await tenant.user.call(add_transporter, TransporterGroup(group.id, seen.id))
    return Office(tenant, user, operator, seen, hidden, group.id)


async def add_rule(author, event="GeofenceEntered", **settings):
    """By default, to its author in the app."""
    usual = {"name": "Depot", "channels": ["IN_APP"], "user_ids": [author.user.caller.user_id]}
    wanted = CreateNotificationRule(trigger_event=event, **usual | settings)
    return await author.user.call(create_rule, wanted)


async def subjects(reader, **asked):
    page = await reader.user.call(inbox, InboxQuery(**asked))
    return [each.subject for each in reversed(page.items)]


async def deliveries(reader, **asked):
    page = await reader.user.call(delivery_log, NotificationDeliveriesQuery(**asked))
    return page.items[::-1]

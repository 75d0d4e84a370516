from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PortalBuild(BuildHookInterface):
    pass

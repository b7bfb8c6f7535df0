"""A long list is sent item by item, so that one change does not send all of it."""

from msgspec.structs import replace

from shiproom.engine.pages import Region


class Slot(Region, frozen=True):
    """Keeps an item's place in its list. A browser leaves the item that is there as it is."""


class RegionList(Region, frozen=True):
    """Is the one kind of region that holds others. They are `li` elements, and may come and go."""

    items: tuple[Region, ...]

    def outline(self) -> Region:
        return replace(self, items=tuple(Slot(one.id) for one in self.items))

"""A range of addresses that work may touch."""

from dataclasses import dataclass


@dataclass(eq=False)
class Allocation:
    address: int
    size: int
    name: str = ""
    """What a fault calls it, such as "buffer 'out'"."""
    owner: object = None
    """Whatever the one who added it wants to find again by address."""
    is_fine_grained: bool = False
    """It is coherent with the host while a kernel runs."""
    is_device_only: bool = False
    """Neither the host nor another process can load from it or store to it."""

    def holds(self, address: int, size: int = 1) -> bool:
        return self.address <= address and address + size <= self.address + self.size

    def overlaps(self, other: "Allocation") -> bool:
        return self.address < other.address + other.size and other.address < self.address + self.size

    def distance(self, address: int) -> int:
        return max(self.address - address, address - (self.address + self.size), 0)

    def __str__(self) -> str:
        return f"{self.name or f'the allocation at {self.address:#x}'} ({self.size} bytes)"

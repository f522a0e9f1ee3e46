"""Workgroups that are resident together: their memory, their barriers, and which of their waves run next."""

from functools import cached_property
from random import Random

import numpy as np

from hipspec.virtual.faults import Fault
from hipspec.virtual.isa.debugging import describe, source_name
from hipspec.virtual.isa.instructions import decode
from hipspec.virtual.isa.launch import Launch
from hipspec.virtual.isa.spaces import Segments
from hipspec.virtual.isa.waves import Lanes, Waves

_LANES_PER_UNIT_OF_WORK = 4096
"""An instruction costs one unit for numpy's overhead, and one more for this many lanes."""
_POLLS_BEFORE_RESTING = 4
_NO_LIMIT = 1 << 64


class Cohort:
    """Runs the ready waves with the lowest program counter first, so that those behind catch up and merge."""

    def __init__(self, launch: Launch, groups: Lanes, random: Random | None) -> None:
        self.launch = launch
        self.wave_size = launch.wave_size
        self._groups = groups
        self._waves_per_group = launch.waves_per_group
        self._live = len(groups) * self._waves_per_group
        self._lane_count = self._live * self.wave_size
        self._ready: dict[tuple[int, int], Waves] = {}
        self._resting: list[Waves] = []
        self._at_barrier: list[Waves] = []
        self._at_grid_barrier: list[Waves] = []
        self._polls: dict[int, tuple[object, int]] = {}
        self._preempted = False
        self.waiting = False
        """Whether `run` last returned because all waves wait for something outside the cohort."""
        self._start(random)

    @property
    def finished(self) -> bool:
        return self._live == 0

    @cached_property
    def shared(self) -> Segments:
        lanes_per_group = self._waves_per_group * self.wave_size
        return Segments("shared memory", self.launch.shared_bytes, self._lane_count, lanes_per_group)

    @cached_property
    def private(self) -> Segments:
        return Segments("the thread's private memory", self.launch.private_bytes, self._lane_count, 1)

    def run(self, budget: int) -> int:
        """Do about `budget` units of work, or less if the waves end or wait. Returns what is left."""
        self.waiting = False
        while budget > 0 and self._live:
            if not self._ready:
                self._open_barriers()
            if not self._ready:
                self.waiting, self._preempted = not self._preempted, False
                self._wake(self._resting)
                if self.waiting:
                    break
            budget = self._run_waves(self._ready.pop(min(self._ready)), budget)
        return budget

    def enqueue(self, waves: Waves) -> bool:
        place = waves.team, waves.pc
        self._ready[place] = self._ready[place].merge(waves) if place in self._ready else waves
        return True

    def rest(self, waves: Waves) -> bool:
        """Hold the waves back until all others have had their turn."""
        self._resting.append(waves)
        return True

    def poll(self, waves: Waves, seen: Lanes) -> bool:
        """Note a read that may be part of a spin, and rest the waves if it keeps finding them in the same state."""
        state = seen.tobytes(), [value for value in waves.scalars.values() if type(value) is int]
        previous, repeats = self._polls.get(waves.pc, (None, 0))
        repeats = repeats + 1 if state == previous else 0
        self._polls[waves.pc] = state, repeats
        return repeats % _POLLS_BEFORE_RESTING == _POLLS_BEFORE_RESTING - 1 and self.rest(waves)

    def barrier(self, waves: Waves) -> bool:
        if waves.count == self._live:
            return False
        self._at_barrier.append(waves)
        return True

    def grid_barrier(self, waves: Waves, expected_waves: int) -> bool:
        self._at_grid_barrier.append(waves)
        if sum(each.count for each in self._at_grid_barrier) >= expected_waves:
            self._wake(self._at_grid_barrier)
        return True

    def end(self, waves: Waves) -> bool:
        self._live -= waves.count
        return True

    def thread_name(self, waves: Waves, index: int = 0) -> str:
        """Words for one of the active lanes."""
        slots = waves.only_active(waves.slots)
        slot = int(slots[index] if len(slots) else waves.slots[0])
        group, lane = divmod(slot, self._waves_per_group * self.wave_size)
        return self.launch.thread_name(int(self._groups[group]), lane)

    def _start(self, random: Random | None) -> None:
        waves = Waves(self, np.arange(self._live), self.launch.kernel.entry, self.launch.mode)
        self.launch.initialise(waves, self._groups)
        if type(waves.exec) is not int and not waves.exec.all():
            waves = waves.select(waves.exec != 0)
            self._live = waves.count
        if random is None or waves.count == 1:
            self.enqueue(waves)
            return
        # In lockstep a missing barrier would never show, so some waves run ahead of the others as far as they can.
        teams = np.frombuffer(random.randbytes(waves.count), np.uint8) & 1
        for team in set(teams.tolist()):
            members = waves.select(teams == team)
            members.team = team
            self.enqueue(members)

    def _run_waves(self, waves: Waves, budget: int) -> int:
        code = self.launch.code
        decoded = code.decoded
        meeting_point = min((pc for team, pc in self._ready if team == waves.team), default=_NO_LIMIT)
        cost = 1 + waves.lane_count // _LANES_PER_UNIT_OF_WORK
        try:
            while budget > 0:
                budget -= cost
                pc = waves.pc
                step, waves.pc = decoded.get(pc) or decode(code, pc)
                if step(waves):
                    return budget
                if waves.pc >= meeting_point:
                    self.enqueue(waves)
                    return budget
        except Fault as fault:
            located = type(fault)(f"{describe(code, self.launch.kernel, pc)}: {fault}")
            located.kernel = source_name(self.launch.kernel.name)
            raise located from None
        self._preempted = True
        self.rest(waves)
        return budget

    def _wake(self, sleepers: list[Waves]) -> None:
        while sleepers:
            self.enqueue(sleepers.pop())

    def _open_barriers(self) -> None:
        """With no wave ready, a workgroup's barrier is complete unless one of its waves is held somewhere else."""
        is_held = np.zeros(len(self._groups), np.bool_)
        for waves in self._resting + self._at_grid_barrier:
            is_held[waves.ids // self._waves_per_group] = True
        arrived, self._at_barrier = self._at_barrier, []
        for waves in arrived:
            stays = is_held[waves.ids // self._waves_per_group]
            if not stays.any():
                self.enqueue(waves)
            elif stays.all():
                self._at_barrier.append(waves)
            else:
                self._at_barrier.append(waves.select(stays))
                self.enqueue(waves.select(~stays))

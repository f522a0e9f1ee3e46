"""Makes the second virtual GPU a gfx90a, in every Python that has this folder on its PYTHONPATH."""

from hipspec.virtual.architectures import GFX90A, GFX1030
from hipspec.virtual.hsa import agents, device, executables
from hipspec.virtual.hsa.abi import U32, visit


class UnlikeAgents(agents.Agents):
    def _become(self, handle):
        self.architecture = GFX90A if handle == self.gpus[1].handle else GFX1030
        self._card = agents._card_attributes(self.architecture)

    def hsa_agent_get_info(self, handle: int, attribute: U32, value: int):
        self._become(handle)
        super().hsa_agent_get_info(handle, attribute, value)

    def hsa_agent_iterate_isas(self, agent: int, callback: int, data: int):
        return visit(callback, [(agent, data)])  # an agent's handle stands for its ISA too

    def hsa_isa_get_info_alt(self, isa: int, attribute: U32, value: int):
        self._become(isa)
        super().hsa_isa_get_info_alt(isa, attribute, value)


class UnlikeExecutables(executables.Executables):
    def hsa_executable_load_agent_code_object(self, handle: int, agent: int, reader: int):
        self._architecture = GFX90A if agent == agents._FIRST_AGENT + 2 else GFX1030
        super().hsa_executable_load_agent_code_object(handle, agent, reader)


device.Agents, device.Executables = UnlikeAgents, UnlikeExecutables

"""The HIP API as data: every function that hip-python binds, with its types and constants."""

from collections.abc import Mapping
from pathlib import Path

from hipspec.hip.catalogue.model import CType, Function
from hipspec.hip.catalogue.store import Api

PATH = Path(__file__).with_name("api.json")

api = Api.load(PATH)
functions: Mapping[str, Function] = api.functions
types: Mapping[str, CType] = api.types
constants: Mapping[str, int] = api.constants
error_codes: Mapping[str, int] = api.members("hipError_t")
version = api.version  # of the HIP headers that hip-python was made from

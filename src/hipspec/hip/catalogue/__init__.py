"""The HIP API as data: every function of HIP and hiprtc, with its types and constants."""

from collections.abc import Mapping
from pathlib import Path

from hipspec.hip.catalogue.model import RESULT_CODES, CType, Function
from hipspec.hip.catalogue.store import Api

PATH = Path(__file__).with_name("api.json")

api = Api.load(PATH)
functions: Mapping[str, Function] = api.functions
types: Mapping[str, CType] = api.types
constants: Mapping[str, int] = api.constants
error_codes: Mapping[str, tuple[str, int]] = {  # each with its enum and its value
    name: (enum, value) for enum in RESULT_CODES for name, value in api.members(enum).items()
}
version = api.version  # of the HIP headers that hip-python was made from

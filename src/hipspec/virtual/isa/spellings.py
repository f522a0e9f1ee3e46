"""Gives the instructions that later GPUs renamed their gfx10 spelling, so that each has one entry in the tables."""

import re
from functools import cache

_WIDTHS = {
    "u8": "ubyte",
    "i8": "sbyte",
    "u16": "ushort",
    "i16": "sshort",
    "b8": "byte",
    "b16": "short",
    "b32": "dword",
    **{f"b{32 * words}": f"dwordx{words}" for words in (2, 3, 4, 8, 16)},
}
_TRANSFER = re.compile(r"((?:s|global|flat|scratch|buffer)_(?:load|store))(_d16|_d16_hi)?_([uib]\d+)")
_RENAMED = {
    r"^v_dual_": "v_",
    r"_num_": "_",
    r"^ds_load": "ds_read",
    r"^ds_store_": "ds_write_",
    r"^ds_storexchg": "ds_wrxchg",
    r"_2addr_stride64": "2st64",
    r"_2addr": "2",
    r"_csub(_u32)?$": "_sub_clamp_u32",
    r"^s_wait_\w+": "s_waitcnt",
    r"^s_(and|or)_not1": r"s_\1n2",
    r"^s_(and|or)_not0": r"s_\1n1",
    r"^s_add_co_ci_": "s_addc_",
    r"^s_sub_co_ci_": "s_subb_",
    r"^(s_addk?|s_sub|v_mad)_co_": r"\1_",
    r"^s_ctz": "s_ff1",
    r"^s_clz_i32_u": "s_flbit_i32_b",
    r"^s_cls": "s_flbit",
    r"^v_ctz_i32": "v_ffbl",
    r"^v_clz_i32": "v_ffbh",
    r"^v_cls": "v_ffbh",
    r"^(v_cmpx?)_t_f": r"\1_tru_f",
    r"^v_cvt_floor": "v_cvt_flr",
    r"^v_cvt_nearest": "v_cvt_rpi",
    r"_cvt_pk_(rtz|norm)": r"_cvt_pk\1",
    r"^v_dot2acc": "v_dot2c",
    r"_dx9_zero_": "_legacy_",
}


@cache
def usual_name(name: str) -> str:
    if match := _TRANSFER.fullmatch(name):
        return f"{match[1]}_{_WIDTHS.get(match[3], match[3])}{match[2] or ''}"
    for pattern, replacement in _RENAMED.items():
        name = re.sub(pattern, replacement, name)
    return name


def has_glc(name: str, modifiers: dict[str, str]) -> bool:
    """Says whether gfx942's or gfx12's modifiers say what `glc` did: an atomic returns, or an access is coherent."""
    if "_atomic_" in name:
        return "sc0" in modifiers or "RETURN" in modifiers.get("th", "")
    return not modifiers.keys().isdisjoint(("sc0", "sc1", "scope"))

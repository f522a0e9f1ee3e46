"""The part of the recorder that runs in the program's own process. It makes no HIP call of its own.

`wrappers` stand between the program and HIP, and call the `recorder`. That reads each call's `arguments`, finds the
`things` that they name, and follows the `streams` to tell the host's writes from results in `host_memory`.
"""

"""Runs unmodified HIP programs, and their children, on a chosen runtime and device.

`supervisor` starts the command and waits for it. `audit.c` watches each process's dynamic loader, and hands a process
that needs HIP to `launch`, which chooses its libraries and starts it again. There `embedding.c` starts Python at the
first HSA call, and `inside` switches the virtual GPU on.
"""

"""Records what a HIP program does, and writes it as a case.

`inside` runs in the program's process, and turns each call into events of the `log`. `writing` turns those into a case.
`job` runs the program and then the case.
"""

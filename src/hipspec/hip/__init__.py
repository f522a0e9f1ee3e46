"""HIP as hipspec reaches it: the API as data, the call layer, the backends, the compiler and the runtimes."""

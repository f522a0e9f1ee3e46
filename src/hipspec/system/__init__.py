"""Files, folders and calls of the operating system, with nothing of HIP in them."""

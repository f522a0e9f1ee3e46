"""The library: it selects scenarios, runs them on a pool, and tells its listeners what happens."""

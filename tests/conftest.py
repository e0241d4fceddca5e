from hypothesis import settings

# The same examples on every run, and no deadline: a slow machine must not change a verdict.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

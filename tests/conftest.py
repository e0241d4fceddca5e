from random import Random

from hypothesis import settings

# The same examples on every run, and no deadline: a slow machine must not change a verdict.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--other-browsers", action="store_true", help="also try Firefox and WebKit")
    parser.addoption("--shuffle", metavar="SEED", help="run the tests in a shuffled order")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--other-browsers"):
        items[:] = [item for item in items if not item.get_closest_marker("other_browsers")]
    if seed := config.getoption("--shuffle"):
        Random(seed).shuffle(items)

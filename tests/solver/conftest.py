def pytest_configure(config):
    config.addinivalue_line("markers", "exhaustive: a long check of the solver, of which a quick sample is unmarked")

from hypothesis import HealthCheck, settings

# Seeded, so that a failure can be repeated, and with no deadline, so that load cannot cause one.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

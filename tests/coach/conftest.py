import pytest

from mitaine_tutor.bots.coach import advice


@pytest.fixture
def few_samples(monkeypatch):
    monkeypatch.setattr(advice, "SAMPLES", 48)
    advice.appraised.cache_clear()
    yield
    advice.appraised.cache_clear()

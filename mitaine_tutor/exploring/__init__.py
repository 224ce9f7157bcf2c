"""Simulated deals and what they show. Plotting needs the `lab` extra."""

from .estimates import Estimate, Findings
from .odds import dealt_odds, exact_odds, reply_odds
from .simulation import Simulation

__all__ = ["Estimate", "Findings", "Simulation", "dealt_odds", "exact_odds", "reply_odds"]

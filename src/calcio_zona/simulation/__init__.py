"""Many bot matches, and their statistics."""

from calcio_zona.simulation.matches import Contender, Outcome, Study
from calcio_zona.simulation.report import Report, simulate
from calcio_zona.simulation.statistics import Estimate

__all__ = ["Contender", "Estimate", "Outcome", "Report", "Study", "simulate"]

"""Many bot matches, and their statistics."""

from calcio_zona.simulation.matches import Contender, Study
from calcio_zona.simulation.outcomes import Outcome
from calcio_zona.simulation.report import Report
from calcio_zona.simulation.running import simulate
from calcio_zona.simulation.statistics import Estimate

__all__ = ["Contender", "Estimate", "Outcome", "Report", "Study", "simulate"]

from calcio_zona.testing import check_state as assert_listed_exactly_when_accepted

__all__ = ["assert_listed_exactly_when_accepted"]

"""Any position, played from every seat."""

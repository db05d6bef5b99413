"""The limits on what browsers may ask of a host."""

PAGES = 8  # Browsers that have a host's link to play open.
WATCHERS = 50
PAGE_REQUESTS = 4  # Open at one time, from one page.
REQUEST_BURST = 60
REQUESTS_A_SECOND = 20  # After a burst, from one page and on one connection.
DEFAULT_PAGE_PORT = 30771

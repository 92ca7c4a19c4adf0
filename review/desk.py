"""What all requests share."""

from concurrent.futures import ThreadPoolExecutor

from nasion.daemon.config import Config
from nasion.review.news import News
from nasion.review.scans import Scans
from nasion.storage import Database


class Desk:
    def __init__(self, database: Database, config: Config) -> None:
        self.database = database
        self.scans = Scans(config)
        self.news = News(database)
        self.chores = ThreadPoolExecutor(1)
        """For work that no request need wait for."""

"""The labels that only a room's pages have, by the names that the scripts use."""

from jotto_p2p.room import wording
from jotto_p2p.room.manners import VULGAR
from jotto_p2p.room.scoring import tables

LABELS = {
    # These buttons are named after their actions.
    "seek": "Play someone",
    "playcomputer": "Play the computer",
    "nextWord": "Next word",
    "changename": "Change name",
    "startclock": "Start the clock",
    "tryagain": "Try again",
    "stopwaiting": "Stop waiting",
    # These only change the page.
    "lobby": "Lobby",
    "callOff": "Call it off",
    "everyone": "Show everyone",
    # The rest are headings and short sentences.
    "level": "The computer's level",
    "standings": tables.TITLE,
    "noResults": tables.NONE_YET,
    "rank": tables.RANK,
    "name": tables.NAME,
    "people": "In the room",
    "tables": wording.TABLES,
    "scan": "Scan to join",
    "justIn": "Just came in",
    "held": "Your guess goes after the pause",
    "notPlayed": "This guess waited for the pause, and wasn't played",
    "against": "against",
    "points": "Beat someone for 2 points, or tie for 1. Games against the computer give none.",
    "orAGame": "Or play a game of Jotto",
    "vulgar": VULGAR,
}

"""The slash commands of a room's terminal."""

from jotto_p2p.room import orders
from jotto_p2p.room.orders import RoomAction
from jotto_p2p.terminal.commands import Command

IN_A_ROOM: list[Command[RoomAction]] = [
    Command("wall", orders.OpenWall, "open the projector's page", hint="projector"),
    Command("pause", orders.Pause, "stop everyone for a moment", hint="attention"),
    Command("end", orders.End, "show the winners; twice stops the games", hint="winners"),
    Command("start", orders.Start, "go on, after /pause or /end"),
    Command("marks", orders.SaveWorkbook, "save everyone's results as a workbook"),
    Command(
        "word",
        orders.AskForWord,
        "add a word for everyone to solve",
        hint="new word",
        if_more_is_typed="Type /word by itself. The word comes next, where it is hidden.",
    ),
    Command("remove", orders.Remove, "remove a person, who resigns any game", "NAME"),
    Command("lock", orders.Lock, "stop new people from coming in, or let them again"),
    Command("sheet", orders.ShowLists, "see every list in full"),
    Command("words", orders.ShowWords, "see the legal words"),
    Command("help", orders.Help, "see the commands", key="F1", hint="help"),
    Command("quit", orders.Quit, "save and leave", hint="leave"),
]

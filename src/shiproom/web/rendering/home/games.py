"""The home page shows each game twice: as a box to play, and with all that a host needs."""

from shiproom.engine.game import Game
from shiproom.engine.messages import _, ngettext
from shiproom.engine.pages import ViewModel


class GameBox(ViewModel, frozen=True):
    game: str
    title: str
    tagline: str
    play: str
    once: str
    """The server takes a second form with this key for a repeat of the first."""


class AboutGame(ViewModel, frozen=True):
    game: str
    title: str
    tagline: str
    players: str
    minutes: str
    teaches: tuple[str, ...]
    credit: str


def game_box(game: Game, once: str) -> GameBox:
    about = game.about
    play = _("Play with bots") if about.cooperative else _("Play against bots")
    return GameBox(game.id, about.title, about.tagline, play, once)


def about_game(game: Game) -> AboutGame:
    about, lengths = game.about, [preset.minutes for preset in game.presets]
    players = _("{fewest} to {most} players", fewest=about.fewest, most=about.most)
    if about.fewest == about.most:
        players = ngettext("{n} player", "{n} players", about.most)
    minutes = _("{least} to {most} minutes", least=min(lengths), most=max(lengths))
    if min(lengths) == max(lengths):
        minutes = ngettext("{n} minute", "{n} minutes", lengths[0])
    return AboutGame(
        game.id, about.title, about.tagline, players, minutes, about.teaches, about.credit
    )

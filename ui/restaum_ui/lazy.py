"""What the first frame doesn't need, imported on first use: `lazy.HelpSheet()`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from restaum_ui.interior import Interior as Interior
    from restaum_ui.look.fonts import preload_fonts as preload_fonts
    from restaum_ui.menu import main_menu as main_menu
    from restaum_ui.modes.lesson import LessonMode as LessonMode
    from restaum_ui.modes.review import ReviewMode as ReviewMode
    from restaum_ui.modes.show import ShowMode as ShowMode
    from restaum_ui.modes.why import WhyMode as WhyMode
    from restaum_ui.sheets.book import BookSheet as BookSheet
    from restaum_ui.sheets.help import HelpSheet as HelpSheet
    from restaum_ui.sheets.score import ScoreSheet as ScoreSheet
    from restaum_ui.sheets.sheet import question as question
    from restaum_ui.troubles import error_notice as error_notice
    from restaum_ui.troubles import storage_notice as storage_notice
    from restaum_ui.warm_up import warm_up as warm_up

MODULES = {
    "Interior": "interior",
    "preload_fonts": "look.fonts",
    "main_menu": "menu",
    "LessonMode": "modes.lesson",
    "ReviewMode": "modes.review",
    "ShowMode": "modes.show",
    "WhyMode": "modes.why",
    "BookSheet": "sheets.book",
    "HelpSheet": "sheets.help",
    "ScoreSheet": "sheets.score",
    "question": "sheets.sheet",
    "error_notice": "troubles",
    "storage_notice": "troubles",
    "warm_up": "warm_up",
}


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"restaum_ui.{MODULES[name]}"), name)

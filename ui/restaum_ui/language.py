"""The language in use. Text is written in English and passes through `tr`."""

from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

FOLDER = Path(__file__).parent / "translations"
LANGUAGES = {"pt": "Português (Brasil)", "en": "English"}

_installed: list[QTranslator] = []


def tr(text: str, note: str = "", n: int = -1) -> str:
    """Qt Linguist collects calls to this name. `note` tells equal texts apart; `n` fills `%n`."""
    return QCoreApplication.translate("", text, note, n)


def system_language() -> str:
    preferred = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return next((name for name in preferred if name in LANGUAGES), "en")


def set_language(name: str) -> None:
    """One of `LANGUAGES`; any other name follows the system."""
    _install(name if name in LANGUAGES else system_language())


@lru_cache(maxsize=1)  # the language in use isn't installed again
def _install(language: str) -> None:
    system = QLocale.system()
    locale = system if system.name().startswith(language) else QLocale(language)
    QLocale.setDefault(locale)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    files = [FOLDER / language]
    if language == "pt":  # Qt's own words, in the file dialog and the names of keys
        files.append(
            Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath), "qtbase_pt_BR")
        )
    for file in files:
        translator = QTranslator()
        if translator.load(str(file)):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)

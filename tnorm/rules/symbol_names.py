"""What `Units` and `Currencies` share: names that are found on first use."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from tnorm.rules.remembered import Remembered
from tnorm.rules.tables import optional_table

Name = TypeVar("Name")


class SymbolNames(Collection[str], Generic[Name]):
    """It holds the symbols that are sure beside any number, and can name the doubtful ones too."""

    def __init__(self, module_file: str, columns: Sequence[str]) -> None:
        self._module_file, self._columns = module_file, columns
        self._names = Remembered(self._find_name)
        self._is_sure = Remembered(self._decide)

    def __contains__(self, symbol: object) -> bool:
        return isinstance(symbol, str) and self._is_sure[symbol]

    def __iter__(self) -> Iterator[str]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, symbol: str) -> Name:
        if name := self._names[symbol]:
            return name
        raise KeyError(symbol)

    def name(self, symbol: str) -> Name | None:
        """This also names a doubtful symbol such as pm or PHP, for a rule that knows from the context."""
        return self._names[symbol]

    def _own_rows(self, table: str) -> dict[str, dict[str, str]]:
        rows = optional_table(self._module_file, table)
        return {symbol: dict(zip(self._columns, row, strict=False)) for symbol, row in rows.items()}

    @cached_property
    def _members(self) -> list[str]:
        return list(dict.fromkeys(self._sure_symbols()))

    @abstractmethod
    def _sure_symbols(self) -> Iterable[str]: ...

    @abstractmethod
    def _decide(self, symbol: str) -> bool:
        """Whether the symbol is sure."""

    @abstractmethod
    def _find_name(self, symbol: str) -> Name | None: ...
